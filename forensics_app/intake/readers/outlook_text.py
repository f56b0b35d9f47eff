"""The plain text that Outlook makes from a formatted message, without what that added."""

from forensics_app.intake.patterns import lazy_pattern
from forensics_app.intake.readers.mail import LINK_TARGET

_SPACED_TARGET = lazy_pattern(rf"(?m)(?<=[^\s:(<]) {LINK_TARGET} (?=[ .,;!?)]|$)")
_BULLET = lazy_pattern(r"(?m)^\t*[*·•]\t")
_LONE_BREAK = lazy_pattern(r"[^\n]\n[^\n]")
_EMPTY_PARAGRAPH = lazy_pattern("\n\n[ \xa0](?=\n\n)")


def as_typed(plain: str) -> str:
    """The text without Outlook's link targets, bullets and doubled line breaks."""
    text = _BULLET.sub("", _SPACED_TARGET.sub("", plain.replace("\r\n", "\n")))
    # Outlook ends each typed line with two breaks, and keeps a space on an empty one.
    empty = _EMPTY_PARAGRAPH.search(text)
    if empty and not _LONE_BREAK.search(text, 0, empty.start()):
        return _EMPTY_PARAGRAPH.sub("\n\n", text).replace("\n\n", "\n")
    return text
