"""Which writings of a batch are credited, and under which name."""

import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import lru_cache

from analysis.errors import PenmarkError
from forensics_app.intake.options import Options
from forensics_app.intake.records import Item, SetAside
from forensics_app.intake.spans import with_aside

UNNAMED = "writer not named"

_NAMES_LISTED = 20
_PHONE = re.compile(r"\+?[\d\s().-]{7,}")


@lru_cache(maxsize=4096)
def name_key(name: str) -> str:
    """What the spellings of one name share, whatever their letter case and outer spaces."""
    return unicodedata.normalize("NFC", name).replace("\xa0", " ").strip().casefold()


@lru_cache(maxsize=4096)
def address_key(address: str) -> str:
    """One spelling for an address. Phones write a number with and without its country code."""
    address = name_key(address)
    return re.sub(r"\D", "", address)[-9:] if _PHONE.fullmatch(address) else address


def platform_of(address: str) -> str | None:
    """The platform, if the address is an id on one, as in "slack:U01"."""
    found = re.match(r"([a-z]+):", address)
    return found[1] if found else None


def with_address(name: str, address: str) -> str:
    """The name under which one of two namesakes is filed."""
    return f"{name} <{address}>"


def is_by(item: Item, wanted: str) -> bool:
    """Whether `wanted` is the writer's name, address or platform id."""
    name = item.author or ""
    if name_key(name) == name_key(wanted):
        return True
    return item.address is not None and (
        address_key(item.address) == address_key(wanted)
        or (platform_of(item.address) is not None and item.address.partition(":")[2] == wanted)
        or name_key(with_address(name, item.address)) == name_key(wanted)
    )


def check_named(wanted: str, items: Iterable[Item]) -> None:
    """Refuse an author who is none of the writers that the files name, if they name any."""
    names: Counter[str] = Counter()
    for item in items:
        if item.author:
            if is_by(item, wanted):
                return
            names[item.author] += 1
    if names:
        commonest = sorted(names, key=lambda name: (-names[name], name))[:_NAMES_LISTED]
        more = len(names) - len(commonest)
        raise PenmarkError(
            f"No writer is named {wanted!r}. The files name {'; '.join(commonest)}"
            f"{f' and {more:,} more' if more else ''}. "
            "Give one of these as the author, or none to add them all."
        )


def chosen_writings(
    items: Sequence[Item], options: Options, owner: str | None, conversation: bool
) -> tuple[Item, ...]:
    """The writings to take from one file. Any whose writer is unknown is set aside whole.

    `owner` is the name for the writer of the unnamed ones, in a file where that is one person. A
    `conversation` is never one person's, even if it names nobody.
    """
    if owner and not options.author:
        return tuple(replace(item, author=item.author or owner) for item in items)
    if not (conversation or any(item.author for item in items)):
        return tuple(items)
    if options.author:
        picked = tuple(item for item in items if is_by(item, options.author))
        return picked or tuple(item for item in items if owner and not item.author)
    if options.questioned:
        return tuple(items)
    return tuple(
        item if item.author else with_aside(item, SetAside(0, len(item.text), UNNAMED))
        for item in items
    )


def namesakes(items: Iterable[Item]) -> dict[tuple[str, str], str]:
    """Labels for senders who share a name but not an address, by their name's and address's keys.

    They may be two people, or one and an impostor. Merging them is the analyst's decision.
    """
    spellings: defaultdict[str, defaultdict[str, set[str]]] = defaultdict(lambda: defaultdict(set))
    for name, address in {(item.author, item.address) for item in items}:
        if name and address and name != address:
            spellings[name_key(name)][address_key(address)].add(address)
    return {
        (name, key): min(spelt)
        for name, addresses in spellings.items()
        if len(addresses) > 1
        for key, spelt in addresses.items()
    }


def told_apart(item: Item, shared: dict[tuple[str, str], str]) -> Item:
    """The writing with its address in its author's name, if that is one of `namesakes`."""
    if shared and item.author and item.address:
        address = shared.get((name_key(item.author), address_key(item.address)))
        if address:
            return replace(item, author=with_address(item.author, address))
    return item
