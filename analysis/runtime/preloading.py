"""Shortening the wait before an analysis can start. Importing this module loads no NumPy."""

import sys
from importlib.util import LazyLoader, find_spec, module_from_spec

from analysis.background.file import start_reading

_UNUSED = ("numpy.f2py", "numpy.polynomial", "numpy.testing")


def preload() -> None:
    """Start reading the background model in another thread. Call it before SciPy is imported."""
    start_reading()
    _defer_unused_numpy()


def _defer_unused_numpy() -> None:
    """Have parts of NumPy load only if they are used.

    SciPy takes every name from NumPy, and so would load these, in a third of its own import time.
    """
    import numpy as np

    for name in _UNUSED:
        if name not in sys.modules and (spec := find_spec(name)) and spec.loader:
            spec.loader = LazyLoader(spec.loader)
            sys.modules[name] = module = module_from_spec(spec)
            spec.loader.exec_module(module)
            setattr(np, name.removeprefix("numpy."), module)
