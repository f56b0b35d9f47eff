"""What the marks and columns of the evidence mean, said once for all the findings."""

from collections.abc import Iterator

from analysis.evidence.habits.marks import MEANINGS
from forensics_app.report import blocks, references, wording
from forensics_app.report.blocks import Block
from forensics_app.report.context import ReportContext
from forensics_app.report.habit_wording import NEVER_AROSE
from forensics_app.report.printable import LINE_END, SPACE

TITLE = "How to read the evidence"

WORD_COUNTS = (
    "A number such as 10:30 is one word here and two under The material, so totals can differ a "
    "little."
)

MARKED_NOTES = 1_120
MARKED = {"writer": (15, 25), "innocent": (2, 48), "best innocent": (7, 15)}
"""The percentages of notes with any distinctive and any contradicting row, as in docs/habits.md."""


def reading(context: ReportContext) -> Iterator[Block]:
    made = [*_phrases(context), *_habits(context)]
    if made:
        yield blocks.heading(TITLE)
        yield from made


def _phrases(context: ReportContext) -> Iterator[Block]:
    found = [one for result in context.featured if wording.rated(result) for one in result.evidence]
    if not found:
        return
    yield blocks.label("Marked-up text and phrases")
    if any(one.by_chance for one in found):
        yield blocks.paragraph(
            "A score rests on many small signs, and the colours of a marked-up text show them all. "
            "The list beneath it holds only the phrases that can be explained. They are a small "
            "part of the score, the true writer may have none, and none proves anything alone."
        )
        yield blocks.paragraph(
            "A phrase is listed for a candidate if it recurs in their writings, is rare among "
            "others and holds no subject word. “One writing” means that they repeat it in one "
            "writing only, which makes no habit. A phrase is listed against them if they never use "
            "it, and it is a habit of another writer in the case."
        )
    else:
        yield blocks.paragraph(
            "This analysis listed the phrases that weigh most, whether or not they are habits. "
            "None proves anything alone, and a subject word or a name is no sign of authorship. "
            "The lines quoted are found whatever their capitals, and it may have counted fewer."
        )
    yield blocks.paragraph(
        "“Weight” is a phrase’s part in the score. “Others” are the case’s other writers. "
        f"{WORD_COUNTS} "
        "“Background” is the share of a general population of writers who use it, or a dash if "
        "that is not known. In quotations, "
        f"{LINE_END} is a line break, and {SPACE} a space that print would hide."
    )


def _habits(context: ReportContext) -> Iterator[Block]:
    if not context.dossier.habits:
        return
    yield blocks.label("Habit tables")
    yield blocks.paragraph(
        "A habit is a choice among forms, such as “dont” or “don’t”. “3 of 4” means that the "
        "writer had four chances to choose, and took the row’s form at three. Beneath that is the "
        f"number of their writings that have the form. “{NEVER_AROSE.capitalize()}” means that "
        "they used none of the row’s forms, and says nothing about them. “Background” is the "
        "share of a general population of writers who took it at least once, of those with a "
        "chance. The tables were counted for this report, in the writings that the analysis saw, "
        f"and change no ratio. The marks follow ideas of {references.GRANT.in_text}, but their "
        "limits are Penmark’s own. They say this of a candidate:",
        leads=True,
    )
    yield blocks.bullets(
        [("strong", f"{mark.capitalize()}. "), ("plain", meaning)]
        for mark, meaning in MEANINGS.items()
    )
    writer, innocent, best = MARKED.values()
    yield blocks.paragraph(
        [
            ("strong", "Innocent people earn marks too, and the writer can be contradicted. "),
            (
                "plain",
                f"In trials on {MARKED_NOTES:,} everyday texts of 60 to 200 words, the writer had "
                f"a distinctive row for {writer[0]}% of the texts, and a contradicting one for "
                f"{writer[1]}%. An innocent candidate had them for {innocent[0]}% and "
                f"{innocent[1]}%, and the best-matching of five innocents for {best[0]}% and "
                f"{best[1]}%. Each had about 1,500 known words. With more candidates or longer "
                "texts, expect more marks.",
            ),
        ]
    )
    yield blocks.paragraph(
        "Nearly everyone is consistent in most rows. “Consistent” and “contradicts” are marked "
        "only for a form that the questioned text takes at half of its chances or more. Rows "
        "overlap and anyone can copy a habit, so the marks must not be added up."
    )
