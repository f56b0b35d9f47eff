"""Whether a case's writings can fairly be compared. It gives no finding, so it is not logged."""

from analysis.record import Comparability
from analysis.runtime.progress import Progress, silent, stage
from forensics_app.case import audit, integrity
from forensics_app.case.file import Case
from forensics_app.verbs.fitting import Fitted, fit_cache


def assess(case: Case, progress: Progress = silent, fitted: Fitted | None = None) -> Comparability:
    """Check the case as it stands. An analysis with the same `fitted` reuses the counts."""
    integrity.require_intact(case, stage(progress, 0, 0.05))
    progress(0.05, "Reading the case")
    seen, reading = audit.head(case).seq, stage(progress, 0.05, 0.2)
    with (
        fit_cache(case, keeping=False) as where,
        (fitted or Fitted()).using(case, seen, "default", reading, where) as (material, attributor),
    ):
        return attributor.comparability(material.questioned, stage(progress, 0.2, 1), where)
