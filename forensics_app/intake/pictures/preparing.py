"""Making a photographed page fit for OCR: its light, its size and its slope."""

import numpy as np
from PIL import Image, ImageChops, ImageFilter, ImageMath, ImageOps, ImageStat

_MOST_PIXELS, _LONGEST_SIDE = 25_000_000, 32_000  # Tesseract counts pixels in 16 bits
_SLOPES = range(-20, 21)  # degrees at which lines are looked for
_PAPER_PIXELS = 40_000  # the light on the paper is judged at this size


def evened(page: Image.Image) -> Image.Image:
    """The page as dark marks on even white, whatever the lighting, and if it was light on dark."""
    grey = page.convert("L")
    small = scaled(grey, (_PAPER_PIXELS * 16 / (grey.width * grey.height)) ** 0.5)
    # Marks are the few pixels that differ from those around them.
    around = scaled(small, 0.25).filter(ImageFilter.MedianFilter(9))
    paper = around.resize(small.size, Image.Resampling.BILINEAR)
    if _excess(small, paper) > _excess(paper, small):
        grey, around = ImageOps.invert(grey), ImageOps.invert(around)
    paper = around.resize(grey.size, Image.Resampling.BILINEAR)
    even = ImageMath.lambda_eval(lambda v: v["a"] * 255 / (v["b"] + 1), a=grey, b=paper)
    return ImageOps.autocontrast(even.convert("L"))


def _excess(first: Image.Image, second: Image.Image) -> float:
    """How much lighter the first is where it is lighter, as a sum of squares."""
    return ImageStat.Stat(ImageChops.subtract(first, second)).sum2[0]


def scaled(page: Image.Image, scale: float) -> Image.Image:
    most = (_MOST_PIXELS / (page.width * page.height)) ** 0.5, _LONGEST_SIDE / max(page.size)
    scale = min(scale, *most)
    return page.resize((max(round(page.width * scale), 1), max(round(page.height * scale), 1)))


def slope_of(page: Image.Image) -> int:
    """The slope of the lines, in degrees: the one at which rows differ most in their ink."""
    small = scaled(page, min(1, (16 * _PAPER_PIXELS / (page.width * page.height)) ** 0.5))
    down, across = np.nonzero(np.asarray(small) < 128)

    def contrast(degrees: int) -> float:
        rows = np.round(down - across * np.tan(np.radians(degrees))).astype(int)
        return float(np.square(np.bincount(rows - rows.min(initial=0))).sum())

    return max(sorted(_SLOPES, key=abs), key=contrast)
