"""What intake hands to the case."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from mmap import mmap

from analysis.errors import Message, PenmarkError, Remedy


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
    address: str | None = None  # a mail address, a phone number, or a platform's id: "slack:U01"
    id: str | None = None
    account: str | None = None
    topic: str | None = None
    date: str | None = None


@dataclass(frozen=True, slots=True)
class Original:
    """One file as it arrived, and the writings in it."""

    source: str  # from the folder or zip that the analyst named: "mail.zip/pat/12.eml"
    data: bytes | mmap
    sha256: str  # of the bytes as they were read
    reader: str
    items: tuple[Item, ...]  # empty where `Options.author` picked none of this file's writers
    folder: str | None = None  # whose folder it lay in: "pat" for pat/1.txt and pat/sent/1.eml
    remarks: tuple[str, ...] = ()  # what the analyst should know: attachments or pages not read
    format: str = ""  # what it was read as, in the analyst's words
    columns: Mapping[str, str] = field(default_factory=dict)  # a table's header for each field
    assumed_words: tuple[str, ...] = ()  # some that rest on Windows-1252 being assumed
    encoding_remark: Message | None = None  # asks the analyst to check those words

    def messages(self) -> list[Message]:
        """Every remark, with the file's name before it."""
        remarks = [*map(Message, self.remarks), *filter(None, [self.encoding_remark])]
        return [remark.prefixed(f"{self.source}: ") for remark in remarks]


@dataclass(frozen=True, slots=True)
class Unreadable:
    """A file, or a message in a mailbox, that could not be read."""

    source: str
    cause: str
    remedy: Remedy | None = None
    picture: str | None = None  # the SHA-256 of a picture or scan that lacks only its transcript

    @property
    def error(self) -> PenmarkError:
        """The error that reports it, naming the file."""
        return PenmarkError(f"{self.source} was not read: {self.cause}", self.remedy)
