"""What every section of a report is written from."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import UTC, datetime
from functools import cached_property

from analysis.corpus.material import Document
from analysis.errors import PenmarkError
from analysis.record import Analysis, Holding, Result
from forensics_app.case.exhibits import Exhibit, shared_exhibit
from forensics_app.report import conclusions, line_numbers
from forensics_app.report.dossier import Dossier, HabitComparison, ReceivedText, ReviewedConclusion
from forensics_app.report.printable import clip, fenced
from forensics_app.report.pseudonyms import Pseudonyms

MOST_FEATURED = 6
_MOST_TEXTS, _MOST_OF_AN_ACCOUNT = 60, 10

IN_RANKINGS = "The rankings export (CSV or JSON) has the rest."
IN_LISTING = "The command “penmark list CASE --json” gives every writing with its file and hash."
IN_JSON = "The JSON export has the rest."
IN_CASE = "The case file has the rest."


@dataclass(frozen=True)
class ReportContext:
    """The dossier, the pseudonyms to print, and the choice of findings to set out in full."""

    dossier: Dossier
    hide: Pseudonyms

    @property
    def analysis(self) -> Analysis:
        return self.dossier.analysis

    @cached_property
    def questioned(self) -> dict[int, Document]:
        return {document.key: document for document in self.dossier.material.questioned}

    @cached_property
    def results(self) -> list[Result]:
        """The findings on the accounts, and then those on the texts."""
        return self.findings.results

    @cached_property
    def findings(self) -> conclusions.Findings:
        return conclusions.Findings(self.analysis)

    @cached_property
    def _concluded(self) -> dict[int, ReviewedConclusion]:
        return {id(self.findings.on(one)): one for one in self.dossier.conclusions}

    def conclusion(self, result: Result) -> ReviewedConclusion | None:
        """The examiner's conclusion on the text or account that a finding is about."""
        return self._concluded.get(id(result))

    def difference(self, result: Result) -> str:
        """A sentence on how the examiner's conclusion departs from a finding, or ""."""
        conclusion = self.conclusion(result)
        return conclusions.difference(conclusion, result) if conclusion else ""

    def in_doubt(self, result: Result) -> Holding | None:
        """What the comparability check found of this text or account, if it raised a doubt."""
        return self._doubtful.get(id(result))

    @cached_property
    def _doubtful(self) -> dict[int, Holding]:
        found, judged = self.analysis.comparability, self.analysis.texts + self.analysis.accounts
        pairs = zip(judged, found.questioned if found else (), strict=False)  # in the same order
        return {id(result): holding for result, holding in pairs if not holding.comparable}

    def received(self, key: int) -> ReceivedText:
        return self.dossier.received.get(key) or ReceivedText(self.questioned[key].text)

    def line(self, key: int, offset: int) -> int | None:
        """The verbatim line that holds an offset of a text's own words."""
        return line_numbers.number_at(self.received(key), offset)

    def lines(self, key: int, offsets: Iterable[int], most: int) -> str:
        """The numbers of the first few lines that hold these offsets, such as "2, 9…"."""
        found: list[str] = []
        for number in filter(None, (self.line(key, offset) for offset in offsets)):
            if str(number) not in found:
                if len(found) == most:
                    return ", ".join(found) + "…"
                found.append(str(number))
        return ", ".join(found)

    def habits(self, result: Result) -> HabitComparison | None:
        about = result.id, self.is_account(result)
        return next((h for h in self.dossier.habits if (h.table.name, h.is_account) == about), None)

    def exhibit(self, result: Result) -> Exhibit:
        return shared_exhibit(self.dossier.exhibits, result.keys)

    def provenance(self, exhibit: Exhibit, most: int = 300) -> str:
        """Such as "Exhibit JM/4. Source: the noticeboard. Received 2024-03-04."; or empty."""
        # A source is mostly a person, and one who is no candidate has no pseudonym.
        source = "withheld" if self.hide.labels else clip(exhibit.source, most).rstrip(".")
        parts = (
            exhibit.number and f"Exhibit {self.writing(exhibit.number)}.",
            exhibit.source and f"Source: {fenced(source)}.",
            exhibit.received and f"Received {exhibit.received}.",
        )
        return " ".join(filter(None, parts))

    def numbered(self, id: str, exhibit: Exhibit, most: int = 70) -> str:
        """A writing's id for a table's cell, with its exhibit number."""
        number = f" (exhibit {self.writing(exhibit.number)})" if exhibit.number else ""
        return clip(self.writing(id), most) + number

    def stated(self, field: str) -> str:
        """A field of the examiner's statement, fit to print; empty if they left it so."""
        return self.hide.text(self.dossier.statement.get(field, ""))

    def leading(self, most: int) -> list[Result]:
        """Up to `most` results: those that the examiner picked out, then the strongest."""
        if len(self.results) <= most:
            return self.results
        chosen = {pin.writing for pin in self.dossier.pins}

        def interest(result: Result) -> tuple[float, ...]:
            best = result.candidates[0].log10_lr if result.candidates else None
            return (
                bool(self.difference(result)),
                result.id in chosen,
                self.conclusion(result) is not None,
                not (self.is_account(result) and len(result.keys) == 1),  # it repeats its text
                result.finding == "supports",
                self.is_account(result),
                float("-inf") if best is None else best,
            )

        return sorted(self.results, key=interest, reverse=True)[:most]

    @cached_property
    def featured(self) -> list[Result]:
        """The results that are set out in full."""
        return self.leading(MOST_FEATURED)

    @cached_property
    def verbatim(self) -> list[int]:
        """The keys of the questioned texts that are printed as they were read."""
        if len(self.questioned) <= _MOST_TEXTS:
            return list(self.questioned)
        pinned = {pin.writing for pin in self.dossier.pins}
        picked = (r for r in self.results if r.id in pinned or self.conclusion(r))
        keys = (key for r in (*self.featured, *picked) for key in r.keys[:_MOST_OF_AN_ACCOUNT])
        return sorted(list(dict.fromkeys(keys))[:_MOST_TEXTS])

    @cached_property
    def _accounts(self) -> set[int]:
        return {id(result) for result in self.analysis.accounts}

    def is_account(self, result: Result) -> bool:
        return id(result) in self._accounts

    def title(self, result: Result) -> str:
        number = self.exhibit(result).number
        exhibit = f" (exhibit {self.writing(number)})" if number else ""
        return self.subject(result.id, self.is_account(result)) + exhibit

    def subject(self, name: str, is_account: bool) -> str:
        return f"{'Account' if is_account else 'Text'} “{self.writing(name)}”"

    def name(self, author: str) -> str:
        """An author's name or pseudonym, fit to print."""
        return fenced(clip(self.hide.name(author), 60))

    def writing(self, id: str) -> str:
        """A writing's id, fit to print, with any name in it hidden if that was asked for."""
        return fenced(clip(self.hide.file_name(id), 70))


def moment(date: str) -> datetime:
    """The time in UTC that an ISO 8601 date of the case stands for."""
    try:
        parsed = datetime.fromisoformat(date)
    except ValueError:
        raise PenmarkError(
            f"The case holds {date!r} where a date should be. Check the case's integrity."
        ) from None
    return parsed.astimezone(UTC) if parsed.tzinfo else parsed


def dated(date: str) -> str:
    """A date and time for print. It is in figures, so that no locale changes it."""
    return f"{moment(date):%Y-%m-%d %H:%M} UTC"
