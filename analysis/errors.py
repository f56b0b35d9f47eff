"""Errors and remarks for the analyst, with remedies for the command line and for the window."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Remedy:
    """Advice that names a command, an option or a control, and so has a wording for each front.

    Advice that is the same everywhere belongs in the message's cause.
    """

    command_line: str
    window: str = ""  # empty where the window needs no advice


@dataclass(frozen=True, slots=True)
class Message:
    """What is wrong or doubtful, and its remedy. `str` gives the command line's wording."""

    cause: str
    remedy: Remedy | None = None

    def __str__(self) -> str:
        return f"{self.cause} {self.remedy.command_line}" if self.remedy else self.cause

    @property
    def in_window(self) -> str:
        """The window's wording, which names no command or option."""
        return f"{self.cause} {self.remedy.window}".rstrip() if self.remedy else self.cause

    def prefixed(self, prefix: str) -> "Message":
        return Message(prefix + self.cause, self.remedy)


class PenmarkError(Exception):
    """A fault that the analyst can mend. `str` gives the command line's whole sentence."""

    def __init__(self, cause: str, remedy: Remedy | None = None) -> None:
        super().__init__(cause, remedy)  # pickling calls the class with these again
        self.cause, self.remedy = cause, remedy

    def __str__(self) -> str:
        return str(self.message)

    @property
    def message(self) -> Message:
        return Message(self.cause, self.remedy)

    def prefixed(self, prefix: str) -> "PenmarkError":
        """The same error with words before its cause, such as the name of the file."""
        return PenmarkError(prefix + self.cause, self.remedy)
