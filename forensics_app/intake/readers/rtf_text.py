"""RTF as the text that it shows, or as the HTML that Outlook wrapped in it (MS-OXRTFEX)."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from analysis.errors import PenmarkError
from forensics_app.intake.files.encoding import WESTERN, code_page_label, codec_of, decode
from forensics_app.intake.patterns import lazy_pattern
from forensics_app.intake.readers.symbol_fonts import symbols

_TOKEN = lazy_pattern(
    rb"(?s)\\(?P<word>[a-zA-Z]+)(?P<number>-?\d{1,10})? ?|\\'(?P<hex>[0-9a-fA-F]{2})"
    rb"|\\(?P<escaped>[\\{}])|\\(?P<symbol>.)|(?P<brace>[{}])|(?P<text>[^\\{}\r\n]+)"
)
_FONT = lazy_pattern(rb"\\f(\d+)((?: ?\\[a-z]+-?\d*)+) ?(?:\{[^{}]*\})* ?([^;{}\\]*)")
_CHARSET = lazy_pattern(rb"\\fcharset(\d+)")
_UNSEEN = {"deleted", "v", "htmlrtf"}  # tracked deletions, hidden text, and Outlook's stand-ins
_APART = {"footnote", "shptxt"}  # notes and text boxes, which follow the body
_WRAPPERS = {"shp", "shpinst"}  # they hold a text box
_UNTYPED = {"listtext", "pntext"}  # bullets
_RESPELT = {"cell": "\n", "nestcell": "\n", "row": "", "-": "", "_": "-", "\r": "\n"}


@dataclass(frozen=True)
class _Group:
    written: list[str]
    skipped: bool = False
    unseen: frozenset[str] = frozenset()
    font: int | None = None
    stand_ins: int = 1  # characters after each \u, for programs that know no Unicode


def wraps_html(data: bytes) -> bool:
    """Whether Outlook made this RTF from a mail in HTML."""
    return b"\\fromhtml" in data[:200]


def rtf_text(data: bytes, chosen: str | None = None) -> str:
    """The text of an RTF file. `chosen` is the encoding of a file that states none."""
    from striprtf.striprtf import destinations, specialchars

    characters = specialchars | _RESPELT
    untyped = (destinations | _UNTYPED) - _WRAPPERS - {"htmltag"}
    fonts, parts, run = _Fonts(data, chosen), [list[str]()], bytearray()
    groups, skip, starred = [_Group(parts[0])], 0, False
    for word, number, typed in _tokens(data):
        group = groups[-1]
        shown = not (group.skipped or group.unseen)
        if typed:
            run += typed[skip:] if shown else b""
            skip = max(skip - len(typed), 0)
            continue
        if run:
            group.written.append(fonts.text(bytes(run), group.font))
            run.clear()
        skip, unknown, starred = 0, starred and word not in ("htmltag", *_WRAPPERS), word == "*"
        if word == "{":
            groups.append(group)
        elif word == "}":
            groups.pop()
            if len(groups) == 1:
                return _joined(parts)
        elif word in _APART and shown:
            parts.append([])
            groups[-1] = replace(group, written=parts[-1])
        elif unknown or word in untyped:
            groups[-1] = replace(group, skipped=True)
        elif word == "u":
            skip = group.stand_ins
            if shown and number is not None:
                group.written.append(fonts.drawn(chr(number % 0x10000), group.font))
        elif word in characters:
            group.written.append(characters[word] if shown else "")
        else:
            groups[-1] = _formatted(group, word, number)
    raise PenmarkError("it is cut off before its end. Obtain a whole copy.")


def _tokens(data: bytes) -> Iterator[tuple[str, int | None, bytes]]:
    """Each control word with its number, or else bytes of text. Binary data is passed over."""
    position = data.index(b"{")
    while found := _TOKEN.search(data, position):
        position, number = found.end(), int(found["number"]) if found["number"] else None
        if control := found["word"] or found["symbol"] or found["brace"]:
            position += max(number or 0, 0) if control == b"bin" else 0
            yield chr(control[0]) if len(control) == 1 else control.decode(), number, b""
        else:
            yield "", None, found["text"] or found["escaped"] or bytes([int(found["hex"], 16)])


def _formatted(group: _Group, word: str, number: int | None) -> _Group:
    if word in _UNSEEN:
        unseen = group.unseen - {word} if number == 0 else group.unseen | {word}
        return replace(group, unseen=unseen)
    if word == "plain":
        return replace(group, unseen=group.unseen & {"htmlrtf"}, font=None)
    if word == "f":
        return replace(group, font=number)
    return replace(group, stand_ins=max(number or 0, 0)) if word == "uc" else group


def _joined(parts: list[list[str]]) -> str:
    body, *notes = ("".join(part) for part in parts)
    texts = (text.strip("\n") for text in (body, *(note.removeprefix(" ") for note in notes)))
    # RTF writes an emoji as the two halves that UTF-16 makes of it.
    halves = "\n".join(filter(None, texts)).encode("utf-16", "surrogatepass")
    return halves.decode("utf-16", "replace")


class _Fonts:
    """A font decides the code page of its text, and whether its letters are symbols."""

    def __init__(self, data: bytes, chosen: str | None) -> None:
        from striprtf.striprtf import charset_map

        page, default = (
            re.search(rb"\\%s(\d{1,9})" % word, data) for word in (b"ansicpg", b"deff")
        )
        self._usual = code_page_label(int(page[1])) if page else chosen or WESTERN
        self._default = int(default[1]) if default else None
        self._names: dict[int | None, str] = {}
        self._encodings: dict[int | None, str] = {}
        for font in _FONT.finditer(data):
            if (charset := _CHARSET.search(font[2])) and int(font[1]) not in self._names:
                self._names[int(font[1])] = font[3].decode("ascii", "ignore")
                if int(charset[1]) > 2 or int(charset[1]) == 0:  # 1 is the default, 2 is symbols
                    self._encodings[int(font[1])] = charset_map.get(int(charset[1]), self._usual)

    def text(self, data: bytes, font: int | None) -> str:
        encoding = self._encodings.get(self._default if font is None else font, self._usual)
        return self.drawn(decode(data, chosen=codec_of(encoding) or WESTERN).text, font)

    def drawn(self, text: str, font: int | None) -> str:
        return symbols(text, self._names.get(font, ""))
