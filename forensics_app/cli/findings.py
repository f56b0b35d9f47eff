"""An analysis as a person reads it in a terminal."""

from collections.abc import Sequence

from analysis.decision import verbal
from analysis.evidence import chance
from analysis.evidence.labels import label
from analysis.prose import count, excerpt, listing
from analysis.record import Analysis, Candidate, Evidence, Phrase, Rate, Result
from forensics_app.cli.terminal import paragraph, say, table
from forensics_app.report import comparability, error_rates, unscored, wording, workings
from forensics_app.verbs.analysing import Analysed

CANDIDATES = 5
_PHRASES = 8


def show(analysed: Analysed, top: int | None = None) -> None:
    run, analysis = analysed.run, analysed.analysis
    candidates = count(len(analysis.writers), "candidate")
    say(f"Analysis {run.key}, by the {analysis.method} method, of {candidates}")
    if run.stale:
        say("STALE: the material has changed since this analysis.")
    if missing := wording.not_excluded(analysis):
        paragraph(missing)
    if analysis.comparability and (doubt := comparability.in_doubt(analysis.comparability)):
        paragraph(f"{doubt} `penmark comparability` says why.")
    for result in analysis.texts:
        _result("Text", result, top or CANDIDATES)
    for result in analysis.accounts:
        _result("Account", result, top or CANDIDATES)
    say()
    paragraph(
        "A ratio says how much more probable the text is if that candidate wrote it than if"
        f" someone else did. “Someone else” means {analysis.population}. {analysis.rule}"
    )
    say()
    _outside(analysis)
    say()
    _validation(analysis)


def explanation(analysis: Analysis, result: Result, evidence: Evidence, text: str) -> None:
    """Print the finding, then one candidate's ratio, phrases and steps."""
    paragraph(f"{result.id}: {wording.headline(result)}")
    for one in result.candidates:
        if one.author == evidence.author:
            paragraph(wording.ratio_in_words(one.author, one.log10_lr, analysis))
    say()
    _phrases(evidence.author, evidence.phrases)
    paragraph(chance.summary(evidence))
    if evidence.subject_words:
        say()
        paragraph(chance.SUBJECT_WORDS)
        _phrases(evidence.author, evidence.subject_words)
    if result.unscored:
        _unscored(result, text)
    say()
    _steps(analysis, result, evidence.author)


def _unscored(result: Result, text: str) -> None:
    say(f"\n{unscored.TITLE}")
    stretches = ((one, text[one.start : one.end]) for one in result.unscored)
    table(
        ("Start", "End", "Kind", "Words"),
        (
            (s.start, s.end, unscored.kind_of(s.kind, words), excerpt(words))
            for s, words in stretches
        ),
        "  ",
    )
    for kind in dict.fromkeys(one.kind for one in result.unscored):
        paragraph(f"{unscored.KINDS[kind]}: {unscored.MEANINGS[kind]}", "  ")


def _steps(analysis: Analysis, result: Result, author: str) -> None:
    if not (analysis.formula and result.workings):
        paragraph(workings.why_none(analysis))
    elif result.workings.author != author:
        paragraph(
            f"The steps to a ratio are kept only for {result.workings.author}, who ranks first."
        )
    else:
        say(workings.whose(result, result.workings))
        table(
            ("Step", "log10", "Reported"), workings.steps(analysis.formula, result.workings), "  "
        )
        paragraph(workings.KEY, "  ")


def _phrases(author: str, phrases: Sequence[Phrase]) -> None:
    table(
        (
            "Weight",
            "Phrase",
            "Kind",
            f"Uses by {author}",
            "In writings",
            "Other writers",
            "Background",
        ),
        (
            (
                wording.weight(p.weight),
                label(p.phrase),
                p.kind,
                p.known_count,
                p.known_documents,
                wording.out_of(p.other_users, p.other_writers),
                wording.background_share(p),
            )
            for p in phrases
        ),
    )


def _result(kind: str, result: Result, top: int) -> None:
    finding = {
        "supports": f"the evidence supports {result.author}",
        "none": f"the evidence points away from {wording.pointed_away_from(result)}",
        "inconclusive": "inconclusive",
    }[result.finding]
    say(f"\n{kind} {result.id} ({count(result.words, 'word')}): {finding}")
    paragraph(result.reason, "  ")
    if result.candidates:
        say()
        ranked = enumerate(result.candidates[:top], 1)
        rows = ((rank, one.author, *_strength(one)) for rank, one in ranked)
        table(("Rank", "Candidate", "Ratio", "Strength"), rows, "  ")
    if result.evidence and wording.rated(result):
        _evidence(result.evidence[0])


def _evidence(evidence: Evidence) -> None:
    for side, sign in (("For", 1), ("Against", -1)):
        quoted = dict.fromkeys(
            label(phrase.phrase)
            + f" ({wording.KINDS[phrase.kind].lower()})" * (phrase.kind != "habit")
            for phrase in evidence.phrases
            if phrase.weight * sign > 0
        )
        if quoted or sign > 0:
            said = ", ".join([*quoted][:_PHRASES]) or "no phrase is both recurrent and rare"
            paragraph(f"{side} {evidence.author}: {said}", "  ")
    if trials := evidence.by_chance:
        paragraph(
            f"For texts of about {trials.words:,} words, an innocent who ranks first has"
            f" {trials.innocent_mean:.1f} such phrases on average, and the true writer"
            f" {trials.writer_mean:.1f}.",
            "  ",
        )
    if shared := [label(word.phrase) for word in evidence.subject_words[:_PHRASES]]:
        paragraph(f"Shared subject words, which are no sign of style: {', '.join(shared)}", "  ")


def _strength(candidate: Candidate) -> tuple[str, str]:
    return wording.ratio_figure(candidate.log10_lr), verbal.support(candidate.log10_lr)


def _outside(analysis: Analysis) -> None:
    strata = error_rates.strata(analysis)
    if not strata:
        paragraph(error_rates.in_words(analysis))
        return
    paragraph(
        f"{error_rates.TITLE}, in like conditions. A limit is the top of the 95% interval."
        + error_rates.language(analysis)
    )
    for benchmark, results in strata:
        ids = listing([result.id for result in results], 3)
        paragraph(f"{benchmark.material} ({ids}). {error_rates.rates(benchmark)}", "  ")


def _validation(analysis: Analysis) -> None:
    if not analysis.validation:
        paragraph(f"Not validated on this case. {analysis.not_validated or ''}")
        return
    paragraph(f"{wording.TRIALS_FLATTER} With 95% intervals:")
    table(
        ("Words", "Writer named", "Someone else named", "Outsider's text, someone named"),
        (
            (one.words, *map(rate_line, (one.named, one.wrong_named, one.outsider_named)))
            for one in analysis.validation
        ),
        "  ",
    )


def rate_line(rate: Rate | None) -> str:
    """A rate with its 95% interval, for a table's cell."""
    if rate is None or not rate.trials:
        return "not tried"
    return f"{rate.hits:,} of {rate.trials:,} ({wording.interval(rate)})"
