"""Which version of the method this is, and what else fixes its numbers."""

METHOD_VERSION = 6
"""It goes up with any change, to a step or a constant, that moves a number."""

RELEASES = {1: "0.1.0", 2: "0.2.0", 3: "0.3.0", 4: "0.4.0", 5: "0.5.0", 6: "0.6.0"}
"""For each version of the method, the release of Penmark that repeats it."""

LIBRARIES = ("numpy", "scipy", "scikit-learn", "py3langid", "spacy", "thinc")
"""The distributions whose code bears on the numbers."""


def model() -> str:
    """The hashes of the fitted parts now in use, as `Analysis.model` gives them."""
    from analysis.background.model import current
    from analysis.calibration import coefficients

    return f"background {current().digest[:16]}, calibration {coefficients.digest()[:16]}"
