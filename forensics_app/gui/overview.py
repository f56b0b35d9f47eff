"""What all the views need to know of a case, read in one go after each change."""

import os
from dataclasses import dataclass

from forensics_app.case import audit, exhibits, facts, pinned_searches, results, writings
from forensics_app.case.file import Case
from forensics_app.verbs import undoing, withholding
from forensics_app.verbs.analysing import Analysed


@dataclass(frozen=True)
class Overview:
    """The case's details, counts and annotations, with the analysis that is being shown."""

    details: facts.Details
    head: audit.Entry
    counts: dict[writings.Role, int]
    withdrawn: int
    authors: list[writings.Author]
    runs: list[results.Run]
    analysed: Analysed | None  # the analysis on show
    undo: undoing.Step | None
    redo: undoing.Step | None
    pins: list[facts.Pin]
    searches: list[pinned_searches.PinnedSearch]
    notes: list[facts.Note]
    exhibits: dict[int, exhibits.Exhibit]  # by writing
    read_only: bool
    withheld: list[str]  # what a disclosure copy lacks, as sentences

    @property
    def candidates(self) -> list[writings.Author]:
        return [author for author in self.authors if author.role == "known"]

    @property
    def lacking(self) -> str:
        """What must be added before an analysis, as a sentence; empty if nothing."""
        if not self.candidates:
            return "Add known writings by the people who may have written the text."
        if not self.counts["questioned"]:
            return "Add or paste the questioned text, whose writer is in doubt."
        return ""

    @property
    def showing_earlier(self) -> bool:
        """Whether the case has a later analysis than the one that is being shown."""
        shown = self.analysed.run.key if self.analysed else 0
        return any(
            r.kind == results.ANALYSIS and r.key > shown and not r.withheld for r in self.runs
        )


def read(case: Case, number: int | None = None, held: Overview | None = None) -> Overview:
    """Read the overview, with analysis `number` or else the latest.

    Parts of the previous overview, `held`, are reused where they cannot have changed.
    """
    with case.reading():
        run = results.latest(case) if number is None else results.find(case, number)
        analysed, shown, head = None, held.analysed if held else None, audit.head(case)
        if run:
            kept = shown.analysis if shown and shown.run.sha256 == run.sha256 else None
            analysed = Analysed(run, kept or results.analysis(case, run))
        if held and head.action == "analyse" and head.previous == held.head.hash:
            counts, withdrawn, authors = held.counts, held.withdrawn, held.authors
        else:
            counts, authors = writings.counts(case), writings.authors(case)
            withdrawn = len(writings.keys(case, writings.Query(withdrawn=True)))
        return Overview(
            facts.details(case),
            head,
            counts,
            withdrawn,
            authors,
            results.runs(case),
            analysed,
            *undoing.next_steps(case),
            facts.pins(case),
            pinned_searches.current(case),
            facts.notes(case),
            exhibits.every(case),
            # A change needs the folder too, for its journal.
            not all(os.access(place, os.W_OK) for place in (case.path, case.path.parent)),
            withholding.sentences(case),
        )
