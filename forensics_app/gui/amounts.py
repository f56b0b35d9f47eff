"""Whether there is enough of a candidate's writing, said before any analysis is run."""

from forensics_app.gui.widgets.table import Cell

# The analysis has the same floor, but importing it would load numpy as the window opens.
FEWEST_WORDS = 100
AMPLE_WORDS = 1_000


def sufficiency(words: int) -> Cell:
    if words < FEWEST_WORDS:
        why = f"A candidate with under {FEWEST_WORDS} words is not compared."
        return Cell("Too little", "against", bold=True, tip=why)
    if words < AMPLE_WORDS:
        why = f"Under {AMPLE_WORDS:,} words show few habits. Add more if you can."
        return Cell("Thin", "against", tip=why)
    return Cell(
        "Enough", tip="Enough to compare. Comparability shows whether it is of the right kind."
    )
