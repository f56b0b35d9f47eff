"""Names that may be one person's. They are offered to the analyst, and never merged unasked."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterator, Mapping, Set

from forensics_app.intake.authors.familiar_names import FAMILIAR
from forensics_app.intake.authors.names import address_key, platform_of
from forensics_app.intake.patterns import lazy_pattern

_TITLES = {"mr", "mrs", "ms", "dr", "prof"}
_SHARED_BOX = lazy_pattern(
    r"(no-?reply|do-?not-?reply|notifications?|info|admin|office|desk|sales|support|help|contact"
    r"|team|mail|hello|enquiries|accounts|reception|hr|list)[@+-]"
)
_MOST_NAMES_AT_AN_ADDRESS = 3
_NAME_PART = lazy_pattern(r"[^\W\d_]{3,}")


def likely_aliases(
    names_with_addresses: Mapping[str, Set[str]], folders: Mapping[str, Set[str]] | None = None
) -> list[tuple[str, ...]]:
    """Sorted groups of names that may be one person's. A name that fits two people joins neither.

    `folders` holds, for any name, the folders that its writings lay in.
    """
    words = {name: _words(name) for name in names_with_addresses}
    leader = {name: name for name in words}

    def find(name: str) -> str:
        while leader[name] != name:
            leader[name] = leader[leader[name]]
            name = leader[name]
        return name

    links = (*_same_words(words), *_same_address(names_with_addresses, words), *_shortened(words))
    for names in links:
        for name in names:
            leader[find(name)] = find(names[0])
    groups = defaultdict(list)
    for name in sorted(words):
        groups[find(name)].append(name)
    alone = {group[0]: words[group[0]] for group in groups.values() if len(group) == 1}
    owners = _same_mailbox(alone, names_with_addresses, folders or {})
    likely = (tuple(group) for group in (*groups.values(), *owners) if len(group) > 1)
    return sorted(group for group in likely if not _told_apart(group, names_with_addresses))


def _told_apart(names: tuple[str, ...], addresses: Mapping[str, Set[str]]) -> bool:
    """Whether one platform knows them all, each by another id."""
    own = [address for name in names for address in addresses[name]]
    platforms = set(map(platform_of, own))
    return len(platforms) == 1 and None not in platforms and len(set(own)) == len(own) == len(names)


def _words(name: str) -> tuple[str, ...]:
    """A name's words, given name first, from "Example, Pat" or "pat.example@..." alike."""
    name = re.sub(r"\s*(<[^<>]*>|\([^()]*\))", "", name).strip() or name
    if "@" in name[1:]:
        name = "" if _SHARED_BOX.match(name.lower()) else name.rpartition("@")[0]
    family, _, given = name.partition(",")
    plain = _unaccented(f"{given} {family}")
    return tuple(word for word in re.findall(r"[^\W_]+", plain) if word not in _TITLES)


def _unaccented(name: str) -> str:
    letters = unicodedata.normalize("NFKD", name.casefold())
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def _same_words(words: Mapping[str, tuple[str, ...]]) -> Iterator[list[str]]:
    groups = defaultdict(list)
    for name, parts in words.items():
        bare_address = "@" in name[1:] and "<" not in name
        if len(parts) > 1 or (parts and not bare_address):  # pat@ is many people
            numbered = any(part.isdigit() for part in parts)
            groups[parts if numbered else tuple(sorted(parts))].append(name)
    yield from groups.values()


def _same_address(
    addresses: Mapping[str, Set[str]], words: Mapping[str, tuple[str, ...]]
) -> Iterator[list[str]]:
    groups = defaultdict(list)
    for name, own in addresses.items():
        for address in {address_key(each) for each in (*own, name)}:
            groups[address].append(name)
    for address, names in groups.items():
        people = {frozenset(words[name]) for name in names if address_key(name) != address}
        if not _SHARED_BOX.match(address) and len(people) <= _MOST_NAMES_AT_AN_ADDRESS:
            yield names


def _same_mailbox(
    words: Mapping[str, tuple[str, ...]],
    addresses: Mapping[str, Set[str]],
    folders: Mapping[str, Set[str]],
) -> Iterator[list[str]]:
    """Group the senders whose family name is in the name of the folder that holds their mail."""
    groups = defaultdict(list)
    for name, parts in words.items():
        family = _NAME_PART.findall(" ".join(parts))[-1:]
        for folder in sorted(folders.get(name, ())):
            if family and family[0] in _NAME_PART.findall(_unaccented(folder)):
                groups[folder].append(name)
                break
    return (names for names in groups.values() if any(addresses[name] for name in names))


def _shortened(words: Mapping[str, tuple[str, ...]]) -> Iterator[list[str]]:
    """Pair "P. Example", "Trish Example" or "pexample" with the one full name that fits."""
    fuller: defaultdict[tuple[str, ...], dict[tuple[str, ...], str]] = defaultdict(dict)
    for name, parts in words.items():
        if len(parts) > 1 and all(part.isalpha() for part in parts):
            given, family = parts[0], parts[-1]
            forms = {(given[:size], family) for size in range(1, len(given) + 1) if size != 2}
            forms |= {(familiar, family) for familiar in FAMILIAR.get(given, ())}
            for form in {*forms, (given[0] + family,), (given + family,)} - {parts}:
                fuller[form][parts] = name
    for name, parts in words.items():
        fits = fuller.get(parts, {})
        longest = max(fits, key=lambda fit: (len(fit[0]), len(fit)), default=())
        # Pat Example and Patricia Example are one candidate. Pat and Peter Example are two.
        if fits and all(_abridges(fit, longest) for fit in fits):
            yield [name, fits[longest]]


def _abridges(short: tuple[str, ...], full: tuple[str, ...]) -> bool:
    return full[0].startswith(short[0]) and short[1:] in (full[1:], full[-1:])
