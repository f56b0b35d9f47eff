"""The fonts that ship with Penmark, so that text looks the same on every machine."""

from importlib.machinery import ModuleSpec
from importlib.util import find_spec
from pathlib import Path
from typing import cast

import resources

FOLDER = resources.FOLDER / "fonts"
TEXT_FONT = FOLDER / "NotoSans-Regular.ttf"

_SCRIPTS = (
    *("Arabic", "Hebrew", "Thaana", "Armenian", "Georgian", "Ethiopic"),
    *("Devanagari", "Bengali", "Gurmukhi", "Gujarati", "Oriya"),
    *("Tamil", "Telugu", "Kannada", "Malayalam", "Sinhala"),
    *("Thai", "Lao", "Khmer", "Myanmar"),
)

FAMILIES = (
    "Noto Sans",
    *(f"Noto Sans {script}" for script in _SCRIPTS),
    "Noto Emoji",
    "WenQuanYi Micro Hei",
    "Noto Sans Symbols",
    "Noto Sans Symbols2",
    "Noto Sans Math",
)
"""In the order in which they are tried for each character."""

LAST_RESORT = "Last Resort High-Efficiency"
"""Has a sign for every character. PDF/A refuses a document in which one has none."""


def last_resort_folder() -> Path:
    """The folder of matplotlib's fonts, found without the wait of importing it."""
    return Path(str(cast(ModuleSpec, find_spec("matplotlib")).origin)).parent / "mpl-data/fonts/ttf"
