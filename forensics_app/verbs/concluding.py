"""The examiner's own conclusions. They stand beside the computed findings, and alter none."""

from collections import defaultdict
from dataclasses import dataclass, replace

from analysis.errors import PenmarkError, Remedy
from analysis.record import Finding
from forensics_app.case import audit, facts, results, writings
from forensics_app.case.audit import Entry
from forensics_app.case.change import changing
from forensics_app.case.facts import Conclusion
from forensics_app.case.file import Case
from forensics_app.case.writings import CURRENT
from forensics_app.report.conclusions import STRENGTHS
from forensics_app.verbs.cases import require_printable_length
from forensics_app.verbs.editing import required
from forensics_app.verbs.naming import author_named, writing_at
from forensics_app.verbs.renames import Renames


@dataclass(frozen=True, slots=True)
class Subject:
    """What a conclusion is about: a text, an account, or with no `keys` the whole case."""

    name: str = ""
    keys: tuple[int, ...] = ()
    is_account: bool = False

    @property
    def title(self) -> str:
        if not self.keys:
            return "the case as a whole"
        return f"the account {self.name}" if self.is_account else self.name

    def is_same(self, name: str, keys: tuple[int, ...], is_account: bool) -> bool:
        """An account is the same one if it has kept its name, or its texts."""
        renewed = is_account and name == self.name
        return is_account == self.is_account and (keys == self.keys or renewed)

    def is_of(self, stored: Conclusion) -> bool:
        return self.is_same(stored.account or "", stored.writings, stored.account is not None)


def subjects(case: Case) -> list[Subject]:
    """The whole case, then its accounts, then its questioned texts."""
    rows = case.rows(
        f"SELECT key, id, account FROM writings WHERE {CURRENT} AND role = 'questioned'"
        " AND withdrawn IS NULL ORDER BY key"
    )
    accounts = defaultdict(list)
    for key, _, account in rows:
        if account:
            accounts[account].append(key)
    return [
        Subject(),
        *(Subject(name, tuple(keys), True) for name, keys in accounts.items()),
        *(Subject(name, (key,)) for key, name, _ in rows),
    ]


def of_text(case: Case, key: int) -> Subject:
    writing = writing_at(case, key)
    if writing.role != "questioned":
        raise PenmarkError(f"{writing.id} is not a questioned text. Conclude on one that is.")
    return Subject(writing.id, (key,))


def of_account(case: Case, name: str) -> Subject:
    for subject in subjects(case):
        if subject.is_account and subject.name == name:
            return subject
    raise PenmarkError(
        f"{case.path} has no account {name!r}.", Remedy("`penmark list` shows the accounts.")
    )


def conclude(
    case: Case,
    subject: Subject,
    finding: Finding | None = None,
    author: str | None = None,
    strength: str | None = None,
    reasons: str = "",
    analysis: int | None = None,
) -> Entry | None:
    """Record a conclusion, or replace it, with this analysis in view: by default the latest.

    Giving the same one again confirms it after the case has changed. The log does not quote it.
    """
    _require_sense(subject, finding, author, strength, reasons)
    with changing(case) as change:
        for key in subject.keys:
            of_text(case, key)
        run = results.latest(case) if analysis is None else results.find(case, analysis)
        old = next(filter(subject.is_of, facts.conclusions(case)), None)
        new = Conclusion(
            number=old.number if old else change.seq,
            writings=subject.keys,
            account=subject.name if subject.is_account else None,
            finding=finding,
            author=_candidate(case, author) if author else None,
            strength=strength,
            reasons=reasons.strip(),
            examiner=facts.details(case).examiner,
            analysis=run.key if run else None,
            written=change.seq,
        )
        if old and old == replace(new, written=old.written) and _unchanged_since(case, old.written):
            return None
        facts.put(change, new.key, new)
        verb = "Revised" if old else "Recorded"
        return change.log("conclude", f"{verb} conclusion {new.number}, on {subject.title}")


def confirm(case: Case, number: int, analysis: int | None = None) -> Entry | None:
    """Say that a conclusion stands as it is, for the case as it now is."""
    with case.writing():
        old = _numbered(case, number)
        subject = next((one for one in subjects(case) if one.is_of(old)), None)
        if subject is None:
            raise PenmarkError(
                f"What conclusion {number} is about has left the case. Remove the conclusion."
            )
        author = old.author
        if author:
            followed = Renames(case, audit.head(case).seq).follow(author, old.written)
            if followed.regrouped and followed.name != author:
                raise PenmarkError(
                    f"{author} was merged into {followed.name}. Write the conclusion again, and"
                    " name the candidate whom you mean."
                )
            author = followed.name
        return conclude(case, subject, old.finding, author, old.strength, old.reasons, analysis)


def remove(case: Case, number: int) -> Entry | None:
    with changing(case) as change:
        facts.remove(change, _numbered(case, number).key)
        return change.log("conclude", f"Removed conclusion {number}")


def _numbered(case: Case, number: int) -> Conclusion:
    for conclusion in facts.conclusions(case):
        if conclusion.number == number:
            return conclusion
    raise PenmarkError(
        f"{case.path} has no conclusion {number}.", Remedy("`penmark conclusions` lists them.")
    )


def _require_sense(
    subject: Subject, finding: str | None, author: str | None, strength: str | None, reasons: str
) -> None:
    require_printable_length(reasons, "The conclusion")
    if not subject.keys:
        if finding:
            raise PenmarkError("The overall conclusion is in words only. Name a text or account.")
        required(reasons, "The overall conclusion")
    elif finding is None:
        raise PenmarkError(
            f"Say what you conclude on {subject.title}.",
            Remedy("Give --supports NAME, --none or --inconclusive."),
        )
    if finding == "supports":
        required(author or "", "The candidate's name")
    elif author or strength:
        raise PenmarkError(
            "A candidate and a strength go only with a conclusion that supports one."
        )
    if strength and strength not in STRENGTHS:
        raise PenmarkError(f"{strength!r} is not on the scale. Choose {', '.join(STRENGTHS)}.")


def _candidate(case: Case, typed: str) -> str:
    name = author_named(case, typed)
    if not any(one.name == name and one.role == "known" for one in writings.authors(case)):
        raise PenmarkError(f"{name} is not a candidate.", Remedy("`penmark authors` shows who is."))
    return name


def _unchanged_since(case: Case, seq: int) -> bool:
    then = case.value("SELECT material FROM audit WHERE seq = ?", seq)
    return bool(then == audit.head(case).material)
