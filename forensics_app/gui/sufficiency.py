"""Whether there is enough of a candidate's writing, said before any analysis is run."""

from analysis.corpus.limits import AMPLE_KNOWN_WORDS, FEWEST_KNOWN_WORDS
from forensics_app.gui.widgets.table import Cell


def cell(words: int) -> Cell:
    """“Too little”, “Thin” or “Enough”, with the reason as its tooltip."""
    if words < FEWEST_KNOWN_WORDS:
        why = f"A candidate with under {FEWEST_KNOWN_WORDS} words is not compared."
        return Cell("Too little", "against", bold=True, tip=why)
    if words < AMPLE_KNOWN_WORDS:
        why = f"Under {AMPLE_KNOWN_WORDS:,} words show few habits. Add more if you can."
        return Cell("Thin", "against", tip=why)
    return Cell(
        "Enough", tip="Enough to compare. Comparability shows whether it is of the right kind."
    )
