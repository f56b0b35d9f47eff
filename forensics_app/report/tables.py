"""The exports as CSV for a spreadsheet, in which users' text stays text."""

import csv
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import astuple
from operator import attrgetter

from analysis.decision import verbal
from analysis.evidence.habits.table import HabitTable
from analysis.record import Analysis, Result
from forensics_app.case.exhibits import Exhibit, shared_exhibit
from forensics_app.report import wording
from forensics_app.report.pseudonyms import Pseudonyms

Row = Sequence[str | float | None]

_RANKING = (
    *("kind", "id", "words", "finding", "named", "rank", "candidate"),
    *("score", "log10_lr", "masked_log10_lr", "support"),
    *("finding_in_words", "not_compared"),
)
_EXHIBIT = ("exhibit", "exhibit_source", "received")
_EVIDENCE = (
    *("id", "candidate", "direction", "phrase", "start", "end", "weight", "kind"),
    *("known_count", "other_users", "other_writers", "background_share"),
)
_USES = ("list", "account", "known_documents", "known_words", "other_count", "other_words", "uses")
_HABIT = (
    *("questioned", "habit", "form", "family", "source", "counted"),
    *("questioned_uses", "questioned_chances", "questioned_copied"),
    *("background_share", "background_writers"),
    *("candidate", "uses", "chances", "writings", "marks"),
)
# An apostrophe is in this set so that dropping one from the front always restores the text.
_FORMULA = re.compile(r"[\t\r\n']|\s*[=+\-@#＝＋－＠]")
_MONTHS = "jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec"
_VALUE = re.compile(
    rf"\s*(?:true|false)\s*|(?=\D*\d)(?:[\W\d]|(?:{_MONTHS})[a-z]*+|(?<=[\d ])(?:[ap]m?|e))*+", re.I
)


def rankings_csv(analysis: Analysis, exhibits: Mapping[int, Exhibit] = {}) -> bytes:
    """A row for each candidate of each text and account."""
    return _csv((*_RANKING, *_EXHIBIT), _rankings(analysis, exhibits))


def evidence_csv(analysis: Analysis, exhibits: Mapping[int, Exhibit] = {}) -> bytes:
    """A row for each phrase or shared subject word, of a text or an account and a candidate."""
    ids = {result.keys[0]: result.id for result in analysis.texts}
    rows = (
        (
            # An account's offsets are in the text that has the phrase first.
            *(ids[p.places[0][0]] if account and p.places else result.id, p.author),
            *("for" if p.weight >= 0 else "against", p.phrase),
            *(p.start, p.end, round(p.weight, 4), p.kind),
            *(p.known_count, p.other_users, p.other_writers, _rounded(p.background_share, 6)),
            *_exhibit(result, exhibits),
            *(name, result.id if account else None, p.known_documents, p.known_words),
            *(p.other_count, p.other_words, len(p.places) or None),
        )
        for account, results in ((False, analysis.texts), (True, analysis.accounts))
        for result in results
        for found in result.evidence
        for name, listed in (("phrases", found.phrases), ("subject_words", found.subject_words))
        for p in listed
    )
    return _csv((*_EVIDENCE, *_EXHIBIT, *_USES), rows)


def habits_csv(table: HabitTable) -> bytes:
    """A row for each form and candidate. Chances are blank for a form with no alternative."""
    rows = (
        (
            *(table.name, habit.name, row.form, habit.family, habit.source, habit.where),
            *(row.questioned.uses, row.questioned.chances if habit.is_choice else None, row.copied),
            *((_rounded(share.value, 4), share.writers) if share else (None, None)),
            *(name, one.uses, one.chances if habit.is_choice else None, one.documents),
            ", ".join(one.marks),
        )
        for row in table.rows
        for habit, share in [(row.habit, row.background)]
        for name, one in zip(table.candidates, row.candidates, strict=True)
    )
    return _csv(_HABIT, rows)


def concordance_csv(lines: Iterable[object]) -> bytes:
    """A row for each `ConcordanceLine` of a search."""
    columns = ("key", "id", "author", "start", "end", "left", "text", "right")
    return _csv(columns, map(attrgetter(*columns), lines))


def pseudonyms_csv(pseudonyms: Pseudonyms) -> bytes:
    """The key to a pseudonymised report, to be kept apart from it."""
    return _csv(("label", "name"), sorted((v, k) for k, v in pseudonyms.labels.items()))


def _exhibit(result: Result, exhibits: Mapping[int, Exhibit]) -> Row:
    return astuple(shared_exhibit(exhibits, result.keys))


def _rankings(analysis: Analysis, exhibits: Mapping[int, Exhibit]) -> Iterator[Row]:
    missing = len(wording.not_compared(analysis))
    for kind, results in (("text", analysis.texts), ("account", analysis.accounts)):
        for result in results:
            about = kind, result.id, result.words, result.finding, result.author
            caveats = wording.short_finding(result), missing, *_exhibit(result, exhibits)
            if not result.candidates:
                blanks = [None] * (len(_RANKING) + len(_EXHIBIT) - len(about) - len(caveats))
                yield (*about, *blanks, *caveats)
            for rank, c in enumerate(result.candidates, 1):
                figures = round(c.score, 4), _rounded(c.log10_lr), _rounded(c.masked_log10_lr)
                yield (*about, rank, c.author, *figures, verbal.support(c.log10_lr), *caveats)


def _rounded(number: float | None, places: int = 2) -> float | None:
    return None if number is None else round(number, places)


def _as_text(cell: str | float | None) -> str | float | None:
    """Put an apostrophe before text that a spreadsheet would run, or make a number or date of."""
    at_risk = isinstance(cell, str) and (_FORMULA.match(cell) or _VALUE.fullmatch(cell))
    return f"'{cell}" if at_risk else cell


def _csv(header: Sequence[str], rows: Iterable[Row]) -> bytes:
    import pandas as pd

    # As objects, so that a column of counts with a blank in it does not turn into fractions.
    frame = pd.DataFrame(
        [[*map(_as_text, row)] for row in rows], columns=list(header), dtype=object
    )
    written = frame.to_csv(index=False, quoting=csv.QUOTE_NONNUMERIC, lineterminator="\r\n")
    # Without the byte order mark, Excel reads the file in the machine's legacy encoding.
    return str(written).encode("utf-8-sig", "backslashreplace")
