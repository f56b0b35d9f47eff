"""Converts between offsets in a Python string and positions in a Qt document."""

from bisect import bisect_left
from itertools import accumulate

# Qt would swallow these, or take them for the edges of a frame or for an embedded picture.
_STAND_INS = str.maketrans(dict.fromkeys("\0\ufdd0\ufdd1\ufffc", "\ufffd") | {"\r": "\n"})


class Offsets:
    """The conversion for `text[start:end]`. Qt counts UTF-16 units, and CRLF as one."""

    def __init__(self, text: str, start: int, end: int) -> None:
        self.start, self.end = start, min(end, len(text))
        part = text[start:end]
        self.shown = part.replace("\r\n", "\n").translate(_STAND_INS)
        widths = (
            0 if letter == "\r" and after == "\n" else 1 + (letter > "\uffff")
            for letter, after in zip(part, part[1:] + " ", strict=False)
        )
        self._positions = list(accumulate(widths, initial=0))

    def position(self, offset: int) -> int:
        """Qt's position for an offset. An offset outside the part gives the part's nearer end."""
        return self._positions[min(max(offset, self.start), self.end) - self.start]

    def offset(self, position: int) -> int:
        return min(self.start + bisect_left(self._positions, position), self.end)
