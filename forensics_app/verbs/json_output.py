"""The JSON that commands print. Scripts rely on it, so keys are never renamed or removed."""

from dataclasses import fields
from typing import Any

import msgspec

from analysis.record import Evidence, Result
from forensics_app.case.writings import Writing
from forensics_app.verbs.analysing import Analysed

JsonObject = dict[str, Any]


def encoded(shape: object) -> bytes:
    """UTF-8 JSON, with null for any number that is not finite."""
    return msgspec.json.encode(shape) + b"\n"


def of_writing(writing: Writing) -> JsonObject:
    """One writing, as `list --json` prints it."""
    names = ("id", "role", "author", "account", "source", "sha256")
    extras = ("key", "given_id", "place", "topic", "date", "original", "duplicate_of", "withdrawn")
    return {
        **{name: getattr(writing, name) for name in names},
        "text": writing.analysed,
        **{name: getattr(writing, name) for name in extras},
        "set_aside": writing.set_aside,
        "transcribed": writing.transcribed,
    }


def of_analysis(analysed: Analysed, top: int | None = None) -> JsonObject:
    """An analysis, as `attribute --json` prints it, with the `top` candidates of each text."""
    analysis, run = analysed.analysis, analysed.run
    shape: JsonObject = {"method": analysis.method, "analysis": run.key, "stale": run.stale}
    return shape | {
        **_fields(analysis),
        "texts": [
            _result(result, top) | {"exhibit": analysed.exhibits.get(result.keys[0])}
            for result in analysis.texts
        ],
        "accounts": [_result(result, top) for result in analysis.accounts],
    }


def of_explanation(analysed: Analysed, result: Result, evidence: Evidence, text: str) -> JsonObject:
    """One candidate's evidence, as `explain --json` prints it.

    The workings are stored for the first-ranked candidate only, and are null for any other.
    """
    own = result.workings if result.workings and result.workings.author == evidence.author else None
    return _fields(evidence) | {
        "unscored": [_fields(one) | {"text": text[one.start : one.end]} for one in result.unscored],
        "workings": own,
        "formula": analysed.analysis.formula if own else None,
    }


def _result(result: Result, top: int | None) -> JsonObject:
    candidates = result.candidates[:top]
    shown = {candidate.author for candidate in candidates}
    evidence = [one for one in result.evidence if one.author in shown]
    return _fields(result) | {
        "candidates": candidates,
        "evidence": [phrase for one in evidence for phrase in one.phrases],
        "subject_words": [word for one in evidence for word in one.subject_words],
        "by_chance": {one.author: one.by_chance for one in evidence},
    }


def _fields(record: Any) -> JsonObject:
    return {field.name: getattr(record, field.name) for field in fields(record)}
