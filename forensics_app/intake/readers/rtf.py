"""Rich text, as WordPad, TextEdit and Word save it."""

import re

from analysis.errors import PenmarkError
from forensics_app.intake.file import File, Reader
from forensics_app.intake.quotes import plain_quotes
from forensics_app.intake.records import Item

# striprtf would keep these: tracked deletions, a link's target, and a list's bullets.
_UNTYPED = re.compile(
    r"\{(?:\\[a-z]+-?\d*|\s)*\\(?:deleted|listtext|pntext)\b(?!0)(?:[^{}\\]|\\.)*\}"
    r'|HYPERLINK\s+"[^"]*"',
    re.DOTALL,
)


def _read(file: File) -> list[Item]:
    from striprtf.striprtf import rtf_to_text

    source = file.data.decode(file.options.encoding or "cp1252", "replace").rstrip("\0 \r\n")
    braces = re.sub(r"(?s)\\.", "", source)
    if braces.count("{") > braces.count("}"):
        raise PenmarkError("it is cut off before its end. Obtain a whole copy.")
    halves = rtf_to_text(_UNTYPED.sub("", source))  # type: ignore[no-untyped-call]
    # RTF writes an emoji as the two halves that UTF-16 makes of it.
    text = halves.encode("utf-16", "surrogatepass").decode("utf-16", "replace").rstrip("\n")
    return [Item(text, set_aside=plain_quotes(text))]


READER = Reader("rtf", lambda file: file.head.startswith("{\\rtf"), _read)
