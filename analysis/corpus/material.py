"""What an analysis is given."""

from dataclasses import dataclass

from analysis.text.folding import fold, folding_of


@dataclass(frozen=True, slots=True)
class Document:
    """One writing, reduced to its author's own words."""

    key: int  # unique in the material; ids are as the analyst gave them, and may repeat
    id: str
    text: str
    author: str | None = None
    account: str | None = None
    topic: str | None = None
    date: str | None = None  # ISO 8601; it moves no number
    # Typed from a picture, so its spacing and line breaks are not the writer's. `folding.CUT`
    # stands wherever something is illegible or set aside.
    transcribed: bool = False
    cuts: tuple[int, ...] = ()  # offsets in `text` of the joints where something was set aside

    @property
    def folded(self) -> str:
        """The text without what a keyboard, converter or transcriber chose."""
        return fold(self.text, folding_of(self.transcribed))


@dataclass(frozen=True, slots=True)
class Material:
    """A case's writings, by role."""

    known: tuple[Document, ...]
    questioned: tuple[Document, ...] = ()
    reference: tuple[Document, ...] = ()
    emptied: tuple[str, ...] = ()  # candidates whose every word is set aside
