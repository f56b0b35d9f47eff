"""Gathering an analysis's results into its frozen record."""

from collections.abc import Sequence
from dataclasses import replace

from analysis import version
from analysis.calibration import outside
from analysis.calibration.validation import FEWEST_TRIALS
from analysis.corpus.candidates import Roster
from analysis.corpus.counted import background_for
from analysis.methods.protocol import Method
from analysis.pipeline.case_model import CaseModel
from analysis.record import Analysis, Comparability, Result, Validation, Writer


def record(
    method: Method,
    model: CaseModel,
    texts: Sequence[Result],
    accounts: Sequence[Result],
    validation: tuple[Validation, ...],
    comparability: Comparability,
) -> Analysis:
    """The frozen record of these results, with the case's writers, rule and error rates."""
    roster = model.data.roster
    writers = [
        Writer(writer.name, len(writer.texts), sum(writer.words), why)
        for writer, why in (*((one, None) for one in roster.compared), *roster.left_out)
    ]
    rates = outside.rates(method.name)
    if not rates.benchmarks:
        texts, accounts = (
            [replace(one, benchmark=None) for one in own] for own in (texts, accounts)
        )
    return Analysis(
        method=method.name,
        description=method.description,
        model=version.model(),
        language=roster.corpus.language,
        writers=tuple(sorted(writers, key=lambda writer: writer.name.casefold())),
        reference_writers=roster.reference_writers,
        population=_population(roster),
        rule=" ".join([str(model.rule), *model.system.further_rules]),
        threshold=model.rule.threshold,
        lower_bound=model.rule.lower_bound,
        upper_bound=model.rule.upper_bound,
        texts=tuple(texts),
        accounts=tuple(accounts),
        validation=validation,
        not_validated=None if validation else _why_not_validated(roster),
        benchmarks=rates.benchmarks,
        imitation=rates.imitation,
        formula=model.system.formula,
        comparability=comparability,
    )


def _population(roster: Roster) -> str:
    groups = []
    if count := roster.reference_writers:
        groups.append(
            f"the case's {count:,} reference writers"
            if count > 1
            else "the case's reference writer"
        )
    if roster.corpus.candidates > 1:
        groups.append("the other candidates")
    if background := background_for(roster.corpus):
        groups.append(f"a background population of {background.writers:,} writers")
    return (
        " and ".join([", ".join(groups[:-1]), groups[-1]] if len(groups) > 2 else groups)
        or "nobody that the case holds"
    )


def _why_not_validated(roster: Roster) -> str:
    if roster.corpus.writers == 1:
        return "With one candidate and no reference writers, there is nobody else to try."
    return f"There are too few known documents to hold out {FEWEST_TRIALS} pieces for trials."
