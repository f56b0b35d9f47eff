"""The files that writings were read from."""

from dataclasses import dataclass, replace

from analysis.errors import PenmarkError, Remedy
from forensics_app.case import blobs, faults, stored, withheld
from forensics_app.case.file import Case
from forensics_app.intake.files.encoding import WORDS_SHOWN, code_page_words
from forensics_app.intake.options import Options


@dataclass(frozen=True, slots=True)
class Kept:
    """An original in the case, and how it was read."""

    key: int
    source: str
    sha256: str
    size: int
    reader: str
    added: str  # the time of the audit entry
    options: Options


_SELECT = (
    "SELECT key, source, sha256, size, reader, time, options"
    " FROM originals JOIN audit ON seq = since WHERE ?1 IS NULL OR key = ?1 ORDER BY key"
)
_TEXTS = (
    "SELECT given_author, text FROM texts WHERE original = ?"
    " AND text || ifnull(given_author, '') GLOB '*[^\x01-\x7f]*' ORDER BY key"
)


def every(case: Case) -> list[Kept]:
    """All that were ever added. Undoing an import does not erase its originals."""
    return _kept(case, None)


def one(case: Case, key: int) -> Kept:
    if found := _kept(case, key):
        return found[0]
    raise PenmarkError(
        f"{case.path} has no original {key}.", Remedy("`penmark originals` lists them.")
    )


def data(case: Case, original: Kept) -> bytes:
    """The file byte for byte, checked against its SHA-256."""
    if original.sha256 in withheld.files(case):
        raise faults.withheld(case.path, f"The original {original.source}")
    return blobs.get(case, original.sha256)


def _kept(case: Case, key: int | None) -> list[Kept]:
    return [
        Kept(number, source, sha256, size, reader, added, _options(case, number, how))
        for number, source, sha256, size, reader, added, how in case.rows(_SELECT, key)
    ]


def _options(case: Case, key: int, how: str) -> Options:
    options = stored.decode(case, how, Options)
    if not options.assumed_encoding:
        return options
    words: dict[str, None] = {}
    for author, text in case.rows(_TEXTS, key):
        words |= dict.fromkeys(code_page_words(f"{text} {author or ''}"))
    return replace(options, assumed_words=tuple(words)[:WORDS_SHOWN])
