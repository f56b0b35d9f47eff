"""A saved web page. Nothing that it links to is fetched."""

import re
from encodings import aliases, normalize_encoding

from forensics_app.intake.files.file import File, Reader, decode
from forensics_app.intake.readers.document import document
from forensics_app.intake.readers.html_text import read_html
from forensics_app.intake.records import Item

_CHARSET = re.compile(r"""(?i)<meta[^>]{0,200}charset\s*=\s*["']?([\w-]+)""")
# Pages declare these carelessly, and they are told apart without a declaration.
_WESTERN = {"utf_8", "utf_16", "ascii", "latin_1", "cp1252"}


def _read(file: File) -> list[Item]:
    stated = _CHARSET.search(file.head)
    name = normalize_encoding(stated[1].lower()) if stated else ""
    declared = aliases.aliases.get(name, name)
    foreign = declared in aliases.aliases.values() and declared not in _WESTERN
    source = decode(file.data, file.options.encoding or declared) if foreign else file.text
    return [document(*read_html(source).finish())]


def _detect(file: File) -> bool:
    opens_as_html = re.match(r"(?i)(<\?xml[^>]*>\s*)?<(!doctype html|html[\s>])", file.head)
    return file.suffix in (".html", ".htm", ".xhtml") or bool(opens_as_html)


READER = Reader("html", _detect, _read)
