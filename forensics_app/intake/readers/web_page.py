"""A saved web page. Nothing that it links to is fetched."""

import re

from forensics_app.intake.files.file import File, Reader
from forensics_app.intake.readers.document import document
from forensics_app.intake.readers.html_text import read_html
from forensics_app.intake.records import Item

_CHARSET = re.compile(r"""(?i)<meta[^>]{0,200}charset\s*=\s*["']?([\w-]+)""")


def page_source(file: File) -> str:
    """A page's HTML, in the encoding that it declares."""
    stated = None if file.options.encoding else _CHARSET.search(file.head)
    # A label that can be read as ASCII is not in UTF-16, whatever it says.
    if not stated or stated[1].lower().startswith(("utf", "unicode")):
        return file.text
    return file.decode(file.data, stated[1])


def _read(file: File) -> list[Item]:
    return [document(*read_html(page_source(file)).finish())]


def is_html(file: File) -> bool:
    opens_as_html = re.match(r"(?i)(<\?xml[^>]*>\s*)?<(!doctype html|html[\s>])", file.head)
    return file.suffix in (".html", ".htm", ".xhtml") or bool(opens_as_html)


READER = Reader("html", "web page", is_html, _read)
