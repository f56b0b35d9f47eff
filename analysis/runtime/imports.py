"""Putting off imports that a library makes and Penmark has no use for."""

import sys
from importlib.util import LazyLoader, find_spec, module_from_spec

import numpy as np

_UNUSED = ("f2py", "polynomial", "testing")


def defer_unused_numpy() -> None:
    """Have parts of NumPy load only if they are used.

    SciPy takes every name from NumPy, and so would load these, in a third of its own import time.
    """
    for part in _UNUSED:
        name = f"numpy.{part}"
        if name not in sys.modules and (spec := find_spec(name)) and spec.loader:
            spec.loader = LazyLoader(spec.loader)
            sys.modules[name] = module = module_from_spec(spec)
            spec.loader.exec_module(module)
            setattr(np, part, module)
