"""The folder of this user's own Penmark files."""

from pathlib import Path

from platformdirs import user_data_path


def data_folder() -> Path:
    """The folder with the tagger, the key that signs kept fits, and examiners' details."""
    return user_data_path("penmark", appauthor=False)
