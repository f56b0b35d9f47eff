"""A table's speakers, named under a header that is not known or at the head of each text."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence

from analysis.errors import PenmarkError, Remedy
from forensics_app.intake.authors.speakers import pasted_conversation
from forensics_app.intake.records import Item
from forensics_app.intake.remedies import AUTHOR_COLUMN, ONE_WRITER
from forensics_app.intake.tables.columns import Table, cell, header_key

_PEOPLE = re.compile(
    r"user|sender|author|writer|^from|by$|^who|nick|creator|owner|person|member|participant|handle"
    r"|actor|contact|login|speaker|poster|displayname|fullname|firstname|surname|email$|^role$|^direction$"
)
_OTHER_THINGS = re.compile(
    r"type|kind|genre|status|state|label|class|categor|tag|lang|source|platform|channel|room|title"
    r"|sentiment|rating|split|product|city|country|place|location|day|month|file|folder|^to$|^cc$"
    r"|recipient|summary|colou?r|count|service|device|priority"
)
_PERSON = re.compile(r"@?[^\W\d][\w.'’@-]+(?:,? [^\W\d][\w.'’-]*){0,3}|\+\d[\d ()-]{6,}")
_FLAGS = {"true", "false", "yes", "no", "none", "null"}
_LONGEST = 80
_ROWS_SAMPLED = 200
_NAMES_SHOWN = 4


def check_no_speakers(table: Table, columns: Mapping[str, int]) -> None:
    """Refuse a table that would go whole to one writer, though it names several."""
    used = [at for name, at in columns.items() if name != "account"]
    for at, header in enumerate(table.headers):
        values = Counter(cell(cells, at).strip() for _, cells in table.rows)
        del values[""]
        if at not in used and len(values) > 1 and _names_people(header_key(header), values):
            names = [name for name, _ in values.most_common()]
            raise _refusal(header, names, AUTHOR_COLUMN)
    texts = (cell(cells, columns["text"]) for _, cells in table.rows[:_ROWS_SAMPLED])
    found = pasted_conversation(Item("\n".join(text.partition("\n")[0] for text in texts)))
    if found:
        header = table.headers[columns["text"]]
        raise _refusal(header, found.names, ONE_WRITER, "Put the names in a column of their own.")


def _refusal(header: str, names: Sequence[str], remedy: Remedy, advice: str = "") -> PenmarkError:
    shown = ", ".join(name[:40] for name in names[:_NAMES_SHOWN])
    return PenmarkError(
        f"no column is headed as the author's, but {header!r} seems to name several people "
        f"({shown}). {advice}".rstrip(),
        remedy,
    )


def _names_people(key: str, values: Counter[str]) -> bool:
    if {value.casefold() for value in values} <= _FLAGS or _OTHER_THINGS.search(key):
        return False
    if _PEOPLE.search(key):
        return True
    named = all(len(value) <= _LONGEST and _PERSON.fullmatch(value) for value in values)
    return named and (max(values.values()) > 1 or all(map(str.istitle, values)))
