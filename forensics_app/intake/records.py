"""What intake hands to the case."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class SetAside:
    """A stretch of a writing, in code points, that is not the author's own words."""

    start: int
    end: int
    reason: str


@dataclass(frozen=True, slots=True)
class Item:
    """One writing found in a file: a document, a message or a row."""

    text: str  # whole and as typed, set-aside stretches included
    place: str = ""  # where in the file: "row 7", "message 12"; empty for a whole file
    set_aside: tuple[SetAside, ...] = ()  # in order, never overlapping
    author: str | None = None
    address: str | None = None  # the sender's mail address or phone number, for finding aliases
    id: str | None = None
    account: str | None = None
    topic: str | None = None
    date: str | None = None


@dataclass(frozen=True, slots=True)
class Original:
    """One file as it arrived, and the writings in it."""

    source: str  # from the folder or zip that the analyst named: "mail.zip/pat/12.eml"
    data: bytes
    reader: str
    items: tuple[Item, ...]


@dataclass(frozen=True, slots=True)
class Unreadable:
    source: str
    cause: str  # with the remedy
