"""The phrases that are listed for and against a candidate, and their uses in the known writings."""

from collections.abc import Iterator, Sequence
from itertools import islice

from analysis.evidence import chance
from analysis.evidence.concordance import Concordance, wording_at
from analysis.prose import count
from analysis.record import Evidence, Phrase, Result
from forensics_app.report import blocks, excerpts, wording
from forensics_app.report.blocks import Block, Cell, Run
from forensics_app.report.brief import Brief
from forensics_app.report.printable import right_to_left

_MOST_FOR, _MOST_AGAINST, _MOST_FOR_RIVAL = 12, 8, 4
_MOST_SUBJECT_WORDS = 5
_MOST_CONCORDANCES, _MOST_LINES = 5, 3
_MOST_PLACES = 3
_SUBJECT = "topic", "name"
_IN_EXPORT = "The evidence export (CSV or JSON) has the rest."


def listed(
    found: Evidence, most_for: int = _MOST_FOR, most_against: int = _MOST_AGAINST
) -> list[Phrase]:
    supporting = [phrase for phrase in found.phrases if phrase.weight >= 0]
    against = [phrase for phrase in found.phrases if phrase.weight < 0]
    return supporting[:most_for] + against[:most_against]


def of_leader(brief: Brief, result: Result, found: Evidence) -> Iterator[Block]:
    name, phrases = brief.name(found.author), listed(found)
    yield blocks.label(f"Phrases for and against {name}")
    unnamed = "" if result.author else f"{name} is shown for ranking first, and is not named. "
    yield from _list(brief, result, found, phrases, unnamed, numbered=True)
    yield from _concordances(brief, result, phrases)
    if shared := found.subject_words[:_MOST_SUBJECT_WORDS]:
        yield blocks.label(f"Subject words shared with {name}")
        yield blocks.caption(chance.SUBJECT_WORDS, leads=True)
        # Capitals alone tell a name from a subject word, and often wrongly.
        yield _table(brief, result, shared, "No.", "Kind")
        yield from _rest(len(shared), len(found.subject_words))


def of_rival(brief: Brief, result: Result, found: Evidence) -> Iterator[Block]:
    phrases = listed(found, _MOST_FOR_RIVAL, _MOST_FOR_RIVAL)
    yield blocks.label(f"For comparison: the next candidate, {brief.name(found.author)}")
    yield from _list(brief, result, found, phrases, "", numbered=False)


def _list(
    brief: Brief,
    result: Result,
    found: Evidence,
    phrases: Sequence[Phrase],
    opening: str,
    numbered: bool,
) -> Iterator[Block]:
    said = opening + (chance.summary(found) or ("" if phrases else "No phrase is listed."))
    if phrases and phrases[0].known_words is not None:
        said += f" Uses are counted in their {count(phrases[0].known_words, 'word')}"
        others = phrases[0].other_words
        said += f" and the others’ {others:,}." if others else "."
    if said:
        yield blocks.caption(said.strip(), leads=bool(phrases))
    if phrases:
        yield _table(brief, result, phrases, *([] if numbered else ["No."]))
        yield from _rest(len(phrases), len(found.phrases))


def _rest(shown: int, total: int) -> Iterator[Block]:
    if total > shown:
        yield blocks.abridged(f"These are {shown} of {total:,}.", _IN_EXPORT)


def _table(brief: Brief, result: Result, phrases: Sequence[Phrase], *left_out: str) -> Block:
    """Without the columns whose titles are `left_out`."""
    columns: list[blocks.Column] = [
        ("No.", 0, "right"),
        ("Phrase", 1.6, "left"),
        ("Where", 1, "left") if brief.is_account(result) else ("Line", 0, "left"),
        ("Weight", 0, "left"),
        ("Kind", 0, "left"),
        ("Uses by the\ncandidate", 0, "left"),
        ("Others\nusing it", 0, "left"),
        ("Back-\nground", 0, "left"),
    ]
    rows: list[list[Cell]] = [
        [
            str(number),
            _named(brief, result, phrase),
            _where(brief, result, phrase),
            f"{wording.weight(phrase.weight)} {excerpts.side(phrase)}",
            "Another’s habit" if _is_anothers(phrase) else wording.KINDS[phrase.kind],
            _own_uses(phrase),
            _other_uses(phrase),
            wording.background_share(phrase).replace("too few to list", "very few"),
        ]
        for number, phrase in enumerate(phrases, 1)
    ]
    kept = [at for at, (title, _, _) in enumerate(columns) if title not in left_out]
    return blocks.table([columns[at] for at in kept], ([row[at] for at in kept] for row in rows))


def _is_anothers(phrase: Phrase) -> bool:
    return phrase.kind == "habit" and phrase.known_documents == 0


def _named(brief: Brief, result: Result, phrase: Phrase) -> list[Run]:
    key = excerpts.places(phrase, result.keys[0])[0][0]
    words = excerpts.named(brief.questioned[key].text, phrase, brief.hide)
    return [("plain" if phrase.kind in _SUBJECT else excerpts.side(phrase), words)]


def _where(brief: Brief, result: Result, phrase: Phrase) -> str:
    places = excerpts.places(phrase, result.keys[0])
    if brief.is_account(result):
        first = excerpts.short_id(brief.questioned[places[0][0]].id, brief.hide, 16)
        more = len({key for key, _, _ in places}) - 1
        return first + (f" and {count(more, 'other text')}" if more else "")
    # A phrase that opens with the last sentence's stop stands where its words do.
    return brief.lines(result.keys[0], (end - 1 for _, _, end in places), _MOST_PLACES) or "–"


def _own_uses(phrase: Phrase) -> str:
    within = f", in {count(phrase.known_documents, 'writing')}" if phrase.known_documents else ""
    return f"{phrase.known_count:,}{within}"


def _other_uses(phrase: Phrase) -> str:
    writers = wording.out_of(phrase.other_users, phrase.other_writers)
    if not phrase.other_writers or phrase.other_users is None:
        return writers
    if not phrase.other_users:
        return f"none of {phrase.other_writers:,}"
    return writers + (f": {count(phrase.other_count, 'use')}" if phrase.other_count else "")


def _concordances(brief: Brief, result: Result, phrases: Sequence[Phrase]) -> Iterator[Block]:
    used: dict[str, tuple[int, Phrase]] = {}
    for number, phrase in enumerate(phrases, 1):
        if phrase.known_count:
            used.setdefault(phrase.phrase, (number, phrase))
    if not used:
        return
    author = phrases[0].author
    writings = Concordance([d for d in brief.dossier.material.known if d.author == author])
    yield blocks.label(f"The phrases in the known writings of {brief.name(author)}")
    for number, phrase in islice(used.values(), _MOST_CONCORDANCES):
        document = brief.questioned[excerpts.places(phrase, result.keys[0])[0][0]]
        wanted = wording_at(document, phrase.start, phrase.end)
        uses = excerpts.spread(writings.uses(wanted), _MOST_LINES)
        lines = [excerpts.concordance_line(use, brief.hide) for use in uses]
        some = f", of which these are {len(lines)}" if len(lines) < phrase.known_count else ""
        title: list[Run] = [
            ("plain", f"{number}. "),
            *_named(brief, result, phrase),
            ("quiet", f"  Used {wording.uses(phrase)}{some}."),
        ]
        yield blocks.concordance(title, lines, right_to_left(document.text))
    if len(used) > _MOST_CONCORDANCES:
        shown = f"These are {_MOST_CONCORDANCES} of {len(used)} phrases."
        yield blocks.abridged(shown, "The command “penmark search” gives every use of any.")
