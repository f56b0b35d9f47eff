"""Fit the default method's calibration on mock cases.

It writes resources/calibration.json, and the weights in docs/method.md.

python benchmarks/fit_calibration.py CORPUS... --machine-prose CORPUS --suites FOLDER --cache FOLDER

The corpora are those that the background was built from, in the same order.
"""

import argparse
from pathlib import Path

import msgspec
from calibration_cases import Draws, shifted_cases
from calibration_fitting import fit
from calibration_observing import Observed, observe
from calibration_page import PAGE, with_weights
from calibration_writers import machine_prose, population_writers, suite_writers
from joblib import Memory, Parallel, delayed

from analysis.calibration import coefficients

CASES = 3_000


def arguments_of(description: str) -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        description=description, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("corpora", nargs="+", type=Path)
    parser.add_argument("--machine-prose", required=True, type=Path)
    parser.add_argument("--suites", required=True, type=Path, help="the folder of the suites")
    parser.add_argument(
        "--cache", help="keeps scores and conditions between runs; empty it when they change"
    )
    return parser.parse_args()


def observe_mock_cases(corpora: list[Path], machine: Path, suites: Path) -> list[Observed]:
    draws = Draws(population_writers(corpora) + suite_writers(suites), machine_prose(machine))
    cases = [*draws.crowds(), *shifted_cases(suites), *map(draws.case, range(CASES))]
    return [one for found in Parallel(-1)(map(delayed(observe), cases)) for one in found]


def mock_cases(arguments: argparse.Namespace) -> list[Observed]:
    cached = Memory(arguments.cache, verbose=0).cache(observe_mock_cases)
    return cached(arguments.corpora, arguments.machine_prose, arguments.suites)


def write(path: Path, record: object) -> None:
    path.write_bytes(msgspec.json.format(msgspec.json.encode(record)) + b"\n")


if __name__ == "__main__":
    fitted = fit(mock_cases(arguments_of(__doc__)))
    write(coefficients.FILE, fitted)
    PAGE.write_text(with_weights(PAGE.read_text("utf-8"), fitted), "utf-8")
