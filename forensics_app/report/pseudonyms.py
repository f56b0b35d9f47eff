"""Candidates' names replaced by labels, wherever users' text is printed."""

import hashlib
import re
import unicodedata
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import pairwise
from string import ascii_uppercase

from analysis.text.disguise import in_latin, is_invisible, ordinary_letter
from analysis.text.stock import links
from forensics_app.report.dossier import Dossier

WITHHELD = "[withheld: it holds a name]"

_SEPARATOR = r"""[\s.,_\-@<>"()/]"""
_ADDRESS = r"(?<![\w.+'-])[\w.+'-]{1,64}@[\w-]+(?:\.[\w-]+)+"
_WORD = re.compile(r"\S+")
_MARGIN = 200  # how far beyond an excerpt a name that reaches into it may start or end
# Parts of names that are also everyday words: hidden only where they have a capital.
_EVERYDAY = re.compile(
    "will|may|mark|bill|pat|sue|rob|art|hope|grant|long|young|white|black|brown|green|day|best|"
    "love|good|case|page|price|king|hall|lay|do|so|he|an|can|man|new|.",
)
_NEVER_ALONE = re.compile("the|and|of|in|on|to|at|for|de|la|le|el|al|van|von|der|mr|mrs|ms|dr|.")


class Pseudonyms:
    """Replaces the names in `labels`, and their aliases, by those labels.

    With no labels it changes nothing, so a section uses it whether or not names are hidden.
    """

    def __init__(
        self, labels: Mapping[str, str] | None = None, aliases: Iterable[tuple[str, str]] = ()
    ) -> None:
        self.labels = dict(labels or {})
        aliases = list(aliases)
        self._aliases = dict(aliases)
        self._owners: dict[str, set[str]] = {}
        patterns = set()
        for alias, name in [*((name, name) for name in self.labels), *aliases]:
            for parts in _forms(alias) if name in self.labels else ():
                self._owners.setdefault(_key("".join(parts)), set()).add(self.labels[name])
                patterns.add(parts)
        longest_first = sorted(patterns, key=lambda parts: (-len("".join(parts)), parts))
        self._in_prose, self._in_file_names = (
            re.compile("|".join([_ADDRESS, *(_pattern(p, glued) for p in longest_first)]), re.I)
            for glued in (False, True)
        )

    @classmethod
    def of(cls, dossier: Dossier) -> "Pseudonyms":
        """Label everyone in a dossier, in an order that gives no name away."""
        first: dict[str | None, str] = {}
        for document in dossier.material.known:
            first.setdefault(document.author, document.text)

        def shuffled(name: str) -> bytes:
            return hashlib.sha256(ascii((name, first.get(name))).encode()).digest()

        candidates = {writer.name for writer in dossier.analysis.writers}
        others = {
            *(name for run in dossier.runs for name in run.named),
            *(name for overlap in dossier.overlaps for name in overlap.authors if name),
            *(omission.author for omission in dossier.omissions if omission.author),
            *(pin.author for pin in dossier.pins if pin.author),
            *(name for one in dossier.conclusions for name in (one.author, one.candidate) if name),
            *dossier.other_names,
            *(
                name
                for search in dossier.stray_searches
                for one in search.found.writings
                for name in (one.author, one.nearest_other)
                if name
            ),
        } - {*candidates, *(alias for alias, name in dossier.aliases if name in candidates)}
        labels = {}
        for noun, names in (("Candidate", candidates), ("Writer", others)):
            for place, name in enumerate(sorted(names, key=shuffled)):
                number = f"{place + 1:0{len(str(len(names)))}}"
                labels[name] = f"{noun} {ascii_uppercase[place] if len(names) <= 26 else number}"
        return cls(labels, dossier.aliases)

    def name(self, author: str) -> str:
        """The label of one author."""
        owner = author if author in self.labels else self._aliases.get(author, author)
        return self.labels.get(owner) or self.text(author)

    def text(self, text: str) -> str:
        """Users' prose, with each name replaced by its label in square brackets."""
        return self.pieces(text, (0, len(text)))[0]

    def sentence(self, text: str) -> str:
        """Penmark's own prose, with labels. They need no brackets, as nothing is quoted."""
        return self._in_prose.sub(self._label, text) if self.labels else text

    def file_name(self, name: str) -> str:
        """A path or an id, in which a name may run into other letters: "dwhitlock2.eml"."""
        if not self.labels:
            return name
        return self._in_file_names.sub(lambda found: f"[{self._label(found)}]", name)

    def query(self, query: str) -> str:
        """A search or a pattern. If it holds a name, the whole of it is withheld."""
        words = re.sub(r"\\[A-Za-z]", " ", query)  # a name may follow an escape, as in \bPat
        named = any(self.file_name(text) != text for text in (query, words))
        return WITHHELD if named else query

    def covers(self, text: str, start: int, end: int) -> bool:
        """Whether a stretch holds any part of a hidden name."""
        return self.pieces(text, (start, end)) != [text[start:end]]

    def pieces(self, text: str, cuts: Sequence[int]) -> list[str]:
        """The text split at these offsets, with names hidden even where a cut divides one."""
        window = max(0, cuts[0] - _MARGIN), cuts[-1] + _MARGIN
        names = self._names(text, *window) if self.labels else []
        pieces = []
        for start, end in pairwise(cuts):
            piece, position = "", start
            for first, last, label in names:
                if start < end and first < end and last > start:
                    if max(first, cuts[0]) >= start:
                        piece += f"{text[position:first]}[{label}]"
                    position = last
            pieces.append(piece + text[position:end])
        return pieces

    def _names(self, text: str, start: int, end: int) -> list[tuple[int, int, str]]:
        """Where each name stands, with its label: in prose, inside a link, or in disguise."""
        matches = list(self._in_prose.finditer(text, start, end))
        for first, last in links(text[start:end]):
            matches += self._in_file_names.finditer(text, start + first, start + last)
        found = [(*match.span(), self._label(match)) for match in matches]
        for word in _WORD.finditer(text, start, end):
            if not word[0].isascii():
                found += self._disguised(text, *word.span())
        names: list[tuple[int, int, str]] = []
        for first, last, label in sorted(found, key=lambda name: (name[0], -name[1])):
            if names and first < names[-1][1]:
                names[-1] = names[-1][0], max(last, names[-1][1]), names[-1][2]
            else:
                names.append((first, last, label))
        return names

    def _disguised(self, text: str, start: int, end: int) -> Iterator[tuple[int, int, str]]:
        seen = [at for at in range(start, end) if not is_invisible(text[at])]
        plain = "".join(in_latin(ordinary_letter(text[at]))[0] for at in seen)
        for match in self._in_prose.finditer(plain):
            yield seen[match.start()], seen[match.end() - 1] + 1, self._label(match)

    def _label(self, found: re.Match[str]) -> str:
        key = _key(found[0])
        owners = self._owners.get(key) or self._owners.get(key.removesuffix("s"), set())
        if len(owners) == 1:
            return min(owners)
        return "address" if "@" in found[0] else "name"


