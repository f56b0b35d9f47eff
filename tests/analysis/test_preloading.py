"""What is put off at the start must still work when it is wanted."""

import subprocess
import sys

SCRIPT = """
import sys
from analysis.runtime.preloading import preload
preload()
import scipy.sparse
assert "numpy.f2py.f2py2e" not in sys.modules
import numpy as np
from numpy.polynomial import Polynomial
np.testing.assert_equal(Polynomial([1, 2])(3), 7)
"""


def test_unused_parts_of_numpy_load_only_when_they_are_used():
    subprocess.run([sys.executable, "-c", SCRIPT], check=True)
