"""Whether today's method and model are those that a stored result was made with."""

from analysis import version
from analysis.errors import PenmarkError
from forensics_app.case.results import Run


def mismatch(run: Run) -> str | None:
    """Why this release cannot repeat a result or add to it, or None if it can."""
    then = run.made_with
    if then.method_version != version.METHOD_VERSION:
        release = version.RELEASES.get(then.method_version, then.release)
        return (
            f"{run.title} was made with version {then.method_version} of the method, and this"
            f" Penmark has version {version.METHOD_VERSION}, whose numbers differ. Install Penmark"
            f" {release} to repeat it or add to it, or analyse the case again."
        )
    if (model := run.settings.get("model")) != version.model():
        return (
            f"{run.title} was made with another model ({model}) than the one in use"
            f" ({version.model()}). Install Penmark {then.release}, with PENMARK_BACKGROUND set"
            " as it was then, to repeat it or add to it, or analyse the case again."
        )
    return None


def require_same(run: Run) -> None:
    if why := mismatch(run):
        raise PenmarkError(why)