def _key(name: str) -> str:
    return re.sub(f"{_SEPARATOR}|['’]", "", name).casefold()


def _forms(name: str) -> set[tuple[str, ...]]:
    """A name whole and in its parts, with accents and without."""
    decomposed = unicodedata.normalize("NFD", name)
    plain = re.sub("[\u0300-\u036f]", "", decomposed)
    forms: set[tuple[str, ...]] = set()
    for spelling in (name, decomposed, unicodedata.normalize("NFC", name), plain):
        whole = tuple(filter(None, re.split(_SEPARATOR, spelling)))
        own = re.split(_SEPARATOR, re.sub(r"(?<=\S)@\S+", "", spelling))  # not the mail domain
        forms |= {whole} if whole else set()
        if len(mailbox := tuple(filter(None, own))) > 1:
            forms.add(mailbox)
        forms |= {(p,) for p in own if p and not (p.isdigit() or _NEVER_ALONE.fullmatch(p.lower()))}
    return forms


def _pattern(parts: tuple[str, ...], glued: bool) -> str:
    """A regular expression for one form of a name. With `glued`, it may touch other letters."""
    letters = "".join(parts)
    body = f"{_SEPARATOR}{{0,3}}".join(re.sub("['’]", "['’]?", re.escape(p)) for p in parts)
    if letters.isdigit():  # an account number, but no part of a larger figure or a quantity
        return rf"(?<!\d)(?<!\d[.,]){body}(?![.,]?\d|%| (?:words|times|candidates)\b)"
    # Scripts without capitals may have no spaces, or join short words to a name.
    if (glued and len(letters) >= 4) or unicodedata.category(letters[0]) == "Lo":
        return body + (r"(?!\d)" if letters[-1].isdigit() else "")
    if len(parts) == 1 and not glued and _EVERYDAY.fullmatch(letters.lower()):
        spellings = letters, letters.capitalize(), letters.upper()
        body = f"(?-i:{'|'.join(map(re.escape, spellings))})"
    ending = r"(?!\d)" if letters[-1].isdigit() else "s?" if len(letters) >= 4 else ""
    return rf"(?<![^\W\d_]){body}{ending}(?![^\W\d_])"
