"""A picture or a PDF as upright RGB pages, the way a viewer would show them."""

import io
import threading
import warnings
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from typing import Any

from PIL import Image, ImageOps, ImageStat, UnidentifiedImageError

from analysis.errors import PenmarkError
from analysis.runtime.progress import Progress, silent
from forensics_app.intake.files import limits
from forensics_app.intake.files.file import PASSWORD, explained
from forensics_app.intake.pictures import formats

_MOST_PIXELS = 25_000_000  # of a page as it is shown
_PDF_SCALE = 300 / 72
_NEW_SUBFILE_TYPE, _THUMBNAIL = 254, 1  # TIFF's tag, and its bit
_PDFIUM = threading.Lock()  # the library is not safe in threads, even on different documents

# Penmark has its own limit on size, and says itself what is wrong with a file.
warnings.filterwarnings("ignore", module=r"PIL\.(Image|TiffImagePlugin|JpegImagePlugin)$")


class Pages:
    """The pages of one file. Raises PenmarkError, with a cause that follows the file's name."""

    def __init__(self, data: bytes) -> None:
        self._data, self._pdf = data, formats.is_pdf(data)
        formats.refuse_heif(data)
        if not (self._pdf or formats.SIGNATURE.match(data)):
            raise PenmarkError(
                "it is no PNG, JPEG, TIFF or PDF file. Choose the picture itself; a file of text "
                "needs no transcript."
            )
        with explained():
            self._frames = _pdf_pages(data) if self._pdf else _frames(data)

    def __len__(self) -> int:
        return len(self._frames)

    def page(self, number: int) -> Image.Image:
        """A page, counted from 0. One of over 25 megapixels is reduced to that."""
        with explained():
            if self._pdf:
                return _rendered(self._data, number)
            with _opened(self._data) as picture:
                picture.seek(self._frames[number])
                return _shown(picture)

    def verify(self, progress: Progress = silent) -> None:
        """Refuse a picture that cannot be decoded to its end."""
        for done, frame in enumerate(() if self._pdf else self._frames):
            progress(done / len(self), "Checking the picture")
            with explained(), _opened(self._data) as picture:
                picture.seek(frame)
                picture.load()


def _opened(data: bytes) -> Image.Image:
    try:
        return Image.open(io.BytesIO(data), formats=formats.PILLOW_FORMATS)
    except Image.DecompressionBombError:
        raise limits.too_many_pixels() from None
    except UnidentifiedImageError:
        raise ValueError("the picture's header cannot be read") from None


def _frames(data: bytes) -> Sequence[int]:
    """Only a TIFF has pages. Further frames of other formats are previews or animation."""
    with _opened(data) as picture:
        sizes, frame = {0: picture.width * picture.height}, 0
        while (tags := getattr(picture, "tag_v2", None)) is not None:
            sizes[frame] = picture.width * picture.height
            if tags.get(_NEW_SUBFILE_TYPE, 0) & _THUMBNAIL:
                del sizes[frame]
            limits.check_pages(frame + 1, sizes.values())
            if not tags.next:
                break
            frame += 1
            picture.seek(frame)  # which fails if the file ends before the page that it promises
    limits.check_pages(len(sizes), sizes.values())
    return list(sizes) or [0]


def _shown(picture: Image.Image) -> Image.Image:
    across, down = map(float, picture.info.get("dpi", (1, 1)))
    # A fax has half as many dots down as across.
    stretch = across / down if picture.format == "TIFF" and down and 1 < across / down < 5 else 1
    picture.load()
    if picture.mode.startswith(("I", "F")):
        picture = _in_eight_bits(picture)
    picture = _opaque(picture) if picture.has_transparency_data else picture.convert("RGB")
    scale = min(1, (_MOST_PIXELS / (picture.width * picture.height * stretch)) ** 0.5)
    size = max(round(picture.width * scale), 1), max(round(picture.height * scale * stretch), 1)
    upright = ImageOps.exif_transpose(picture.resize(size, reducing_gap=3))
    upright.info = {}  # where and when it was taken must not travel with a copy
    return upright


def _in_eight_bits(picture: Image.Image) -> Image.Image:
    """Scale 12 to 16 bits of grey down to 8. Pillow would clip them to white."""
    deep = picture.convert("F")
    scale = 255 / (max(deep.getextrema()) or 1)  # type: ignore[operator]
    return deep.point(lambda value: value * scale).convert("L")


def _opaque(picture: Image.Image) -> Image.Image:
    """Lay a transparent picture on white, or on black if its only marks are light."""
    picture = picture.convert("RGBA")
    alpha = picture.getchannel("A")
    covered = ImageStat.Stat(alpha).mean[0] / 255
    light = 0 < covered < 0.5 and ImageStat.Stat(picture.convert("L"), alpha).mean[0] > 160
    page = Image.new("RGB", picture.size, "black" if light else "white")
    page.paste(picture, mask=alpha)
    page.info = picture.info
    return page


@contextmanager
def _document(data: bytes) -> Iterator[Any]:
    import pypdfium2

    with _PDFIUM:
        try:
            document = pypdfium2.PdfDocument(data)
        except pypdfium2.PdfiumError as error:
            if error.err_code == pypdfium2.raw.FPDF_ERR_PASSWORD:
                raise PenmarkError(PASSWORD) from None
            raise
        with closing(document):
            yield document


def _pdf_pages(data: bytes) -> Sequence[int]:
    from pypdfium2.raw import FPDF_PAGEOBJ_IMAGE

    formats.refuse_cut_pdf(data)
    with _document(data) as document:
        limits.check_pages(len(document), ())
        sizes: list[int] = []
        for page in document:
            with closing(page):
                held = (one.get_px_size() for one in page.get_objects([FPDF_PAGEOBJ_IMAGE]))
                sizes.append(sum(width * height for width, height in held))
        limits.check_pages(len(sizes), sizes)
        return range(len(sizes))


def _rendered(data: bytes, number: int) -> Image.Image:
    with _document(data) as document, closing(document[number]) as page:
        width, height = page.get_size()
        scale = min(_PDF_SCALE, (_MOST_PIXELS / (width * height)) ** 0.5)
        with closing(page.render(scale)) as bitmap:
            rendered: Image.Image = bitmap.to_pil().convert("RGB")
            return rendered
