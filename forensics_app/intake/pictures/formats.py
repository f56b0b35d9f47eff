"""Which files are pictures, and what to say of one that comes without a transcript."""

import re

from analysis.errors import PenmarkError, Remedy

READER = "picture"
"""Stored as the reader of an original whose writings were typed from it by a person."""

SUFFIXES = (".png", ".jpg", ".jpeg", ".tif", ".tiff", ".webp", ".gif", ".bmp")
PILLOW_FORMATS = ("PNG", "JPEG", "TIFF", "WEBP", "GIF", "BMP")
SIGNATURE = re.compile(
    rb"\x89PNG|\xff\xd8\xff|II[*+]\0|MM\0[*+]|RIFF....WEBP|GIF8[79]a|BM....\0{4}...\0", re.DOTALL
)
_HEIF = re.compile(rb"....ftyp(?:hei|hev|m[is]f1|avi[fs])", re.DOTALL)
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


def refuse_heif(data: bytes) -> None:
    if _HEIF.match(data):
        raise PenmarkError(
            "it is a picture in the HEIC or AVIF format, which is not read. Keep it safe, export "
            "a JPEG or PNG copy from a photo viewer, and add that with its transcript."
        )
