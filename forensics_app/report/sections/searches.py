"""The latest search for linked texts, and for stray known writings, where any was made."""

from collections.abc import Iterator

from analysis.prose import count
from forensics_app.report import blocks, wording
from forensics_app.report.blocks import Block, Cell
from forensics_app.report.brief import IN_CASE, Brief, dated
from forensics_app.report.dossier import Search

_MOST_PAIRS, _MOST_STRAYS = 15, 25
_USED = "used"
_ORDER = ("linked", "lead", "inconclusive", "apart")


def linked_texts(brief: Brief) -> Iterator[Block]:
    if not brief.dossier.link_searches:
        return
    search = brief.dossier.link_searches[-1]
    found = search.found
    yield blocks.heading("Linked texts")
    yield blocks.paragraph(
        "The questioned texts were compared with each other, to see which share a writer. This "
        f"uses no candidate, and changes no finding. {_account_of(brief, search)}",
        leads=True,
    )
    rows: list[list[Cell]] = [
        [
            brief.writing(found.sources[pair.first].id),
            brief.writing(found.sources[pair.second].id),
            [("strong" if pair.finding == "linked" else "plain", pair.finding.capitalize())],
            wording.ratio_figure(pair.log10_lr),
            brief.hide.sentence(wording.one_writer(pair.log10_lr, pair.reason)),
        ]
        for pair in sorted(found.pairs, key=lambda pair: _ORDER.index(pair.finding))[:_MOST_PAIRS]
    ]
    yield blocks.table(
        [
            ("This", 1, "left"),
            ("And this", 1, "left"),
            ("Finding", 0, "left"),
            ("Ratio", 0, "right"),
            ("That they share a writer", 1.5, "left"),
        ],
        rows,
    )
    yield blocks.caption(found.rule)
    if conflicts := sum(group.conflicting for group in found.groups):
        groups = count(conflicts, "group")
        warning = f"In {groups} of linked texts, two members were also found to be apart."
        yield blocks.paragraph([("strong", warning)])
    if found.searched > len(rows):
        shown = f"These are {len(rows)} of {found.searched:,} pairs, links and leads first."
        yield blocks.abridged(shown, IN_CASE)


def stray_writings(brief: Brief) -> Iterator[Block]:
    if not brief.dossier.stray_searches:
        return
    search = brief.dossier.stray_searches[-1]
    found, fates = search.found, _fates(brief)
    strays = [one for one in found.writings if one.stray]
    unchecked = f" {found.not_checked:,} more could not be checked." if found.not_checked else ""
    yield blocks.heading("Stray writings")
    yield blocks.paragraph(
        "Known writings were each compared with the rest of their writer’s, to find any that look "
        "like someone else’s, as from a shared login. An unusual subject or form can make a stray "
        f"too. {_account_of(brief, search)}{unchecked}",
        leads=True,
    )
    if strays:
        yield blocks.table(
            [
                ("Stray", 1.5, "left"),
                ("Credited to", 1, "left"),
                ("Ratio", 0, "right"),
                ("Nearest other", 1, "left"),
                ("In this analysis", 0, "left"),
            ],
            (
                [
                    brief.writing(one.id),
                    brief.name(one.author),
                    wording.ratio_figure(one.log10_lr),
                    brief.name(one.nearest_other) if one.nearest_other else "–",
                    fates[one.key],
                ]
                for one in strays[:_MOST_STRAYS]
            ),
        )
    yield blocks.caption(found.rule)
    if len(strays) > _MOST_STRAYS:
        yield blocks.abridged(f"These are {_MOST_STRAYS} of {len(strays):,} strays.", IN_CASE)


def strays_analysed(brief: Brief) -> int:
    """How many strays the analysis used as the very writer's whom they do not resemble."""
    return list(_fates(brief).values()).count(_USED)


def _fates(brief: Brief) -> dict[int, str]:
    """What the analysis did with each of the latest search's strays, by key."""
    dossier = brief.dossier
    authors = {document.key: document.author for document in dossier.material.known}
    renamed = dict(dossier.aliases)

    def fate(key: int, author: str) -> str:
        if key not in authors:
            return "left out"
        return _USED if authors[key] == renamed.get(author, author) else "credited to another"

    latest = (one for search in dossier.stray_searches[-1:] for one in search.found.writings)
    return {one.key: fate(one.key, one.author) for one in latest if one.stray}


def _account_of(brief: Brief, search: Search[object]) -> str:
    outcome = brief.hide.sentence(search.outcome)
    said = f"The latest search (no. {search.number}, {dated(search.date)}) found {outcome}."
    if not search.same_material:
        said += " The writings were changed between that search and the reported analysis."
    return said
