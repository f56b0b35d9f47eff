"""`search`: the concordancer."""

from argparse import BooleanOptionalAction, Namespace
from pathlib import Path
from typing import TYPE_CHECKING, get_args

from analysis.evidence.terms import Order, Syntax, Terms
from analysis.prose import count
from forensics_app.case.file import Case
from forensics_app.cli import terminal
from forensics_app.cli.arguments import Commands, positive, with_json
from forensics_app.verbs import concordancing, saving

if TYPE_CHECKING:
    from analysis.evidence.search import Results

_LINES, _WRITERS, _COLLOCATES = 50, 10, 30
_WIDTH = 32  # characters on each side of a hit


def register(commands: Commands) -> None:
    parser = commands.on_case("search", "find words in the authors' own words, in context", _search)
    parser.add_argument(
        "query", metavar="QUERY", help="words and marks, with the wildcards *, wom?n and this|that"
    )
    syntax = parser.add_mutually_exclusive_group()
    for name, means in (("regex", "QUERY is a regular expression"), ("literal", "no wildcards")):
        syntax.add_argument(
            f"--{name}", dest="syntax", action="store_const", const=name, help=means
        )
    parser.add_argument(
        "--match-case", action=BooleanOptionalAction, help="by default, only with --regex"
    )
    parser.add_argument("--author", metavar="NAME", help="in this writer's words alone")
    parser.add_argument("--questioned", action="store_true", help="in the questioned texts too")
    parser.add_argument(
        "--sort", choices=get_args(Order), default="writing", help="L1 is the word before the hit"
    )
    instead = parser.add_mutually_exclusive_group()
    instead.add_argument("--by-writer", action="store_true", help="show each writer's rate")
    instead.add_argument("--collocates", action="store_true", help="show the words found nearby")
    instead.add_argument("-o", "--output", metavar="FILE", type=Path, help="write all lines as CSV")
    instead.add_argument("--pin", action="store_true", help="pin the search for the report")
    parser.add_argument("--comment", default="", help="with --pin")
    parser.add_argument("--top", metavar="N", type=positive, help="rows shown")
    with_json(parser)


def _search(case: Case, given: Namespace) -> None:
    if given.output:
        saving.require_target(given.output, ".csv")
    syntax: Syntax = given.syntax or "wildcards"
    terms = Terms(given.query, syntax, given.match_case, given.author, given.questioned, given.sort)
    with terminal.progress() as progress:
        results = concordancing.search(case, terms, progress)
    if given.pin:
        terminal.logged(concordancing.pin(case, results, given.comment))
    elif given.output:
        saving.save(case, concordancing.as_csv(results), given.output)
        terminal.say(f"Wrote {count(len(results), 'line')} to {given.output}")
    elif given.collocates:
        _collocates(results, given.top or _COLLOCATES, given.json)
    elif given.json:
        rows = slice(given.top)
        terminal.json(results.by_writer()[rows] if given.by_writer else results.lines(rows))
    elif given.by_writer:
        _rates(results, given.top)
    else:
        _lines(results, given.top or _LINES)


def _lines(results: "Results", most: int) -> None:
    terminal.say(f"{count(len(results), 'hit')} for {results.terms.query}")
    if not len(results):
        return
    terminal.say()
    _rates(results, _WRITERS)
    terminal.say()
    terminal.table(
        ("Before".rjust(_WIDTH), "Hit", "After", "Writer", "Writing"),
        (
            (_flat(one.left).rjust(_WIDTH), _flat(one.text), _flat(one.right), one.author, one.id)
            for one in results.lines(slice(most), width=_WIDTH)
        ),
    )
    if len(results) > most:
        terminal.say(f"These are the first {most:,}. --top shows more, and -o writes them all.")


def _rates(results: "Results", most: int | None) -> None:
    rates = results.by_writer()
    terminal.table(
        ("Writer", "Hits", "In writings", "Words", "In 10,000 words"),
        (
            (
                f"{one.writer} (questioned)" if one.questioned else one.writer,
                one.hits,
                f"{one.documents:,} of {one.all_documents:,}",
                one.words,
                f"{one.rate:,.1f}",
            )
            for one in rates[:most]
        ),
    )
    if most and len(rates) > most:
        terminal.say(f"These are {most:,} of {len(rates):,}. --by-writer shows them all.")


def _collocates(results: "Results", most: int, as_json: bool) -> None:
    found = results.collocates(most)
    if as_json:
        terminal.json(found)
    else:
        terminal.table(
            ("Word", "Before", "After", "Anywhere", "Keyness"),
            ((one.word, one.left, one.right, one.uses, f"{one.keyness:,.1f}") for one in found),
        )


def _flat(text: str) -> str:
    return " ".join(text.replace("\t", " ").splitlines())
