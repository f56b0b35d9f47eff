"""The opening section, which a lawyer can read alone."""

from collections.abc import Iterator

from analysis.prose import count, listing
from analysis.record import Benchmark, Result, Validation
from forensics_app.report import blocks, comparability, outside, wording
from forensics_app.report.blocks import Block
from forensics_app.report.brief import Brief, dated
from forensics_app.report.printable import clip
from forensics_app.report.sections import conclusions
from forensics_app.report.sections.method import NO_THREATS
from forensics_app.report.sections.opinions import contradicted
from forensics_app.report.sections.searches import strays_analysed

MOST_QUESTION = 420  # characters; a longer one is given whole with the material
_MOST_PANELS = 3
_MOST_ROWS = 5
_MOST_NAMES = 10
_MOST_STRATA = 3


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
    yield blocks.heading("Summary")
    asked = question(brief)
    rest = " (In full under The material.)" if len(asked) > MOST_QUESTION else ""
    yield from blocks.paragraphs(clip(asked, MOST_QUESTION) + rest, "The question.")
    yield from conclusions.overall(brief)
    yield from _findings(brief)
    for warning in _warnings(brief):
        yield blocks.paragraph([("strong", warning)])
    yield blocks.label("What a computed finding says, and does not")
    population = brief.hide.sentence(brief.analysis.population).rstrip(".")
    yield blocks.paragraph(
        "It compares two propositions, for each text and candidate. (1) The candidate wrote it. "
        f"(2) Someone else wrote it, represented here by {population}."
    )
    yield blocks.paragraph(
        "It weighs the wording alone. It is not the probability that anyone wrote the text, "
        "and it must be weighed with the other evidence in the case. The writer may be none of the "
        f"candidates, and a style can be disguised or imitated. {NO_THREATS} See Limitations."
    )
    yield from _errors(brief)


def question(brief: Brief) -> str:
    texts = "text" if len(brief.analysis.texts) == 1 else "texts"
    if len(brief.analysis.writers) == 1:
        standard = f"Did the candidate write the questioned {texts}?"
    else:
        standard = f"Which of the candidates, if any, wrote the questioned {texts}?"
    return brief.hide.text(brief.dossier.question.strip()) or standard


def _warnings(brief: Brief) -> Iterator[str]:
    if doubtful := sum(bool(one.doubts) for one in brief.dossier.conclusions):
        yield (
            f"The examiner has yet to confirm {count(doubtful, 'conclusion')} for this analysis: "
            f"see {conclusions.TITLE}."
        )
    if missing := wording.not_excluded(brief.analysis, brief.name):
        yield missing
    if (found := brief.analysis.comparability) and (doubt := comparability.in_doubt(found)):
        yield f"{doubt.removesuffix('.')}: see Comparability."
    if disputed := contradicted(brief):
        yield f"Another method contradicts {count(disputed, 'finding')}: see Second opinions."
    if strays := strays_analysed(brief):
        writings = count(strays, "known writing")
        yield f"The analysis used {writings} that may be someone else’s: see Stray writings."


def _candidates(brief: Brief) -> str:
    names = sorted(clip(brief.name(writer.name), 30) for writer in brief.analysis.writers)
    many = len(names) > _MOST_NAMES
    listed = f"{len(names):,}: see The material" if many else listing(names, _MOST_NAMES)
    return listed + (" (pseudonyms)" if brief.hide.labels else "")


def _findings(brief: Brief) -> Iterator[Block]:
    concluded = any(map(brief.conclusion, brief.results))
    if not brief.results:
        yield blocks.paragraph("No questioned text was analysed.")
        return
    if not concluded:
        which = " on any one text" if brief.dossier.conclusions else ""
        yield blocks.paragraph(
            f"The examiner has recorded no conclusion of their own{which}. What follows was "
            "computed by Penmark, the software that the examiner used.",
            leads=True,
        )
    if len(brief.results) <= _MOST_PANELS:
        for result in brief.results:
            meaning = _meaning(brief, result)
            if concluded:
                about: blocks.Cell = [
                    ("strong", _named(brief, result)),
                    ("plain", _about(brief, result)),
                ]
                yield blocks.paragraph(about, leads=True)
                yield conclusions.beside(brief, result, meaning)
            else:
                yield finding(brief, result, meaning)
    else:
        groups = ("questioned text", brief.analysis.texts), ("account", brief.analysis.accounts)
        for noun, results in groups:
            if results:
                total = count(len(results), noun)
                yield blocks.paragraph(
                    [("strong", f"Computed for {total}"), ("plain", f": {wording.tally(results)}.")]
                )
        if differing := sum(bool(brief.difference(result)) for result in brief.results):
            said = f"The examiner differs from {count(differing, 'computed finding')}."
            yield blocks.paragraph([("strong", said)], leads=True)
        shown = brief.leading(_MOST_ROWS)
        yield conclusions.overview(brief, shown) if concluded else overview(brief, shown, 40)
        if len(brief.results) > _MOST_ROWS:
            yield blocks.caption(
                f"These are {_MOST_ROWS} leading findings only: see Computed findings."
            )


