"""The plain text that Outlook makes from a formatted message, without what that added."""

import re

from forensics_app.intake.readers.mail import LINK_TARGET

_SPACED_TARGET = re.compile(rf"(?m)(?<=[^\s:(<]) {LINK_TARGET} (?=[ .,;!?)]|$)")
_BULLET = re.compile(r"(?m)^\t*[*·•]\t")
_LONE_BREAK = re.compile(r"[^\n]\n[^\n]")
_EMPTY_PARAGRAPH = re.compile("\n\n[ \xa0](?=\n\n)")


def as_typed(plain: str) -> str:
    text = _BULLET.sub("", _SPACED_TARGET.sub("", plain.replace("\r\n", "\n")))
    # Outlook ends each typed line with two breaks, and keeps a space on an empty one.
    empty = _EMPTY_PARAGRAPH.search(text)
    if empty and not _LONE_BREAK.search(text, 0, empty.start()):
        return _EMPTY_PARAGRAPH.sub("\n\n", text).replace("\n\n", "\n")
    return text
