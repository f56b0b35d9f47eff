"""A copy of a case for the other side, without undone imports, kept fits or what is withheld."""

from dataclasses import dataclass
from pathlib import Path

from analysis.runtime.progress import Progress, silent, stage
from forensics_app.case import audit, facts, integrity, withheld, writings
from forensics_app.case.change import changing
from forensics_app.case.file import Case
from forensics_app.case.schema import SEALED, VERSIONED
from forensics_app.case.withheld import Withheld
from forensics_app.verbs import withholding
from forensics_app.verbs.withholding import Choice


@dataclass(frozen=True, slots=True)
class Disclosure:
    """What the analyst should know about a disclosure copy that was made."""

    head: str  # of the case, which the copy's chain passes through
    withheld: tuple[str, ...]  # all that the copy lacks, with the reasons
    cautions: tuple[str, ...]


def disclose(
    case: Case, target: Path, choice: Choice | None = None, progress: Progress = silent
) -> Disclosure:
    """Write a new file, into which withheld content never goes. The case itself is not changed."""
    with integrity.intact(case, stage(progress, 0, 0.3)):
        groups = withholding.plan(case, choice or Choice())
        cautions = tuple(withholding.cautions(case, groups))
        head = audit.head(case).hash
        with Case.create(target) as copy:
            _copy_rows(case, copy, groups, stage(progress, 0.3, 0.7))
            if groups:
                _log(copy, groups)
            integrity.recheck(copy, head, stage(progress, 0.7, 1))
            return Disclosure(head, tuple(withholding.sentences(copy)), cautions)


def _copy_rows(case: Case, copy: Case, groups: list[Withheld], progress: Progress) -> None:
    for entry in case.rows("SELECT * FROM audit"):
        copy.rows(f"INSERT INTO audit VALUES ({_marks(entry)})", *entry)
    for done, (table, sealed) in enumerate(SEALED.items()):
        custody = ("since", "seal", "until") if table in VERSIONED else ("since", "seal")
        columns, blank = (*sealed, *custody), withheld.keys(groups, table)
        insert = f"INSERT INTO {table} ({', '.join(columns)}) VALUES ({_marks(columns)})"
        for number, row in enumerate(case.stream(f"SELECT {', '.join(columns)} FROM {table}")):
            if number % 1000 == 0:
                progress(done / len(SEALED), "Copying the case")
            values, rest = row[: len(sealed)], row[len(sealed) :]
            copy.rows(
                insert, *(withheld.blanked(table, values) if row[0] in blank else values), *rest
            )


def _marks(values: tuple[object, ...]) -> str:
    return ", ".join("?" * len(values))


def _log(copy: Case, groups: list[Withheld]) -> None:
    """Take what is withheld out of the case as it stands, under an entry that lists it."""
    with changing(copy) as change:
        rows = change.versions("writings", *writings.among(withheld.keys(groups, "texts")))
        change.supersede("writings", ({**row, "present": 0} for row in rows))
        entries = sorted(withheld.keys(groups, "facts"))
        change.supersede("facts", ({"key": key, "present": 0, "value": ""} for key in entries))
        facts.put(change, f"{withheld.FACT}{change.seq}", groups)
        said = "; ".join(f"{withholding.described(copy, one)}: {one.reason}" for one in groups)
        change.log(withheld.ACTION, f"Made this copy for disclosure, without {said}")
