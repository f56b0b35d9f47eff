"""An analysis as a person reads it in a terminal."""

from analysis.decision import verbal
from analysis.record import Analysis, Candidate, Evidence, Rate, Result
from forensics_app.cli.terminal import paragraph, say, table
from forensics_app.report.wording import pointed_away_from
from forensics_app.verbs.analysing import Analysed
from forensics_app.verbs.wording import counted

CANDIDATES = 5
_PHRASES = 6


def show(analysed: Analysed, top: int | None = None) -> None:
    run, analysis = analysed.run, analysed.analysis
    candidates = counted(len(analysis.writers), "candidate")
    say(f"Analysis {run.key}, by the {analysis.method} method, of {candidates}")
    if run.stale:
        say("STALE: the material has changed since this analysis.")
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
    _validation(analysis)


def phrases(evidence: Evidence) -> None:
    table(
        ("Weight", "Phrase", "Kind", f"Uses by {evidence.author}", "Other writers who use it"),
        (
            (
                f"{p.weight:+.2f}",
                p.phrase,
                p.kind,
                p.known_count,
                f"{p.other_users} of {p.other_writers}",
            )
            for p in evidence.phrases
        ),
    )


def _result(kind: str, result: Result, top: int) -> None:
    finding = {
        "supports": f"the evidence supports {result.author}",
        "none": f"the evidence points away from {pointed_away_from(result)}",
        "inconclusive": "inconclusive",
    }[result.finding]
    say(f"\n{kind} {result.id} ({counted(result.words, 'word')}): {finding}")
    paragraph(result.reason, "  ")
    if result.candidates:
        say()
        ranked = enumerate(result.candidates[:top], 1)
        rows = ((rank, one.author, *_strength(one)) for rank, one in ranked)
        table(("Rank", "Candidate", "Ratio", "Strength"), rows, "  ")
    for evidence in result.evidence[:1]:
        for side, sign in (("For", 1), ("Against", -1)):
            quoted = dict.fromkeys(
                f"“{phrase.phrase}”{'' if phrase.kind == 'habit' else f' ({phrase.kind})'}"
                for phrase in evidence.phrases
                if phrase.weight * sign > 0
            )
            if quoted:
                paragraph(f"{side} {evidence.author}: {', '.join([*quoted][:_PHRASES])}", "  ")


def _strength(candidate: Candidate) -> tuple[str, str]:
    log10_lr = candidate.log10_lr
    return "" if log10_lr is None else verbal.ratio(log10_lr), verbal.support(log10_lr)


def _validation(analysis: Analysis) -> None:
    if not analysis.validation:
        paragraph(f"Not validated on this case. {analysis.not_validated or ''}")
        return
    say("Trials on held-out known writings, with 95% intervals. Such rates flatter the method.")
    table(
        ("Words", "Writer named", "Someone else named", "Outsider's text, someone named"),
        (
            (one.words, *map(rate_line, (one.named, one.wrong_named, one.outsider_named)))
            for one in analysis.validation
        ),
        "  ",
    )


def rate_line(rate: Rate | None) -> str:
    if rate is None or not rate.trials:
        return "not tried"
    return f"{rate.hits} of {rate.trials} ({rate.low:.0%}–{rate.high:.0%})"
