"""What keeps writings from being fairly compared, and which further ones would mend it."""

from collections.abc import Sequence

from analysis.arrays import Ints
from analysis.corpus.candidates import Roster
from analysis.prose import listing

REFERENCE_WRITERS = 20
MACHINE_PROSE = (
    "The text resembles a language model's prose, though some people do write like that. Such "
    "prose hides whoever asked for it, so it neither names nor clears anyone. Look for drafts, or "
    "for other texts from the same source."
)
_NAMED = 3


def isolated(name: str) -> str:
    return (
        f"Too few other writers in the case write the same kind of text as {name}, so anyone who "
        "writes that kind would resemble them. Add reference writings like theirs, from the same "
        f"setting and on the same subjects, by {REFERENCE_WRITERS} or more people who are not "
        "suspects."
    )


def other_kind(roster: Roster, unlike: Ints) -> str:
    """`unlike` numbers the candidates."""
    whose = "the known writings"
    if len(unlike) < len(roster.compared):
        names = sorted(roster.compared[one].name for one in unlike.tolist())
        whose += f" of {listing(names, _NAMED)}"
    return (
        f"The text appears to be another kind of writing than {whose}, and people write "
        "differently in different kinds. Add known writings of the text's own kind."
    )


def not_compared(left_out: Sequence[tuple[str, str]]) -> list[str]:
    """From each one's name and why."""
    said = [f"{name} {why}, and was not compared." for name, why in left_out[:_NAMED]]
    return said + [f"Nor were {len(left_out) - _NAMED:,} more."] * (len(left_out) > _NAMED)
