"""Tables of a phone's messages. A sent row may name its recipient, who did not write it."""

from collections.abc import Sequence, Set
from dataclasses import dataclass

from forensics_app.intake.tables.columns import Table, cell, header_key

_DIRECTION_HEADERS = ("direction", "type", "folder", "messagetype")
_FLAG_HEADERS = ("isfromme", "fromme", "isoutgoing", "outgoing", "issent", "issender")
_YES, _NO = {"1", "true", "yes"}, {"0", "false", "no"}
_CONTACT_HEADERS = ["name", "contactname", "contact", "party", "address", "number", "phonenumber"]
_CONTACT_HEADERS += ["handle", "handleid"]
SENT = {"sent", "outgoing", "outbound", "out", "outbox", "draft", "drafts"}
_DIRECTIONS = SENT | {"received", "incoming", "inbound", "in", "inbox"}


@dataclass(frozen=True)
class PhoneLog:
    """The columns that give each message's direction and the other party."""

    direction: int
    name: int | None
    names_recipients: bool
    sent: Set[str]  # the directions that mean so

    def is_sent(self, cells: Sequence[str]) -> bool:
        return header_key(cell(cells, self.direction)) in self.sent

    def writer(self, cells: Sequence[str]) -> str:
        """The row's writer, or "" if it names none. A sent row is then the phone's owner's."""
        return "" if self.names_recipients and self.is_sent(cells) else self.named(cells)

    def named(self, cells: Sequence[str]) -> str:
        return cell(cells, self.name).strip()


def phone_log(table: Table, author: int | None, chosen: bool) -> PhoneLog | None:
    """How to read a table as a phone's, if it has sent rows that do not name their writer."""
    keys = [header_key(header) for header in table.headers]
    columns = (keys.index(key) for key in (*_DIRECTION_HEADERS, *_FLAG_HEADERS) if key in keys)
    direction = next((at for at in columns if _holds_directions(table, at)), None)
    if direction is None or chosen:
        return None
    contact = next((keys.index(key) for key in _CONTACT_HEADERS if key in keys), None)
    name = contact if author is None else author
    flagged = keys[direction] in _FLAG_HEADERS
    log = PhoneLog(direction, name, name == contact, _YES if flagged else SENT)
    sent = {log.named(cells) for _, cells in table.rows if log.is_sent(cells)}
    received = {log.named(cells) for _, cells in table.rows if not log.is_sent(cells)}
    names_owner = len(sent) == 1 and received and sent.isdisjoint(received)
    unnamed = "" in sent or author is None or (sent and log.names_recipients and not names_owner)
    return log if unnamed else None


def _holds_directions(table: Table, at: int) -> bool:
    values = _YES | _NO if header_key(table.headers[at]) in _FLAG_HEADERS else _DIRECTIONS
    known = sum(header_key(cell(cells, at)) in values for _, cells in table.rows)
    return known * 2 > len(table.rows)
