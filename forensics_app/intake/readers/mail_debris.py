"""What an earlier conversion left in a mail's words, where no header says so any longer.

A body that was copied out of its message keeps its quoted-printable encoding (RFC 2045). Mail that
was exported from Lotus Notes may keep that program's two-byte quotation marks and dashes.
"""

import quopri

from analysis.errors import PenmarkError
from forensics_app.intake.files.encoding import decode
from forensics_app.intake.files.file import File
from forensics_app.intake.patterns import lazy_pattern

_REMARK = "Codes that a mail program had left in the text, such as “=20”, were undone."
# From group 1 of Lotus's character set, LMBCS, as ICU decodes it.
_LOTUS = dict(zip("&()*+,678", "“…–—‘’„‚”", strict=True))
_LOTUS_MARK = lazy_pattern(r"\x01([&()*+,678])")
_ANY_CODE = lazy_pattern(r"=(?:[0-9A-F]{2}|[ \t]*[\r\n]| [a-z])")
_PADDED = lazy_pattern(r"(=(?:20)?)[ \t]+(?=\r?\n)")
_GAP = lazy_pattern(r"(\r?\n\r?\n)")
# The encoding breaks a line at 76 characters, whatever the word, and marks a space at a line's end.
_SURE = lazy_pattern(
    r"(?m)^(?=.* ).{72,74}[A-Za-z]=\r?\n[a-z]|=\r?\n=20\r?$"
    r"|^(?=.* ).{50,73}=20\r?\n.{0,73}=(?:20)?\r?$"
    r"|(?<!\S)[A-Za-z]+=(?:01,|92|E2=80=99)(?:[stdm]|ll|re|ve)\b"  # an apostrophe, and in no link
    r"|(?:\A|= |=20 )[^=\n]{72,74}[a-z]= [a-z]"  # where the line breaks became spaces
)
_LIKELY = lazy_pattern(r"(?m)=(?:20)?\r?$|=(?:0[19]|3D|[89A-F][0-9A-F])|=20 |[a-z]= [a-z]")
_NO_CODE = lazy_pattern(r"=(?![0-9A-F]{2}|\r?\n|\Z)")
_LOST_BREAK = lazy_pattern(r"(=(?:20)?) ")


def without_debris(text: str, file: File) -> str:
    """The text as it was typed. A change is remarked on, once for the file."""
    if file.options.readers_version < 2:
        return text
    typed = _mended(text)
    if typed != text and _REMARK not in file.remarks:
        file.remarks.append(_REMARK)
    return typed


def has_debris(text: str) -> bool:
    """Whether `without_debris` would change a text, as it may one that an earlier release read."""
    return _mended(text) != text


def _mended(text: str) -> str:
    if _ANY_CODE.search(text):
        lines = _PADDED.sub(r"\1", text if "\n" in text else text.replace("\r", "\n"))
        if _SURE.search(lines):
            text = "".join(map(_decoded, _GAP.split(lines)))
    return _LOTUS_MARK.sub(lambda found: _LOTUS[found[1]], text) if "\x01" in text else text


def _decoded(paragraph: str) -> str:
    """An encoded paragraph is ASCII, and has no equals sign but those that open a code."""
    encoded = paragraph if "\n" in paragraph.strip() else _LOST_BREAK.sub("\\1\n", paragraph)
    if not (paragraph.isascii() and _LIKELY.search(paragraph)) or _NO_CODE.search(encoded):
        return paragraph
    try:
        return decode(quopri.decodestring(encoded.encode())).text
    except PenmarkError:
        return paragraph
