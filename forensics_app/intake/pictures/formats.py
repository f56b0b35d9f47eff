"""Which files are pictures, and what to say of one that comes without a transcript."""

import re

from analysis.errors import PenmarkError, Remedy
from forensics_app.intake.patterns import lazy_pattern

READER = "picture"
"""Stored as the reader of an original whose writings were typed from it by a person."""

SUFFIXES = (".png", ".jpg", ".jpeg", ".tif", ".tiff", ".webp", ".gif", ".bmp")
PILLOW_FORMATS = ("PNG", "JPEG", "TIFF", "WEBP", "GIF", "BMP")
SIGNATURE = lazy_pattern(
    rb"\x89PNG|\xff\xd8\xff|II[*+]\0|MM\0[*+]|RIFF....WEBP|GIF8[79]a|BM....\0{4}...\0", re.DOTALL
)
_HEIF = lazy_pattern(rb"....ftyp(?:hei|hev|m[is]f1|avi[fs])", re.DOTALL)
_TRANSCRIBE = Remedy(
    "Type its words exactly as written, and add it with --transcript.",
    "Add it by itself, and type its words exactly as written.",
)


class NeedsTranscript(PenmarkError):
    """A file whose words have to be typed by a person."""

    def __init__(self, cause: str, remedy: Remedy = _TRANSCRIBE) -> None:
        super().__init__(cause, remedy)


def is_pdf(data: bytes) -> bool:
    return b"%PDF-" in data[:1024] and not SIGNATURE.match(data)


def refuse_cut_pdf(data: bytes) -> None:
    """Refuse a PDF that is cut off, which the libraries would read without complaint."""
    if b"%%EOF" not in data[-4096:]:
        raise PenmarkError("it is cut off before its end. Obtain a whole copy.")


def refuse_heif(data: bytes) -> None:
    """Refuse an iPhone's picture format, which Pillow does not read."""
    if _HEIF.match(data):
        raise PenmarkError(
            "it is a picture in the HEIC or AVIF format, which is not read. Keep it safe, export "
            "a JPEG or PNG copy from a photo viewer, and add that with its transcript."
        )
