"""What the analyst can say about a batch of files."""

from collections.abc import Mapping
from dataclasses import dataclass, field


@dataclass(frozen=True)
class Options:
    """How a batch is to be read. It is stored with each original, to read that again alike."""

    author: str | None = None  # picks one of the writers a file names, by name or address
    encoding: str | None = None
    # From "text", "author", "id", "account", "topic" or "date" to a table's header.
    columns: Mapping[str, str] = field(default_factory=dict)
    # Questioned texts need no writer. Other writings are set aside if their file names writers
    # but not theirs, so that they never fall to the folder's name.
    questioned: bool = False
    one_writer: bool = False  # one person wrote it all, though it reads like several
    assumed_encoding: bool = False  # not the analyst's word: Windows-1252 had to be assumed
    # The words that depend on that assumption. A case finds them in its texts and never stores
    # them here, where a disclosure copy could not blank them.
    assumed_words: tuple[str, ...] = ()
    # Raised when the readers give another text for the same file. Releases up to 0.3 were 1.
    readers_version: int = 2
