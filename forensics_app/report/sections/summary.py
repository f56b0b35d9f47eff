"""The opening section, which a lawyer can read alone."""

from collections.abc import Iterator

from analysis.prose import count, listing
from analysis.record import Benchmark, Result, Validation
from forensics_app.report import aliases, blocks, comparability, error_rates, trials, wording
from forensics_app.report.blocks import Block
from forensics_app.report.context import ReportContext, dated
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
_LONGEST_ID = 26  # characters, of one that is quoted beside its error rates


def summary(context: ReportContext) -> Iterator[Block]:
    dossier = context.dossier
    yield blocks.facts(
        [
            ("Examiner", clip(dossier.examiner, 90)),
            ("Analysed", dated(dossier.analysed)),
            ("Candidates", _candidates(context)),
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
    asked = question(context)
    rest = " (In full under The material.)" if len(asked) > MOST_QUESTION else ""
    yield from blocks.paragraphs(clip(asked, MOST_QUESTION) + rest, "The question.")
    yield from conclusions.overall(context)
    yield from _findings(context)
    for warning in _warnings(context):
        yield blocks.paragraph([("strong", warning)])
    yield blocks.label("What a computed finding says, and does not")
    population = context.hide.sentence(context.analysis.population).rstrip(".")
    yield blocks.paragraph(
        "It compares two propositions, for each text and candidate. (1) The candidate wrote it. "
        f"(2) Someone else wrote it, represented here by {population}."
    )
    yield blocks.paragraph(
        "It weighs the wording alone. It is not the probability that anyone wrote the text, "
        "and it must be weighed with the other evidence in the case. The writer may be none of the "
        "candidates, and a style can be disguised or imitated. “Inconclusive” clears nobody. "
        f"{NO_THREATS} See Limitations."
    )
    yield from _errors(context)


def question(context: ReportContext) -> str:
    texts = "text" if len(context.analysis.texts) == 1 else "texts"
    if len(context.analysis.writers) == 1:
        standard = f"Did the candidate write the questioned {texts}?"
    else:
        standard = f"Which of the candidates, if any, wrote the questioned {texts}?"
    return context.hide.text(context.dossier.question.strip()) or standard


def _warnings(context: ReportContext) -> Iterator[str]:
    if doubtful := sum(bool(one.doubts) for one in context.dossier.conclusions):
        yield (
            f"The examiner has yet to confirm {count(doubtful, 'conclusion')} for this analysis: "
            f"see {conclusions.TITLE}."
        )
    if missing := wording.not_excluded(context.analysis, context.name):
        yield missing
    if (found := context.analysis.comparability) and (doubt := comparability.in_doubt(found)):
        named = [r for r in context.results if r.author and context.in_doubt(r)]
        among = f", including {len(named):,} for which a candidate is named" if named else ""
        yield f"{doubt.removesuffix('.')}{among}: see Comparability."
    yield from aliases.in_summary(context)
    if disputed := contradicted(context):
        yield f"Another method contradicts {count(disputed, 'finding')}: see Second opinions."
    if strays := strays_analysed(context):
        writings = count(strays, "known writing")
        yield f"The analysis used {writings} that may be someone else’s: see Stray writings."


def _candidates(context: ReportContext) -> str:
    names = sorted(clip(context.name(writer.name), 30) for writer in context.analysis.writers)
    many = len(names) > _MOST_NAMES
    listed = f"{len(names):,}: see The material" if many else listing(names, _MOST_NAMES)
    return listed + (" (pseudonyms)" if context.hide.labels else "")


def _findings(context: ReportContext) -> Iterator[Block]:
    concluded = any(map(context.conclusion, context.results))
    if not context.results:
        yield blocks.paragraph("No questioned text was analysed.")
        return
    if not concluded:
        which = " on any one text" if context.dossier.conclusions else ""
        yield blocks.paragraph(
            f"The examiner has recorded no conclusion of their own{which}. What follows was "
            "computed by Penmark, the software that the examiner used.",
            leads=True,
        )
    if len(context.results) <= _MOST_PANELS:
        for result in context.results:
            meaning = _meaning(context, result)
            if concluded:
                about: blocks.Cell = [
                    ("strong", _named(context, result)),
                    ("plain", _about(context, result)),
                ]
                yield blocks.paragraph(about, leads=True)
                yield conclusions.beside(context, result, meaning)
            else:
                yield finding(context, result, meaning)
    else:
        groups = ("questioned text", context.analysis.texts), ("account", context.analysis.accounts)
        for noun, results in groups:
            if results:
                total = count(len(results), noun)
                said = f": {wording.tally(results)}"
                if unrated := sum(not wording.rated(result) for result in results):
                    said += f" ({unrated:,} with no ratio at all)"
                yield blocks.paragraph([("strong", f"Computed for {total}"), ("plain", f"{said}.")])
        if differing := sum(bool(context.difference(result)) for result in context.results):
            said = f"The examiner differs from {count(differing, 'computed finding')}."
            yield blocks.paragraph([("strong", said)], leads=True)
        shown = context.leading(_MOST_ROWS)
        yield conclusions.overview(context, shown) if concluded else overview(context, shown, 40)
        if len(context.results) > _MOST_ROWS:
            yield blocks.caption(
                f"These are {_MOST_ROWS} leading findings only: see Computed findings."
            )


def finding(context: ReportContext, result: Result, body: str, titled: bool = True) -> Block:
    """The panel that states one computed finding."""
    about = (_named(context, result) if titled else "Computed finding") + _about(context, result)
    return blocks.panel("finding", about, wording.headline(result, context.name), body)


def _named(context: ReportContext, result: Result) -> str:
    return context.subject(result.id, context.is_account(result))


def _about(context: ReportContext, result: Result) -> str:
    """A text's size and where it came from, to follow its name."""
    texts = f" in {count(len(result.keys), 'text')}" if context.is_account(result) else ""
    pictured = all(key in context.dossier.transcripts for key in result.keys)
    typed = f", typed from {'pictures' if result.keys[1:] else 'a picture'}" if pictured else ""
    provenance = context.provenance(context.exhibit(result), 120)
    return f", {count(result.words, 'word')}{texts}{typed}. {provenance}".strip()


def _meaning(context: ReportContext, result: Result) -> str:
    if result.author is None:
        return context.hide.sentence(result.reason)
    name = context.name(result.author)
    return wording.ratio_in_words(name, wording.named_ratio(result), context.analysis)


def overview(context: ReportContext, results: list[Result], longest: int = 70) -> Block:
    """A table with one line for each finding. It names nobody who merely ranked first."""
    rows = []
    for result in results:
        kind = " (account)" if context.is_account(result) else ""
        rows.append(
            [
                context.numbered(result.id, context.exhibit(result), longest) + kind,
                f"{result.words:,}",
                clip(wording.short_finding(result, context.name), longest),
                wording.strength(wording.named_ratio(result)) if result.author else "–",
            ]
        )
    return blocks.table(
        [
            ("Questioned", 1, "left"),
            ("Words\nscored", 0, "right"),
            ("Computed finding", 1, "left"),
            ("Strength\n(likelihood ratio)", 0, "left"),
        ],
        rows,
    )


def _false_naming(own: Validation) -> float:
    worst = trials.false_naming(own)
    return worst.share if worst else 0


def _errors(context: ReportContext) -> Iterator[Block]:
    analysis = context.analysis
    yield blocks.label("How often the method is wrong on such material")
    if strata := error_rates.strata(analysis):
        yield blocks.paragraph(
            "It was tested on outside writings with known answers, in conditions like these. "
            "Outsiders are writers who were not among the candidates. A limit is the top of the "
            f"95% interval.{error_rates.language(analysis)}{_several(context)}",
            leads=True,
        )
        yield blocks.bullets(_stratum(context, *one) for one in strata[:_MOST_STRATA])
        if rest := sum(len(results) for _, results in strata[_MOST_STRATA:]):
            yield blocks.caption(
                f"For the conditions of {count(rest, 'more finding')}, see Validation."
            )
    else:
        tone: blocks.Style = "plain" if analysis.benchmarks else "strong"
        yield blocks.paragraph([(tone, error_rates.in_words(analysis))])
    yield blocks.paragraph(_trials(context))


def _several(context: ReportContext) -> str:
    """A rate for one text understates the risk in a name that is picked from many findings."""
    judged = [result for result in context.results if wording.rated(result)]
    if len(judged) < 2 or not any(result.author for result in judged):
        return ""
    return (
        f" Each rate is for one finding: among the {len(judged):,} with a ratio here, a wrong name"
        " somewhere is more likely."
    )


def _by_name(context: ReportContext, results: list[Result]) -> str:
    """The findings' names, or nothing if they are too many or too long for the summary."""
    ids = [f"“{context.writing(result.id)}”" for result in results[:3]]
    return listing(ids) if len(ids) <= 2 and max(map(len, ids)) <= _LONGEST_ID else ""


def _stratum(context: ReportContext, benchmark: Benchmark, results: list[Result]) -> blocks.Cell:
    which = _by_name(context, results) or count(len(results), "finding")
    return [
        ("strong", benchmark.material),
        ("plain", f" ({which}). {error_rates.rates(benchmark)}"),
    ]


def _trials(context: ReportContext) -> str:
    analysis = context.analysis
    lengths = {result.validated_at for result in context.results}
    nearest = [v for v in analysis.validation if v.words in lengths] or analysis.validation
    if not nearest:
        return context.hide.sentence(wording.not_validated(analysis))
    worst = max(nearest, key=_false_naming)
    said = f"{wording.TRIALS_FLATTER} On {worst.words:,}-word pieces"
    if _false_naming(worst) > min(map(_false_naming, nearest)):
        said += ", the worst length that applies,"
    said += f" it named the wrong candidate in {wording.rate_in_words(worst.wrong_named)}"
    if worst.outsider_named is not None:
        innocent = wording.rate_in_words(worst.outsider_named)
        said += f", and with the writer taken out, an innocent one in {innocent}"
    if any(result.finding == "none" for result in context.results):
        said += f". It pointed away from the writer in {wording.rate_in_words(worst.false_none)}"
    if unlike := [result for result in analysis.texts if result.validated_at is None]:
        which = _by_name(context, unlike) or f"{len(unlike):,} of the questioned texts"
        said += f". These trials do not cover {which}"
    return said + "."
