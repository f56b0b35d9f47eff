"""The first page, which a lawyer can read alone."""

from collections.abc import Iterator

from analysis.record import Result, Validation
from forensics_app.report import blocks, outside, wording
from forensics_app.report.blocks import Block
from forensics_app.report.brief import Brief, dated
from forensics_app.report.printable import clip
from forensics_app.report.sections.opinions import contradicted
from forensics_app.report.sections.searches import strays_analysed
from forensics_app.report.wording import count

MOST_QUESTION = 420  # characters; a longer one is given whole with the material
_MOST_PANELS = 3
_MOST_ROWS = 5
_MOST_NAMES = 10


def summary(brief: Brief) -> Iterator[Block]:
    dossier = brief.dossier
    yield blocks.facts(
        [
            ("Examiner", clip(dossier.examiner, 90)),
            ("Analysed", dated(dossier.analysed)),
            ("Candidates", _candidates(brief)),
        ]
    )
    if dossier.stale:
        yield blocks.panel(
            "warning",
            "",
            "The case has changed since this analysis.",
            "These findings are for the material as it stood then. Analyse again to update them.",
        )
    yield blocks.label("The question")
    asked = question(brief)
    rest = " (In full under The material.)" if len(asked) > MOST_QUESTION else ""
    yield blocks.paragraph(clip(asked, MOST_QUESTION) + rest)
    yield blocks.label("The two propositions compared, for each text and candidate")
    population = brief.hide.sentence(brief.analysis.population).rstrip(".")
    yield blocks.bullets(
        ["The candidate wrote it.", f"Someone else wrote it, represented here by {population}."]
    )
    yield from _findings(brief)
    for warning in _warnings(brief):
        yield blocks.paragraph([("strong", warning)])
    yield from _errors(brief)
    yield blocks.label("What a finding does not say")
    yield blocks.paragraph(
        "A finding weighs the wording alone. It is not the probability that anyone wrote the text, "
        "and it must be weighed with the other evidence in the case. The writer may be none of the "
        "candidates, and a style can be disguised or imitated: see Limitations."
    )


def question(brief: Brief) -> str:
    texts = "text" if len(brief.analysis.texts) == 1 else "texts"
    if len(brief.analysis.writers) == 1:
        standard = f"Did the candidate write the questioned {texts}?"
    else:
        standard = f"Which of the candidates, if any, wrote the questioned {texts}?"
    return brief.hide.text(brief.dossier.question.strip()) or standard


def _warnings(brief: Brief) -> Iterator[str]:
    if missing := wording.not_compared(brief.results):
        names = wording.listing(sorted(map(brief.name, missing)), 3)
        yield f"{names} could not be compared, and no finding excludes them: see Findings."
    if disputed := contradicted(brief):
        yield f"Another method contradicts {count(disputed, 'finding')}: see Second opinions."
    if strays := strays_analysed(brief):
        writings = count(strays, "known writing")
        yield f"The analysis used {writings} that may be someone else’s: see Stray writings."


def _candidates(brief: Brief) -> str:
    names = sorted(clip(brief.name(writer.name), 30) for writer in brief.analysis.writers)
    many = len(names) > _MOST_NAMES
    listed = f"{len(names):,}: see The material" if many else wording.listing(names, _MOST_NAMES)
    return listed + (" (pseudonyms)" if brief.hide.labels else "")


def _findings(brief: Brief) -> Iterator[Block]:
    yield blocks.label("The finding" if len(brief.results) == 1 else "The findings")
    if not brief.results:
        yield blocks.paragraph("No questioned text was analysed.")
    elif len(brief.results) <= _MOST_PANELS:
        for result in brief.results:
            yield finding(brief, result, _meaning(brief, result))
    else:
        groups = ("questioned text", brief.analysis.texts), ("account", brief.analysis.accounts)
        for noun, results in groups:
            if results:
                total = count(len(results), noun)
                yield blocks.paragraph(
                    [("strong", total), ("plain", f": {wording.tally(results)}.")]
                )
        yield overview(brief, brief.leading(_MOST_ROWS), longest=32)
        if len(brief.results) > _MOST_ROWS:
            yield blocks.caption(f"These are {_MOST_ROWS} leading findings only: see Findings.")


def finding(brief: Brief, result: Result, body: str, titled: bool = True) -> Block:
    about = count(result.words, "word")
    about = f"{brief.title(result)}, {about}" if titled else about
    if brief.is_account(result):
        about += f" in {count(len(result.keys), 'text')}"
    return blocks.panel("finding", about, wording.headline(result, brief.name), body)


def _meaning(brief: Brief, result: Result) -> str:
    named = next((c for c in result.candidates if c.author == result.author), None)
    if named is None:
        return clip(brief.hide.sentence(result.reason), 320)
    return wording.ratio_in_words(brief.name(named.author), named.log10_lr, brief.analysis)


def overview(brief: Brief, results: list[Result], longest: int = 70) -> Block:
    """One line a finding. It names no candidate who merely ranked first."""
    rows = []
    for result in results:
        named = next((c for c in result.candidates if c.author == result.author), None)
        kind = " (account)" if brief.is_account(result) else ""
        rows.append(
            [
                clip(brief.writing(result.id), longest) + kind,
                f"{result.words:,}",
                clip(wording.short_finding(result, brief.name), longest),
                wording.strength(named.log10_lr) if named else "–",
            ]
        )
    return blocks.table(
        [
            ("Questioned", 1, "left"),
            ("Words", 0, "right"),
            ("Finding", 1, "left"),
            ("Strength (likelihood ratio)", 0, "left"),
        ],
        rows,
    )


def _false_naming(trials: Validation) -> float:
    rates = trials.wrong_named, trials.outsider_named
    return max((rate.share for rate in rates if rate and rate.trials), default=0)


def _errors(brief: Brief) -> Iterator[Block]:
    analysis = brief.analysis
    yield blocks.label("How often the method is wrong on such material")
    lengths = {result.validated_at for result in brief.results}
    nearest = [v for v in analysis.validation if v.words in lengths] or analysis.validation
    if nearest:
        trials = max(nearest, key=_false_naming)
        worst = (
            " Of the lengths that apply here, this one named the wrong person most."
            if _false_naming(trials) > min(map(_false_naming, nearest))
            else ""
        )
        yield blocks.paragraph(
            f"It was tried on {trials.words:,}-word pieces of the candidates’ own writings, "
            f"whose writers are known. Such trials flatter the method.{worst}"
        )
        yield blocks.bullets(wording.error_rates(trials))
        if unlike := sum(result.validated_at is None for result in analysis.texts):
            yield blocks.paragraph(
                f"These trials do not cover {unlike:,} of the questioned texts, for which no ratio "
                "can be given or whose form is unlike the pieces tried."
            )
    else:
        yield blocks.paragraph([("strong", brief.hide.sentence(wording.not_validated(analysis)))])
    yield blocks.paragraph(f"{outside.in_words(analysis)} No benchmark holds real threats.")
