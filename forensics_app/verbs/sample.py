"""The sample case, made through the same verbs as any other."""

import json
from itertools import count
from pathlib import Path

import resources
from analysis.errors import PenmarkError
from analysis.runtime.progress import Progress, silent, stage
from forensics_app.case import facts, results
from forensics_app.case.file import Case
from forensics_app.intake.options import Options
from forensics_app.verbs import analysing, cases, importing
from forensics_app.verbs.analysing import Analysed

FOLDER = resources.FOLDER / "sample"


def place_in(folder: Path) -> Path:
    """Where in a folder the sample case is, or can go without replacing anything."""
    paths = (folder / f"sample{f'-{n}' if n > 1 else ''}.penmark" for n in count(1))
    return next(path for path in paths if not path.exists() or _is_sample(path))


def make(path: Path, progress: Progress = silent) -> Analysed:
    """Make and analyse the sample case. One that is already there is kept, with any changes."""
    if not path.exists():
        about = json.loads((FOLDER / "about.json").read_bytes())
        cases.create(
            path, about["title"], about["examiner"], about["question"], sample=True
        ).close()
    elif not _is_sample(path):
        raise PenmarkError(f"{path} exists, and is not the sample case. Choose another name.")
    with Case.open(path) as case:
        if results.latest(case):
            return analysing.recall(case)
        for role in ("known", "questioned"):
            paths = sorted((FOLDER / role).iterdir())
            for file in importing.add(case, paths, role, Options()).unreadable:
                raise PenmarkError(f"The sample's {file.source} is damaged. Install Penmark again.")
        return analysing.analyse(case, progress=stage(progress, 0.05, 1))


def _is_sample(path: Path) -> bool:
    try:
        with Case.open(path) as case:
            return facts.is_sample(case)
    except PenmarkError:
        return False
