"""The methods by name. Each is imported only when it is asked for."""

from importlib import import_module
from typing import TYPE_CHECKING

from analysis.errors import PenmarkError
from analysis.methods.variants import varied

if TYPE_CHECKING:
    from analysis.methods.protocol import Method

_CLASSES = {
    "default": ("default.method", "Default"),
    "verifiers": ("verifiers", "Verifiers"),
    "phrases": ("phrases", "Phrases"),
    "patterns": ("patterns", "Patterns"),
    "lambdag": ("lambdag", "LambdaG"),
    "impostors": ("impostors", "Impostors"),
    "delta": ("delta", "Delta"),
}
NAMES = tuple(_CLASSES)


def method_named(name: str) -> "Method":
    """By one of `NAMES`, which options may follow: "patterns:gap-bide,top"."""
    base, _, options = name.partition(":")
    if base not in _CLASSES:
        raise PenmarkError(f"There is no method {name!r}. Choose one of: {', '.join(NAMES)}.")
    module, class_name = _CLASSES[base]
    usual = getattr(import_module(f"analysis.methods.{module}"), class_name)()
    method: Method = varied(usual, options) if options else usual
    return method
