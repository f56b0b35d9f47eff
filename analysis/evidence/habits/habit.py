"""A habit is a choice among forms. Each use of any of its forms was a chance to use each."""

from dataclasses import dataclass
from typing import Literal

Source = Literal["catalogue", "case", "analyst"]


@dataclass(frozen=True)
class Form:
    """One variant: any of some `words`, whatever their capitals, or else a `pattern`."""

    name: str
    words: tuple[str, ...] = ()
    pattern: str = ""  # a regular expression
    examples: tuple[str, ...] = ()  # each with its one use in square brackets


@dataclass(frozen=True)
class Habit:
    """A choice among forms, with the context in which it is counted.

    The context holds for every form alike, so that no form has more chances than another.
    """

    name: str
    family: str
    forms: tuple[Form, ...]
    source: Source = "catalogue"
    where: str = ""  # the context, in plain words
    before: str = ""  # an assertion that holds where a use starts
    after: str = ""  # and one that holds where it ends
    cues: tuple[str, ...] = ()  # tokens, one of which is at or just after each pattern's start
    lead: str = ""  # a pattern that ends at each pattern's start, and is quicker to find
    never: tuple[str, ...] = ()  # examples that give no chance
    any_language: bool = False
    layout: bool = False  # it depends on spaces or line breaks, which a transcriber chooses
    spaced_form: bool = False  # a space beside a mark is all that parts two forms: "5%" and "5 %"

    @property
    def needs_spacing(self) -> bool:
        """Whether a transcriber's spacing could decide which form is counted."""
        return self.layout or self.spaced_form

    @property
    def is_choice(self) -> bool:
        """Whether it has several forms. A lone form has uses, but no countable chances."""
        return len(self.forms) > 1
