"""The tables of messages that Cellebrite and iMazing make from a phone."""

from forensics_app.intake.patterns import lazy_pattern
from forensics_app.intake.readers.platforms.messages import ChatMessage
from forensics_app.intake.readers.platforms.table_exports import Cells, TableExport
from forensics_app.intake.set_aside.chat_notices import SYSTEM
from forensics_app.intake.set_aside.quotations import FORWARD
from forensics_app.intake.tables.columns import header_key
from forensics_app.intake.tables.phone_logs import SENT

# An id or number, then any name. A number may have spaces in it.
_PARTY = lazy_pattern(r"(?:(\+?\d[\d ()-]{5,}\d|\S*[\d@]\S*)(?:\s+|$))?(.*?)(?: ?\(owner\))?")
_FROM = lazy_pattern(r"(?m)^From: *(.*)")
_ZONE = lazy_pattern(r"\(UTC.*")


def _cellebrite(cells: Cells) -> ChatMessage:
    listed = _FROM.search(cells["parties"] or cells["party"])
    sender = " ".join((listed[1] if listed else cells["from"].removeprefix("From:")).split())
    party = _PARTY.fullmatch(sender)
    user, name = (party[1] or "", party[2]) if party else ("", sender)
    reason = FORWARD if "forwarded" in cells["label"].lower() else None
    reason = SYSTEM if sender.startswith("System Message") else reason
    sent = any(header_key(cells[key]) in SENT for key in ("direction", "folder", "status"))
    date = _ZONE.sub("", cells["timestamptime"] or cells["timestamp"] or cells["time"])
    text = cells["body"] or cells["message"]
    return ChatMessage(text, name, user, date, reason, by_owner=sent and not sender)


def _imazing(cells: Cells) -> ChatMessage:
    kind = header_key(cells["type"])
    reason = FORWARD if header_key(cells["forwarded"]) not in ("", "no", "false", "0") else None
    reason = reason if kind in ("incoming", "outgoing") else SYSTEM
    # Some versions give the other party as the sender of an outgoing message.
    name, user = ("", "") if kind in SENT else (cells["sendername"], cells["senderid"].strip())
    return ChatMessage(
        cells["text"], name, user, cells["messagedate"], reason, by_owner=kind in SENT
    )


CELLEBRITE = TableExport(
    "Cellebrite report",
    (
        "instantmessage from body",
        "timestamptime source from body",
        *(
            f"{party} folder {text}"
            for party in ("party", "parties")
            for text in ("message", "body")
        ),
    ),
    _cellebrite,
)
IMAZING = TableExport("iMazing table", ("chatsession messagedate type text",), _imazing)
