"""An author's profile. It describes known writings and judges no text, so it is not logged."""

from analysis.evidence.profile import Profile, Profiles
from analysis.features.comparison import Style, compare
from analysis.runtime.progress import Progress, silent, stage
from forensics_app.case.file import Case
from forensics_app.case.material import snapshot
from forensics_app.verbs.naming import author_named

MOST_COMPARED = 100
"""Other writers whose style is measured: enough to place one among them."""


class Profiler:
    """Makes profiles from one reading of the writings as they stand."""

    def __init__(self, case: Case, progress: Progress = silent) -> None:
        progress(0, "Reading the writings")
        material = snapshot(case, progress=stage(progress, 0, 0)).material()
        self._profiles = Profiles(material, progress)

    def phrases(
        self, name: str, method: str = "default", limit: int = 50, progress: Progress = silent
    ) -> Profile:
        """An author's weightiest phrases. Their examples' offsets are in own words."""
        return self._profiles.of(name, method, limit, progress)

    def style(self, name: str, progress: Progress = silent) -> Style:
        """An author's measures of style, beside those of the case's other writers."""
        own, others = self._profiles.own_and_others(name)
        # They stand in the order of their texts' hashes, so the first are a fair sample.
        return compare(own, others[:MOST_COMPARED], progress)


def phrases(
    case: Case, author: str, method: str = "default", limit: int = 50, progress: Progress = silent
) -> Profile:
    name = author_named(case, author)
    profiler = Profiler(case, stage(progress, 0, 0.5))
    return profiler.phrases(name, method, limit, stage(progress, 0.5, 1))


def style(case: Case, author: str, progress: Progress = silent) -> Style:
    name = author_named(case, author)
    return Profiler(case, stage(progress, 0, 0.5)).style(name, stage(progress, 0.5, 1))