def finding(brief: Brief, result: Result, body: str, titled: bool = True) -> Block:
    about = (_named(brief, result) if titled else "Computed finding") + _about(brief, result)
    return blocks.panel("finding", about, wording.headline(result, brief.name), body)


def _named(brief: Brief, result: Result) -> str:
    return brief.subject(result.id, brief.is_account(result))


def _about(brief: Brief, result: Result) -> str:
    """Its size and where it came from, to follow its name."""
    texts = f" in {count(len(result.keys), 'text')}" if brief.is_account(result) else ""
    pictured = all(key in brief.dossier.transcripts for key in result.keys)
    typed = f", typed from {'pictures' if result.keys[1:] else 'a picture'}" if pictured else ""
    provenance = brief.provenance(brief.exhibit(result), 120)
    return f", {count(result.words, 'word')}{texts}{typed}. {provenance}".strip()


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
                brief.numbered(result.id, brief.exhibit(result), longest) + kind,
                f"{result.words:,}",
                clip(wording.short_finding(result, brief.name), longest),
                wording.strength(named.log10_lr) if named else "–",
            ]
        )
    return blocks.table(
        [
            ("Questioned", 1, "left"),
            ("Words", 0, "right"),
            ("Computed finding", 1, "left"),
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
    if strata := outside.strata(analysis):
        yield blocks.paragraph(
            "It was tested on outside writings with known answers, in conditions like these. "
            "Outsiders are writers who were not among the candidates. A limit is the top of the "
            f"95% interval.{outside.language(analysis)}",
            leads=True,
        )
        yield blocks.bullets(_stratum(brief, *one) for one in strata[:_MOST_STRATA])
        if rest := sum(len(results) for _, results in strata[_MOST_STRATA:]):
            yield blocks.caption(
                f"For the conditions of {count(rest, 'more finding')}, see Validation."
            )
    else:
        tone: blocks.Style = "plain" if analysis.benchmarks else "strong"
        yield blocks.paragraph([(tone, outside.in_words(analysis))])
    yield blocks.paragraph(_trials(brief))


def _stratum(brief: Brief, benchmark: Benchmark, results: list[Result]) -> blocks.Cell:
    ids = [f"“{clip(brief.writing(result.id), 32)}”" for result in results[:2]]
    which = listing(ids) if len(results) <= 2 else count(len(results), "finding")
    return [
        ("strong", benchmark.material),
        ("plain", f" ({which}). {outside.rates(benchmark)}"),
    ]


def _trials(brief: Brief) -> str:
    analysis = brief.analysis
    lengths = {result.validated_at for result in brief.results}
    nearest = [v for v in analysis.validation if v.words in lengths] or analysis.validation
    if not nearest:
        return brief.hide.sentence(wording.not_validated(analysis))
    trials = max(nearest, key=_false_naming)
    said = f"{wording.TRIALS_FLATTER} On {trials.words:,}-word pieces"
    if _false_naming(trials) > min(map(_false_naming, nearest)):
        said += ", the worst length that applies,"
    said += f" it named the wrong candidate in {wording.rate_in_words(trials.wrong_named)}"
    if trials.outsider_named is not None:
        innocent = wording.rate_in_words(trials.outsider_named)
        said += f", and with the writer taken out, an innocent one in {innocent}"
    if any(result.finding == "none" for result in brief.results):
        said += f". It pointed away from the writer in {wording.rate_in_words(trials.false_none)}"
    if unlike := sum(result.validated_at is None for result in analysis.texts):
        said += f". These trials do not cover {unlike:,} of the questioned texts"
    return said + "."
