"""Forum signatures and notices, which show only by closing many of one writer's rows in a table.

A habitual way of closing is evidence, so whatever could be one stays.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace

from forensics_app.intake.lines import Line, lines_of, paragraphs
from forensics_app.intake.patterns import lazy_pattern
from forensics_app.intake.records import Item, SetAside
from forensics_app.intake.set_aside.contact_blocks import CLOSING, CONTACT
from forensics_app.intake.set_aside.repeated_signatures import GREETING, REPEATED, REPEATS
from forensics_app.intake.spans import own_ranges, tidy

LEAST_SHARE = 0.3  # of the writer's different posts
FEWEST_WORDS = 5
_FEWEST_IF_MARKED = 3  # under a rule, or with a link or a number
_LONGEST_HABIT = 12
_MOST_LINES = 12
_DIVIDER = lazy_pattern(r"[-_=*~—]{2,}")
_WORD = lazy_pattern(r"\w\S*")
_TO_THE_READER = lazy_pattern(
    r"(?i)\b(?:you|your|u|me|please|thanks?|hopes?|cheers|regards|luck|anyways?|just my|lol)\b"
)

Ending = tuple[str, ...]


def without_closing_blocks(items: Sequence[Item], questioned: bool) -> list[Item]:
    """The same rows, with each writer's repeated closing block set aside."""
    rows = defaultdict(list)
    for number, item in enumerate(items):
        # Questioned texts are known to have one writer only where they share an account or name.
        writer = (item.account or item.author) if questioned else item.author
        if writer or not questioned:
            rows[writer].append(number)
    marked = list(items)
    for numbers in rows.values():
        for place, span in _blocks([items[number] for number in numbers]):
            item = items[numbers[place]]
            marked[numbers[place]] = replace(item, set_aside=tidy([*item.set_aside, span]))
    return marked


def _blocks(posts: Sequence[Item]) -> Iterator[tuple[int, SetAside]]:
    """The repeated closing blocks in one writer's posts, each with its post's index."""
    needed = max(REPEATS, LEAST_SHARE * len({post.text for post in posts}))
    last_lines = [_last_line(post) for post in posts]
    uses = Counter(last_lines)
    tails: dict[int, list[Line]] = {}
    # Copies of one post, and one letter to several people, open alike and so count once.
    openings: defaultdict[Ending, set[str]] = defaultdict(set)
    for place, (post, last) in enumerate(zip(posts, last_lines, strict=True)):
        if last and uses[last] >= needed:
            opening, tails[place] = _opening_and_tail(post)
            for first in range(len(tails[place])):
                openings[_ending(tails[place][first:])].add(opening)
    for place, tail in tails.items():
        endings = (tail[first:] for first in range(len(tail)))
        repeated = next((one for one in endings if len(openings[_ending(one)]) >= needed), [])
        if block := _beyond_habit(repeated):
            yield place, SetAside(block[0].start, block[-1].end, REPEATED)


def _last_line(post: Item) -> str:
    for start, end in own_ranges(post.text, post.set_aside)[-1:]:
        own = post.text[start:end].rstrip()
        cut = max(own.rfind("\n"), own.rfind("\r"))
        if cut >= 0 or start:
            return " ".join(own[cut + 1 :].split())
    return ""


def _opening_and_tail(post: Item) -> tuple[str, list[Line]]:
    """The first line past any greeting, and the last lines after it that no cut divides."""
    parts = [lines_of(post.text, *own) for own in own_ranges(post.text, post.set_aside)]
    lines = (line for part in parts for line in part)
    opening = next((line for line in lines if not GREETING.fullmatch(line.words)), parts[-1][-1])
    return opening.words, [x for x in parts[-1][-_MOST_LINES:] if x.start > opening.start]


def _ending(lines: Sequence[Line]) -> Ending:
    return tuple(" ".join(line.words.split()) for line in lines)


def _beyond_habit(repeated: list[Line]) -> list[Line]:
    """The lines of a repeated ending that are a signature, without any habitual closing above."""
    for paragraph in paragraphs(repeated):
        for line in paragraph:
            block = [one for one in repeated if one.start >= line.start]
            if _DIVIDER.fullmatch(line.words) or CONTACT.search(line.words):
                return block if _size(block) >= _FEWEST_IF_MARKED else []
            rest = [one for one in paragraph if one.start >= line.start]
            if _size(rest) >= FEWEST_WORDS and not _is_habit(line):
                return block
    return []


def _is_habit(line: Line) -> bool:
    size = _size([line])
    if CLOSING.match(line.words) or (size <= 2 and line.words.islower()):
        return True
    return size <= _LONGEST_HABIT and _TO_THE_READER.search(line.words) is not None


def _size(lines: Sequence[Line]) -> int:
    """A link is one word, and a rule is none."""
    return sum(len(_WORD.findall(x.words)) for x in lines if not _DIVIDER.fullmatch(x.words))
