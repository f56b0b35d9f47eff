"""Where the part-of-speech tagger is kept. It is the one model that does not ship with Penmark."""

import os
from importlib.util import find_spec
from pathlib import Path

from analysis.errors import PenmarkError, Remedy
from analysis.runtime.data_folder import data_folder

NAME = "en_core_web_sm"
VERSION = "3.8.0"
FOLDER_VARIABLE = "PENMARK_MODELS"


def models_folder() -> Path:
    if chosen := os.environ.get(FOLDER_VARIABLE):
        return Path(chosen).expanduser()
    return data_folder() / "models"


def installed() -> Path | None:
    """The tagger's folder: Penmark's own copy, or else one installed as a Python package."""
    places = [models_folder()]
    if package := find_spec(NAME):
        places += map(Path, package.submodule_search_locations or ())
    folders = (place / f"{NAME}-{VERSION}" for place in places)
    return next((folder for folder in folders if (folder / "config.cfg").is_file()), None)


def required() -> Path:
    if folder := installed():
        return folder
    raise PenmarkError(
        "This method needs the part-of-speech tagger, which is not installed.",
        Remedy(
            "Run `penmark models install`, or without a network,"
            " `penmark models install --from PATH`.",
            "Install it from the Tools menu.",
        ),
    )
