"""The pictures behind the transcripts that a report prints."""

from analysis.errors import PenmarkError
from forensics_app.case.file import Case
from forensics_app.report.context import ReportContext
from forensics_app.report.dossier import SourcePicture

MOST_PAGES, MOST_PAGES_IN_ALL = 12, 40


def originals(case: Case, context: ReportContext) -> dict[int, SourcePicture]:
    """The pictures, by their transcripts' keys. Findings that are set out in full come first."""
    featured = {key for result in context.featured for key in result.keys}
    keys = [key for key in context.verbatim if key in context.dossier.transcripts]
    found, room = {}, MOST_PAGES_IN_ALL
    for key in sorted(keys, key=lambda key: key not in featured):
        if not room:
            break
        from forensics_app.verbs import pictures  # it loads every reader, and most cases have none

        [(original,)] = case.rows("SELECT original FROM texts WHERE key = ?", key)
        try:
            picture = pictures.picture_of(case, original)
        except PenmarkError as error:
            found[key] = SourcePicture(fault=error.cause)
            continue
        pages = len(picture.pages)
        found[key] = SourcePicture(picture.data, pages, min(pages, MOST_PAGES, room))
        room -= found[key].shown
    return found
