"""The methods by name. Each is imported only when it is asked for."""

from collections.abc import Callable
from importlib import import_module
from typing import TYPE_CHECKING, Any

from analysis.errors import PenmarkError
from analysis.methods.variants import varied

if TYPE_CHECKING:
    from analysis.methods.protocol import Method
    from analysis.pipeline.lr_system import LRSystem

_FITTED, _ON_TRIALS = "pipeline.fitted_system.FittedSystem", "pipeline.trial_system.TrialSystem"
# Each method's settings, and what turns its scores into ratios.
_CLASSES = {
    "default": ("methods.default.method.Default", _FITTED),
    "verifiers": ("methods.verifiers.Verifiers", _ON_TRIALS),
    "phrases": ("methods.phrases.Phrases", _ON_TRIALS),
    "patterns": ("methods.patterns.Patterns", _ON_TRIALS),
    "lambdag": ("methods.lambdag.LambdaG", _ON_TRIALS),
    "impostors": ("methods.impostors.Impostors", _ON_TRIALS),
    "delta": ("methods.delta.Delta", _ON_TRIALS),
    "habits": ("methods.habits.Habits", _ON_TRIALS),
    "tracing": ("methods.tracing.Tracing", _ON_TRIALS),
}
NAMES = tuple(_CLASSES)


def method_named(name: str) -> "Method":
    """The method with one of `NAMES`, which options may follow: "patterns:gap-bide,top"."""
    base, _, options = name.partition(":")
    if base not in _CLASSES:
        raise PenmarkError(f"There is no method {name!r}. Choose one of: {', '.join(NAMES)}.")
    usual = _imported(_CLASSES[base][0])()
    method: Method = varied(usual, options) if options else usual
    return method


def system_for(name: str) -> Callable[..., "LRSystem"]:
    """The class that turns a method's scores into ratios.

    It is made from the method, the `CaseData` and a `Progress`.
    """
    system: Callable[..., LRSystem] = _imported(_CLASSES[name.partition(":")[0]][1])
    return system


def _imported(path: str) -> Any:
    module, _, name = path.rpartition(".")
    return getattr(import_module(f"analysis.{module}"), name)
