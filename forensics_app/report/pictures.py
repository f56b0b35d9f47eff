"""Pictures made fit to embed: upright, of a size for print, and without their metadata."""

import io
from dataclasses import dataclass
from typing import TYPE_CHECKING

from analysis.errors import PenmarkError

if TYPE_CHECKING:
    from PIL.Image import Image

_MOST_PIXELS = (2000, 2400)  # 300 to the inch across a page
_POINTS_A_PIXEL = 0.75  # a screenshot is not blown up beyond its size on a screen
# In points. The heights leave room on a Letter page for the headings and captions.
_AS_A_LOGO = 156, 34
_WIDTH, _HEIGHT, _HEIGHT_WITH_TRANSCRIPT, _LINE = 478, 540, 510, 12.5


@dataclass(frozen=True, slots=True)
class Picture:
    """A PNG or JPEG, and the size in points at which to print it."""

    data: bytes
    format: str
    width: float
    height: float


def page(data: bytes, number: int, lines: int, about: str) -> Picture:
    """One page of an exhibit, as the person who transcribed it saw it, above so many lines."""
    from forensics_app.intake.pictures.pages import Pages

    try:
        seen = Pages(data).page(number)
    except PenmarkError as error:
        raise error.prefixed(f"The report cannot show {about}: ") from error
    height = _HEIGHT_WITH_TRANSCRIPT - lines * _LINE if lines else _HEIGHT
    return _fitted(seen, "png" if data.startswith(b"\x89PNG") else "jpeg", (_WIDTH, height))


def logo(data: bytes) -> Picture:
    """In 8-bit RGB on white, since PDF/A and Word refuse some pictures as they come."""
    from PIL import Image, ImageOps

    try:
        with Image.open(io.BytesIO(data), formats=("PNG", "JPEG")) as opened:
            format = "png" if opened.format == "PNG" else "jpeg"
            opened.draft(None, _MOST_PIXELS)
            upright = ImageOps.exif_transpose(opened)
            if upright.mode.startswith("I;16"):  # converting would clip it to white
                upright = upright.convert("I").point(lambda level: level / 257)
            seen = upright.convert("RGBA")
    except (OSError, ValueError, SyntaxError, Image.DecompressionBombError):
        raise PenmarkError(
            f"The report cannot show the lab's logo ({len(data):,} bytes), which cannot be read as "
            "a picture. Choose a PNG or JPEG file in its place, or remove it."
        ) from None
    flat = Image.new("RGB", seen.size, "white")
    flat.paste(seen, mask=seen)
    return _fitted(flat, format, _AS_A_LOGO)


def _fitted(seen: "Image", format: str, room: tuple[float, float]) -> Picture:
    scale = min(_POINTS_A_PIXEL, room[0] / seen.width, room[1] / seen.height)
    width, height = seen.width * scale, seen.height * scale
    seen.thumbnail(_MOST_PIXELS)
    out = io.BytesIO()
    seen.save(out, format, quality=90)
    return Picture(out.getvalue(), format, width, height)
