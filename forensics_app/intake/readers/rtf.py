"""Rich text, as WordPad, TextEdit and Word save it."""

import re
from dataclasses import dataclass

from analysis.errors import PenmarkError
from forensics_app.intake.files.file import File, Reader
from forensics_app.intake.readers.document import document
from forensics_app.intake.records import Item

_TOKEN = re.compile(r"(?s)\\([a-zA-Z]+)(-?\d+)? ?|\\.|[{}]|[^\\{}]+")
_UNTYPED = {"listtext", "pntext", "fldinst"}  # bullets, and the targets of links
_UNSEEN = {"deleted", "v"}  # tracked deletions, and hidden text
_APART = {"footnote", "shptxt"}  # notes and text boxes
_NOTE_START = "\x1e"
_RESPELT = {"\\cell": "\\par ", "\\nestcell": "\\par ", "\\row": "", "\\-": "", "\\_": "-"}


@dataclass(frozen=True)
class _Group:
    written: list[str]
    off: frozenset[str] = frozenset()  # the words in force that keep text from being read


def _as_seen(source: str) -> str:
    """striprtf keeps deletions and loses notes, so the one is cut and the other moved last."""
    body, apart = list[str](), list[list[str]]()
    groups = [_Group(body)]
    for found in _TOKEN.finditer(source):
        token, word, group = found[0], found[1], groups[-1]
        if token == "{":
            groups.append(group)
            group.written.append(token)
        elif token == "}":
            groups.pop()
            if len(groups) == 1:
                return "".join([*body, *("".join(part) for part in apart), "}"])
            group.written.append(token)
            if group.written is not groups[-1].written:
                groups[-1].written.append(token)
        elif word in _APART and not group.off:
            apart.append(["{" + _NOTE_START])
            groups[-1] = _Group(apart[-1])
        elif word in _UNTYPED or word in _UNSEEN:
            off = group.off - {word} if found[2] == "0" else group.off | {word}
            groups[-1] = _Group(group.written, off)
        elif word == "plain":
            groups[-1] = _Group(group.written, group.off - _UNSEEN)
        elif not group.off:
            # A word that loses its neighbour must not run into the text that follows.
            spelt = token.rstrip(" ") + " " if word else token
            group.written.append(_RESPELT.get(spelt.rstrip(" "), spelt))
    raise PenmarkError("it is cut off before its end. Obtain a whole copy.")


def _read(file: File) -> list[Item]:
    from striprtf.striprtf import remove_pict_groups, rtf_to_text

    source = file.data.decode(file.options.encoding or "cp1252", "replace")
    source = remove_pict_groups(source[source.index("{") :])  # type: ignore[no-untyped-call]
    halves = rtf_to_text(_as_seen(source))  # type: ignore[no-untyped-call]
    # RTF writes an emoji as the two halves that UTF-16 makes of it.
    text = halves.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
    parts = (part.strip("\n") for part in re.split(f"{_NOTE_START} ?", text))
    return [document("\n".join(filter(None, parts)))]


READER = Reader("rtf", lambda file: file.head.startswith("{\\rtf"), _read)
