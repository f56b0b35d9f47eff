"""The record that lets the other side check the work."""

from collections.abc import Iterator

from analysis.prose import listing
from forensics_app.report import blocks
from forensics_app.report.blocks import Block
from forensics_app.report.brief import Brief, dated
from forensics_app.report.dossier import Search
from forensics_app.report.printable import clip, fenced


def runs(brief: Brief) -> Iterator[Block]:
    yield blocks.heading("Every analysis run on the case")
    yield blocks.paragraph(
        "The case records each analysis, whatever it found. The figures under each finding count "
        "the questioned texts that got it.",
        leads=True,
    )
    yield blocks.table(
        [
            ("No.", 0, "right"),
            ("Date", 0, "left"),
            ("Method", 0, "left"),
            ("Candidates", 0, "right"),
            ("Supports", 0, "right"),
            ("None", 0, "right"),
            ("Inconclusive", 0, "right"),
            ("Named", 1, "left"),
        ],
        (
            [
                str(run.number),
                dated(run.date),
                [("strong", f"{run.method}\n(reported)")] if run.reported else run.method,
                *(f"{n:,}" for n in (run.candidates, run.supports, run.none, run.inconclusive)),
                listing(sorted(map(brief.name, run.named)), 4) or "nobody",
            ]
            for run in brief.dossier.runs
        ),
    )
    for title, outcome in brief.dossier.withheld_runs:
        # Those whom it named may have no pseudonym.
        found = "The log gives its outcome" if brief.hide.labels else f"It found {outcome}"
        yield blocks.caption(f"{title} was run too, and its record is withheld. {found}.")
    yield from _searches(brief)


def _searches(brief: Brief) -> Iterator[Block]:
    dossier = brief.dossier
    made: list[tuple[Search[object], str]] = [(s, "Linked texts") for s in dossier.link_searches]
    made += [(search, "Stray writings") for search in dossier.stray_searches]
    if made:
        yield blocks.table(
            [("No.", 0, "right"), ("Date", 0, "left"), ("Search", 0, "left"), ("Found", 1, "left")],
            (
                [str(search.number), dated(search.date), kind, brief.hide.sentence(search.outcome)]
                for search, kind in sorted(made, key=lambda one: one[0].number)
            ),
        )


def custody(brief: Brief) -> Iterator[Block]:
    dossier = brief.dossier
    which = "".join(f" --analysis {run.number}" for run in dossier.runs if run.reported)
    yield blocks.heading("Audit chain and software")
    yield blocks.paragraph(
        "Every change to the case is an entry in a log, and each entry’s hash covers the one "
        "before. The head below therefore fixes the whole history up to this report. With a copy "
        "of the case file, the first command shows whether that history or any original was "
        "altered. The second, run with the software below, repeats the analysis and compares the "
        "numbers.",
        leads=True,
    )
    yield blocks.facts(
        [
            ("Audit head", [("hash", dossier.audit_head)]),
            ("Entries", f"{dossier.audit_length:,}"),
            ("To check", [("hash", f"penmark check CASE --head {dossier.audit_head}")]),
            ("To repeat", [("hash", f"penmark reproduce CASE{which}")]),
            ("Method", brief.analysis.method),
            ("Model", brief.analysis.model),
            *dossier.software,
        ]
    )
    if dossier.withheld:
        yield blocks.label("Withheld from this copy of the case")
        yield blocks.table(
            [("What", 1.5, "left"), ("Reason", 1, "left")],
            (
                [fenced(brief.hide.file_name(what)), clip(brief.hide.text(reason), 300)]
                for what, reason in dossier.withheld
            ),
        )
