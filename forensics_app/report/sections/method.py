"""The method, how to read its ratios, and what it cannot do."""

import json
from collections.abc import Iterator

import resources
from analysis.decision import verbal
from analysis.prose import count
from analysis.record import Analysis
from analysis.text.language import name_of
from forensics_app.report import blocks, error_rates, references
from forensics_app.report.blocks import Block
from forensics_app.report.context import ReportContext
from forensics_app.report.wording import interval

_BACKGROUNDS = resources.FOLDER / "report" / "backgrounds.json"  # by `Analysis.model`'s hash
_OWN_MODEL = (
    "This analysis used another background than Penmark’s own, and the case does not record who "
    "its writers were."
)
NO_THREATS = (
    "The method is untested on real threats: no test holds a real threat beside its writer’s "
    "other texts."
)
_LIMITATIONS = (
    f"{NO_THREATS} It was tested on writers’ everyday texts, and people may write "
    "differently when they threaten, hide or are under stress. How often it finds, or wrongly "
    "clears, the writer of a real threat is not known.",
    "A ratio compares two explanations of the wording. It does not say how probable it is that a "
    "candidate wrote the text: that depends on the other evidence, and is for the court.",
    "The writer may be none of the candidates. A finding for a candidate does not exclude someone "
    "who was not examined and who writes alike.",
    "A style can be disguised or imitated. Dictation, translation, editing, joint writing, "
    "autocorrection and text generators all change it, and the method cannot be relied on to "
    "notice.",
    "The known writings are taken to be by the people they are filed under. Quoted or copied words "
    "that were not set aside count as theirs.",
    "People write differently by medium, audience, subject and year. The less the known writings "
    "resemble the questioned text in these, the less a finding can be relied on.",
    "A short text carries little evidence. “Inconclusive” neither implicates nor clears anyone.",
)


def method(context: ReportContext) -> Iterator[Block]:
    yield blocks.heading("The method")
    for text in context.analysis.description.split("\n\n"):
        yield blocks.paragraph(" ".join(text.split()))
    if context.analysis.method == "default":
        yield blocks.paragraph(
            "This method is Penmark’s own, and has not been published or peer-reviewed. "
            f"{references.STAMATATOS.in_text} surveys such counts as signs of authorship, and "
            f"{references.MORRISON.in_text} explains how scores are turned into likelihood ratios."
        )
    yield from _background(context.analysis)


def _background(analysis: Analysis) -> Iterator[Block]:
    if "background population" not in analysis.population:
        return
    described = json.loads(_BACKGROUNDS.read_bytes())
    known = next((text for name, text in described.items() if name in analysis.model), _OWN_MODEL)
    yield blocks.label("The background population")
    yield blocks.paragraph(
        "The background shows how common a habit is among writers at large. Penmark holds only "
        f"figures about them, and none of their texts. {known}"
    )
    yield blocks.paragraph(
        "They were not chosen for this case, and are no random sample of any community. The less "
        "they resemble the people who could have written a questioned text, the less its ratio can "
        "be relied on."
    )


def scale(context: ReportContext) -> Iterator[Block]:
    analysis = context.analysis
    yield blocks.heading("The verbal scale and the rule for naming")
    yield blocks.paragraph(
        "A likelihood ratio says how many times more probable the writing is if the candidate "
        "wrote it than if someone else did. A ratio above 1 supports the candidate as the writer, "
        "and a ratio below 1 speaks against, on the same scale. The steps and their words are "
        "a convention, and add nothing to the figure: "
        f"{references.MARQUIS.in_text} discuss how such scales can be misread.",
        leads=True,
    )
    rows = []
    for step, (low, words) in enumerate(verbal.SCALE):
        if step + 1 < len(verbal.SCALE):
            high = verbal.SCALE[step + 1][0]
            lowest = f"1/{low:,}" if low > 1 else "1"
            rows.append([words.capitalize(), f"{low:,} to {high:,}", f"{lowest} to 1/{high:,}"])
        else:
            rows.append([words.capitalize(), f"above {low:,}", f"below 1/{low:,}"])
    yield blocks.table([("Support", 1, "left"), ("For", 1, "left"), ("Against", 1, "left")], rows)
    yield blocks.paragraph(
        [("strong", "The rule. "), ("plain", context.hide.sentence(analysis.rule))]
    )
    yield blocks.paragraph(
        [
            ("strong", "The bounds. "),
            (
                "plain",
                f"No ratio is reported below {verbal.ratio(analysis.lower_bound)} or above "
                f"{verbal.ratio(analysis.upper_bound)}, however clear the text may seem, because "
                "the tests behind the method cannot carry more. The way of setting such bounds is "
                f"that of {references.VERGEER.in_text}.",
            ),
        ]
    )


def limitations(context: ReportContext) -> Iterator[Block]:
    yield blocks.heading("Limitations")
    every = *_LIMITATIONS, *_of_this_method(context.analysis), *_of_this_case(context)
    yield from map(blocks.paragraph, every)


def literature(context: ReportContext) -> Iterator[Block]:
    yield blocks.heading("References")
    dossier = context.dossier
    cited = references.cited(
        context.analysis, *dossier.second_opinions, habits=bool(dossier.habits)
    )
    yield from map(blocks.paragraph, cited)


def _of_this_method(analysis: Analysis) -> Iterator[str]:
    if (imitation := analysis.imitation) and imitation.trials:
        yield (
            f"An imitator can get an innocent person named. Of {count(imitation.trials, 'note')} "
            "that a language model wrote to imitate a writer of Penmark’s fictional sample case, "
            f"{imitation.hits:,} got that writer named (95% interval {interval(imitation)}). A "
            "person who knows the writer well may do better."
        )
    else:
        yield (
            "An imitator can get an innocent person named. How often is not on record for this "
            "method with this background."
        )
    if analysis.comparability:  # a record without it is of 0.1.0, which did not look for such prose
        yield (
            "A text that resembles a language model’s prose neither names nor clears anyone. The "
            "likeness does not show that a model wrote it, and a model’s prose can go unnoticed."
        )
    if not analysis.benchmarks:
        yield error_rates.NONE_ON_RECORD


def _of_this_case(context: ReportContext) -> Iterator[str]:
    analysis = context.analysis
    if not analysis.reference_writers:
        yield (
            "This case has no reference writers from the candidates’ own community. A habit that "
            "is rare among the others compared here may be common in a candidate’s dialect, "
            "family or trade."
        )
    if len(analysis.writers) == 1:
        yield "There is one candidate, so ranking first means nothing. Only the ratio counts."
    elif analysis.writers:
        words = sorted(writer.words for writer in analysis.writers)
        yield (
            f"The candidates have from {words[0]:,} to {count(words[-1], 'word')} of known writing "
            "each. A habit that is missing from a sample may still be the writer’s."
        )
    if analysis.language != "en":
        yield (
            f"The known writings appear to be in another language ({name_of(analysis.language)}). "
            "Rates measured on English writing may not hold for them."
        )
    if context.dossier.transcripts:
        yield (
            "A transcript may hold its transcriber’s errors, which would count as the writer’s. "
            "The error rates on outside writings are for texts that their writers typed."
        )
    if not analysis.validation:
        yield "The method could not be tried on this case’s own writings."
    if context.dossier.stale:
        yield "The case has changed since this analysis. The findings take no account of that."
