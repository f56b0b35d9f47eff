"""Reading the shipped catalogue, whose format docs/habits.md describes."""

import re
import tomllib
from collections.abc import Mapping
from functools import cache
from typing import Any

import resources
from analysis.evidence.habits.habit import Form, Habit

FOLDER = resources.FOLDER / "habits"
ENGLISH = "en"

_TERM = re.compile(r"\{([a-z_]{3,})\}")
_LONE_SPACE = re.compile(r"\\.|\[(?:\\.|[^\]])*\]|( )(?![?*+{])")


@cache
def catalogue(language: str = ENGLISH) -> tuple[Habit, ...]:
    """The habits that can be counted in a language, family by family."""
    if language != ENGLISH:
        return tuple(habit for habit in catalogue(ENGLISH) if habit.any_language)
    terms: dict[str, str] = {}
    for name, source in tomllib.loads((FOLDER / "terms.toml").read_text("utf-8")).items():
        terms[name] = _expanded(source, terms)
    paths = sorted((FOLDER / "catalogue").glob("*.toml"))
    files = (tomllib.loads(path.read_text("utf-8")) for path in paths)
    return tuple(_habit(entry, file["family"], terms) for file in files for entry in file["habit"])


def _habit(entry: dict[str, Any], family: str, terms: Mapping[str, str]) -> Habit:
    layout = entry.get("layout", False)

    def pattern(source: str) -> str:
        expanded = _expanded(source, terms)
        if layout:
            return expanded
        # A stray second space must not hide a choice that is not about spaces.
        return _LONE_SPACE.sub(lambda found: " {1,4}" if found[1] else found[0], expanded)

    def context(**openers: str) -> str:
        given = (key for key in openers if key in entry)
        return "".join(f"({openers[key]}{pattern(entry[key])})" for key in given)

    if "words" in entry:
        spellings = [tuple(form.split("|")) for form in entry["words"]]
        labels = entry.get("labels") or [words[0] for words in spellings]
        forms = [
            Form(label, words, examples=(entry["example"].replace("_", f"[{words[0]}]"),))
            for label, words in zip(labels, spellings, strict=True)
        ]
    else:
        forms = [
            Form(form["name"], (), pattern(form["pattern"]), tuple(form["examples"]))
            for form in entry["forms"]
        ]
    return Habit(
        entry.get("name") or " / ".join(form.name for form in forms),
        family,
        tuple(forms),
        where=entry.get("where", ""),
        before=context(follows="?<=", not_follows="?<!"),
        after=context(precedes="?=", not_precedes="?!"),
        cues=tuple(entry.get("cues", "").split()),
        lead=entry.get("lead", ""),
        never=tuple(entry.get("never", ())),
        any_language=entry.get("any_language", False),
        layout=layout,
        spaced_form=entry.get("spaced_form", False),
    )


def _expanded(source: str, terms: Mapping[str, str]) -> str:
    return _TERM.sub(lambda found: f"(?:{terms[found[1]]})", source)
