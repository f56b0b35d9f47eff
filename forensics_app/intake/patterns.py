"""Regular expressions that cost little until they are needed."""

import re
from typing import Any, AnyStr, cast


class _Uncompiled:
    def __init__(self, pattern: str | bytes, flags: int) -> None:
        self.pattern, self._flags = pattern, flags

    def __getattr__(self, name: str) -> Any:
        value = getattr(re.compile(self.pattern, self._flags), name)
        setattr(self, name, value)  # so that later calls go straight to the compiled pattern
        return value


def lazy_pattern(pattern: AnyStr, flags: int = 0) -> re.Pattern[AnyStr]:
    """As `re.compile`, but on first use. Compiling every reader's took a fifth of a small import.

    Call its methods: the functions of `re` do not take it.
    """
    return cast(re.Pattern[AnyStr], _Uncompiled(pattern, flags))


class PhrasePatterns:
    """A choice of patterns, each of which opens with plain letters.

    `re` tries every choice at every character. Looking for the openings with `in` is several times
    faster, and in most texts it finds none.
    """

    def __init__(self, *choices: str) -> None:
        self._pattern = lazy_pattern("|".join(choices))
        self._openings = {re.split(r".[?*{]|[\\(\[.+]", choice)[0] for choice in choices}

    def may_be_in(self, text: str) -> bool:
        """A quick test, which is false only if no pattern can match."""
        return any(map(text.__contains__, self._openings))

    def found_in(self, text: str) -> set[str]:
        """The different matches."""
        return set(self._pattern.findall(text)) if self.may_be_in(text) else set()
