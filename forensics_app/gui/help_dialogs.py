"""The Help menu's dialogs."""

import platform

from PySide6.QtCore import qVersion
from PySide6.QtWidgets import QWidget

from analysis.decision import verbal
from forensics_app import __version__
from forensics_app.gui.widgets import plain
from forensics_app.gui.widgets.dialogs import Dialog, tell

_SCALE = ", ".join(f"over {ratio:,} is {words}" for ratio, words in verbal.SCALE[1:])

_TOPICS = (
    (
        "From evidence to report",
        "Drop the suspects' writings and the questioned texts on the window. Check in Writings"
        " whose words will be used, and in Comparability whether they can fairly be compared."
        " Press Analyse, read the Findings, see in Validation how often the method errs, and"
        " save the Report.",
    ),
    (
        "A ranking is not a finding",
        "Someone always comes first, even if the writer is none of the candidates. Penmark names a"
        " candidate only when the evidence passes a fixed rule. Otherwise it says “none of them” or"
        " “inconclusive”, and why.",
    ),
    (
        "The ratio is about the text, not the person",
        "A likelihood ratio of 50 means that the writing is 50 times more probable if this"
        " candidate wrote it than if someone else did; 1/50 is the reverse. It is not the chance"
        f" that they wrote it. As support, {_SCALE}.",
    ),
    (
        "Everything is on the record",
        "Originals are kept byte for byte. Each change is saved at once and can be undone. The"
        " audit log keeps every change, every undoing and every analysis.",
    ),
)


def how_it_works(parent: QWidget) -> None:
    parts = [
        part
        for heading, words in _TOPICS
        for part in (plain.label(heading, "strong"), plain.label(words, wrap=True))
    ]
    Dialog(parent, "How Penmark works").present(*parts, width=680)


def about(parent: QWidget) -> None:
    tell(
        parent,
        "About Penmark",
        f"Penmark {__version__}: forensic authorship attribution for short informal texts.\n\n"
        f"It runs on Python {platform.python_version()}, and on Qt {qVersion()} and PySide6 under"
        " the GNU Lesser General Public License, version 3.",
    )
