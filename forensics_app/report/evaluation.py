"""The evaluation of a method on a lab's labelled writings, as a PDF."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import astuple

from analysis.evaluation.record import Evaluation, TopicFigures
from analysis.prose import listing
from forensics_app.report import blocks, plots, trials, wording
from forensics_app.report.blocks import Block
from forensics_app.report.printable import clip
from forensics_app.report.typesetting import typeset


def render_pdf(evaluation: Evaluation, facts: Sequence[tuple[str, str]], paper: str) -> bytes:
    """`facts` say what was evaluated, and with what."""
    sections = (_overall, _verification, _accuracy, _topics, _method)
    body = [blocks.facts(facts), *(block for section in sections for block in section(evaluation))]
    document = {"title": f"The {evaluation.method} method", "body": body}
    return typeset("evaluation.typ", document, paper)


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
    yield trials.table(overall)
    yield blocks.caption("Beneath each rate are its 95% interval and the number of texts.")
    yield trials.figure(overall, evaluation.authors)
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
    yield _accuracy_figure(evaluation)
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


def _accuracy_figure(evaluation: Evaluation) -> Block:
    sizes, lengths = evaluation.by_candidates, evaluation.by_length
    curves = {
        "A text": [row.per_text for row in sizes],
        "Account, joined": [row.account_joined for row in sizes],
        "Account, by votes": [row.account_by_votes for row in sizes],
    }
    drawn = [plots.accuracy("Candidates", [row.candidates for row in sizes], curves)]
    if lengths:
        curves = {"A text": [row.ranked_first.share for row in lengths]}
        drawn.append(plots.accuracy("Words", [row.words for row in lengths], curves))
    return blocks.figure(drawn, "How often the writer ranks first")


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
