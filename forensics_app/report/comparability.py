"""Comparability in plain words, for the report, the window and the terminal alike."""

from collections.abc import Iterable

from analysis.prose import count
from analysis.record import Comparability, Holding

HEADINGS = ("Kind of writing", "Writings", "Words scored", "Usual length", "Dates")
CANDIDATES, QUESTIONED = "Others resemble them", "Fit to compare"
KEY = (
    "The kind is only the nearest of a few, and may be wrong. Usual length is the median, in words."
    " “Others” are the case’s other writers. None of this says who wrote a text."
)
_NO_ADVICE = (
    "This check has no further writings to ask for. It can miss a mismatch, and it does not look"
    " for imitation."
)


def cells(holding: Holding) -> list[str]:
    """One for each of the `HEADINGS`."""
    return [
        f"most like {holding.kind}" if holding.kind else "not placed",
        *(f"{n:,}" for n in (holding.documents, holding.words, holding.usual_words)),
        " to ".join(dict.fromkeys(holding.dates)) if holding.dates else "undated",
    ]


def of_candidate(holding: Holding) -> str:
    """What stands under `CANDIDATES`."""
    if holding.comparable:
        return "Yes"
    return "Too few" if holding.words else "Not compared"


def of_questioned(holding: Holding) -> str:
    """What stands under `QUESTIONED`."""
    return "Seems so" if holding.comparable else "In doubt"


def doubtful_first(holdings: Iterable[Holding]) -> list[Holding]:
    return sorted(holdings, key=lambda holding: holding.comparable)


def in_doubt(found: Comparability) -> str:
    """How many cannot be fairly compared, as a sentence; empty if there is none."""
    parts = [
        f"{doubtful:,} of {count(len(holdings), *noun)}"
        for holdings, noun in (
            (found.candidates, ("candidate",)),
            (found.questioned, ("questioned text", "questioned texts and accounts")),
        )
        if (doubtful := sum(not one.comparable for one in holdings))
    ]
    return f"A fair comparison is in doubt for {', and '.join(parts)}." if parts else ""


def summary(found: Comparability) -> str:
    if not found.questioned:
        return f"{in_doubt(found)} There is no questioned text to compare yet.".strip()
    return in_doubt(found) or "No mismatch in the kind of writing was seen."


def remarks(holdings: Iterable[Holding]) -> dict[str, list[str]]:
    """Each distinct remark, with the names that it is made of."""
    names: dict[str, list[str]] = {}
    for holding in holdings:
        if holding.remark:
            names.setdefault(holding.remark, []).append(holding.name)
    return names


def advice(found: Comparability) -> tuple[str, ...]:
    return found.advice or (_NO_ADVICE,)
