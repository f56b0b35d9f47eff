"""The fonts that ship with Penmark, so that text looks the same on every machine."""

from pathlib import Path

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
    import matplotlib

    return Path(matplotlib.get_data_path()) / "fonts" / "ttf"
