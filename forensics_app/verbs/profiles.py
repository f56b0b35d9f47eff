"""An author's profile. It describes known writings and judges no text, so it is not logged."""

from analysis.features.comparison import Style, compare
from analysis.phrases.profile import MEASURES, Profile, own_and_others, profile
from analysis.progress import Progress, silent
from forensics_app.case.file import Case
from forensics_app.case.material import snapshot
from forensics_app.verbs.naming import author_named

METHODS = tuple(MEASURES)


def phrases(
    case: Case, author: str, method: str = "default", limit: int = 50, progress: Progress = silent
) -> Profile:
    """The author's phrases, heaviest first. Examples' offsets are in `Writing.own_words`."""
    name = author_named(case, author)
    return profile(snapshot(case).material(), name, method, limit, progress)


def style(case: Case, author: str, progress: Progress = silent) -> Style:
    """The author's style measures, beside the other candidates' and reference writers'."""
    name = author_named(case, author)
    return compare(*own_and_others(snapshot(case).material(), name), progress)
