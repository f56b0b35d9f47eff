"""An evaluation as a PDF."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import astuple

import typst

import resources
from analysis.errors import PenmarkError
from analysis.evaluation.record import Evaluation, TopicFigures
from analysis.prose import listing
from forensics_app.report import blocks, figures, fonts, wording
from forensics_app.report.blocks import Block
from forensics_app.report.evaluation_charts import accuracy_curves
from forensics_app.report.pdf import PAPERS, as_json, shipped_fonts
from forensics_app.report.printable import clip

_TEMPLATE = resources.FOLDER / "report" / "evaluation.typ"


def render_pdf(evaluation: Evaluation, facts: Sequence[tuple[str, str]], paper: str) -> bytes:
    """`facts` say what was evaluated, and with what."""
    sections = (_overall, _verification, _accuracy, _topics, _method)
    report = {
        "title": f"The {evaluation.method} method",
        "paper": PAPERS[paper],
        "fonts": [*fonts.FAMILIES, fonts.LAST_RESORT],
        "body": [blocks.facts(facts), *(b for section in sections for b in section(evaluation))],
    }
    try:
        inputs = {"report": as_json(report)}
        return typst.compile(_TEMPLATE, font_paths=shipped_fonts(), sys_inputs=inputs)
    except typst.TypstError as error:
        raise PenmarkError(
            f"The evaluation could not be typeset: {error.message}. Reinstall Penmark."
        ) from error


def _table(headings: Sequence[str], rows: Iterable[Sequence[str]]) -> Block:
    first, *others = headings
    return blocks.table([(first, 1, "left"), *((other, 1, "right") for other in others)], rows)


def _overall(evaluation: Evaluation) -> Iterator[Block]:
    overall, left_out = evaluation.overall, evaluation.left_out
    yield blocks.heading("Results")
    yield blocks.paragraph(
        f"The method was fitted on {evaluation.fitted_texts:,} texts by {evaluation.authors:,}"
        f" authors, and judged {evaluation.held_out_texts:,} others of theirs, with a median length"
        f" of {overall.words:,} words. The rates hold for material like this. They flatter the"
        " method wherever a questioned text differs from the known writings more than these do."
        + (f" Left out, with too little text: {listing(left_out)}." if left_out else "")
    )
    rates = {
        "The writer ranks first": overall.ranked_first,
        "The writer is named": overall.named,
        "Error: someone else is named": overall.wrong_named,
        "Error: the finding is “none of them”": overall.false_none,
        "Error: someone is named for an outsider’s text": overall.outsider_named,
    }
    rows = [
        (
            name,
            wording.percent(rate.share),
            wording.interval(rate),
            f"{rate.hits:,} of {rate.trials:,}",
        )
        for name, rate in rates.items()
        if rate
    ]
    rows.append(
        ("Cllr", f"{overall.cllr:.2f}", f"{overall.cllr_low:.2f} to {overall.cllr_high:.2f}", "")
    )
    columns: list[blocks.Column] = [
        (name, 0, "right") for name in ("Value", "95% interval", "Texts")
    ]
    yield blocks.table([("Outcome", 1, "left"), *columns], rows)
    yield figures.validation(overall, evaluation.authors)
    yield blocks.caption(
        "The Tippett plot, and the cumulative rank curve. Cllr is 0 for perfect ratios, and 1 for"
        " ratios that tell nothing. Outsiders were judged against half of the authors at a time."
    )


def _verification(evaluation: Evaluation) -> Iterator[Block]:
    yield blocks.heading("Verification")
    yield blocks.paragraph(
        "Each author’s held-out texts were set against as many by others, and a text was accepted"
        " if its ratio was above 1. In NOS the others are writers whom the fit never saw, which"
        " takes four authors; in NRS they are any of the other authors. Figures are means over"
        " the authors."
    )
    measures = [
        f"{side}:\n{name}"
        for side in ("Theirs", "Others’")
        for name in ("precision", "recall", "F")
    ]
    yield _table(
        ("Negatives", *measures, "Accuracy"),
        (
            (
                row.negatives,
                *map(_figure, (*astuple(row.positive), *astuple(row.negative), row.accuracy)),
            )
            for row in evaluation.verification
        ),
    )


def _accuracy(evaluation: Evaluation) -> Iterator[Block]:
    yield blocks.heading("By number of candidates, and by length")
    yield accuracy_curves(evaluation)
    yield blocks.caption(
        "An account is one author’s held-out texts. By votes, each text votes for the candidate"
        " that it ranks first; joined, they are judged as one text, as in a case. A tie is never"
        " counted as right. Smaller sets of candidates are drawn at random from the same fit."
    )
    yield _table(
        ("Candidates", "A text", "An account, by votes", "An account, joined"),
        (
            (f"{row.candidates:,}", *map(wording.percent, astuple(row)[1:]))
            for row in evaluation.by_candidates
        ),
    )
    if evaluation.by_length:
        yield _table(
            ("Cut to words", "Writer ranks first", "95% interval", "Texts", "Cllr"),
            (
                (
                    f"{row.words:,}",
                    wording.percent(rate.share),
                    wording.interval(rate),
                    f"{rate.trials:,}",
                    f"{row.cllr:.2f}",
                )
                for row in evaluation.by_length
                for rate in [row.ranked_first]
            ),
        )


def _topics(evaluation: Evaluation) -> Iterator[Block]:
    yield blocks.heading("Within and across topics")
    if not evaluation.by_topic:
        yield blocks.paragraph(
            "Not measured. It takes two topics, and two authors with enough text on one of them."
        )
        return
    yield blocks.paragraph(
        "The method was fitted on one topic, and tested on the same authors’ other texts. Each"
        " cell gives the mean F1 for single texts, and then for each author’s texts joined."
    )
    yield _table(
        ("Fitted on", "Authors", "On that topic", "On other topics"),
        (
            (clip(row.topic, 40), f"{row.authors:,}", _f1(row.within), _f1(row.across))
            for row in evaluation.by_topic
        ),
    )


def _method(evaluation: Evaluation) -> Iterator[Block]:
    yield blocks.heading("The method")
    yield from map(blocks.paragraph, evaluation.description.split("\n\n"))


def _figure(value: float) -> str:
    return f"{value:.3f}"


def _f1(tested: TopicFigures | None) -> str:
    return f"{tested.f1:.2f} and {tested.joined_f1:.2f}" if tested else "no texts"
