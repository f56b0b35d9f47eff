"""The values in a file of JSON or JSON Lines."""

import json
import re
from collections.abc import Iterator
from typing import Any

from analysis.errors import PenmarkError

# Numbers stay as spelt, so that an id of 1.10 or of twenty digits comes back as given.
_DECODER = json.JSONDecoder(parse_int=str, parse_float=str, parse_constant=lambda _: None)
_GAP = re.compile(r"[\s\ufeff]*")
_SURROGATE = re.compile("[\ud800-\udfff]")
_PYTHON = re.compile(r"[ub]?'|u\"|(?:True|False|None|nan)\b")
_CUT_OFF_VALUE = re.compile(r"[\w\\.+-]{0,12}\s*")


def is_json(suffix: str, opening: str) -> bool:
    opens_as_json = re.match(r'(\[\s*)?\{\s*"[^"\n]+"\s*:', opening)
    return suffix in (".json", ".jsonl", ".ndjson") or bool(opens_as_json)


def whole_characters(text: str) -> str:
    """Replace each lone surrogate, which JSON allows and UTF-8 does not. Offsets are kept."""
    try:
        text.encode()  # much quicker than a search
    except UnicodeEncodeError:
        return _SURROGATE.sub("\ufffd", text)
    return text


def json_values(text: str, position: int = 0) -> Iterator[tuple[int, Any]]:
    """Each JSON value from `position` on, with the line it starts on."""
    line = 1
    while (gap := _GAP.match(text, position)) and (start := gap.end()) < len(text):
        line += text.count("\n", position, start)
        try:
            value, position = _DECODER.raw_decode(text, start)
        except json.JSONDecodeError as error:
            raise PenmarkError(_fault(error)) from error
        yield line, value
        line += text.count("\n", start, position)


def _fault(error: json.JSONDecodeError) -> str:
    if error.msg.startswith("Expecting") and _PYTHON.match(error.doc, error.pos):
        return (
            f"line {error.lineno} is written as Python prints its data (single quotes, True or "
            "None), which is not JSON. Ask for it to be saved with json.dump, or as CSV."
        )
    cut_off = _CUT_OFF_VALUE.fullmatch(error.doc, error.pos)
    at_the_end = error.msg.startswith("Unterminated") or cut_off
    return (
        f"line {error.lineno} is not valid JSON ({error.msg.removesuffix(' at')})"
        f"{', so the file may be cut off' if at_the_end else ''}. "
        "Mend the line, or export it again."
    )
