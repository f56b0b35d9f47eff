"""Writing one import into the case: who is credited, under which ids, and what is there already."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from analysis.errors import Message
from analysis.prose import count, listing
from analysis.runtime.progress import Progress
from forensics_app.case import blobs, stored, writings
from forensics_app.case.audit import Entry
from forensics_app.case.change import Change, changing
from forensics_app.case.file import Case
from forensics_app.case.writings import CURRENT, Role
from forensics_app.intake.authors.names import name_key, platform_of, with_address
from forensics_app.intake.files.json_values import whole_characters
from forensics_app.intake.gather import changed
from forensics_app.intake.options import Options
from forensics_app.intake.pictures.formats import READER as PICTURE
from forensics_app.intake.readers.eml import has_transport_headers
from forensics_app.intake.readers.mail_debris import has_debris
from forensics_app.intake.records import Item, Original, Unreadable
from forensics_app.intake.spans import own_words
from forensics_app.verbs import merges
from forensics_app.verbs.naming import Ids, best_spellings, spellings

AddFacts = Callable[[Change, Sequence[int]], str]
"""Adds facts about the new writings, by their keys, and returns the ending of the summary."""


@dataclass
class Added:
    """What an import did."""

    entry: Entry | None = None  # None if nothing was new
    keys: list[int] = field(default_factory=list)
    already_there: int = 0  # writings that an earlier import took from the same file
    duplicates: int = 0  # added, but they repeat another writing by the same author
    unreadable: list[Unreadable] = field(default_factory=list)
    remarks: list[Message] = field(default_factory=list)


def credited(original: Original, role: Role, options: Options) -> Iterator[tuple[Item, str | None]]:
    """Each writing with its author: what the file says, else the one given, else its folder."""
    fallback = options.author or (None if role == "questioned" else original.folder)
    names_writers = any(item.author for item in original.items)
    for item in original.items:
        author = item.author
        # Intake sets aside, whole, a writing that it could not credit among those that it could.
        if not author and (not names_writers or own_words(item.text, item.set_aside)):
            author = fallback
        yield item, (author or "").strip() or None


def file_all(
    case: Case,
    found: Iterable[Original | Unreadable],
    role: Role,
    options: Options,
    authors: Mapping[str, str | None],
    progress: Progress,
    add_facts: AddFacts,
) -> Added:
    """Store the originals and their new writings, as one entry of the audit log.

    `authors` is as in `importing.commit`.
    """
    with changing(case) as change:
        filing = _Filing(change, role, options, authors)
        for one in found:
            if isinstance(one, Unreadable):
                filing.added.unreadable.append(one)
            else:
                filing.keep(one)
        progress(1, "Saving the writings")
        return filing.finish(add_facts)


class _Filing:
    """One import under way. `keep` takes each original, and `finish` writes the writings."""

    def __init__(
        self, change: Change, role: Role, options: Options, authors: Mapping[str, str | None]
    ) -> None:
        self.change, self.case = change, change.case
        self.role, self.options = role, options
        self.chosen = {name_key(name): (to or "").strip() or None for name, to in authors.items()}
        self.added = Added()
        self.first_key = change.next_key("texts")
        self.rows: list[dict[str, Any]] = []
        self.sources: list[str] = []
        self.left_out: Counter[str] = Counter()  # writings, by the key of an unticked name
        self.users = _platform_users(self.case)
        self.filed: set[tuple[str, str]] = set()

    def keep(self, original: Original) -> None:
        self.added.remarks += original.messages()
        digest = original.sha256
        if (original.source, digest) in self.filed:
            return
        self.filed.add((original.source, digest))
        number = self.change.next_key("originals")
        texts = []
        for item, given, author in self._new(original, digest):
            key = self.first_key + len(self.rows)
            text = whole_characters(item.text)
            stored_text = {
                "key": key,
                "original": number,
                "place": whole_characters(item.place),
                "text": text,
                "given_id": _storable(item.id),
                "given_author": _storable(given),
                "address": _storable(item.address),
            }
            texts.append(stored_text)
            measured = writings.measured(text, item.set_aside, original.reader == PICTURE)
            self.rows.append(self._row(key, item, author, original) | measured)
        if texts:
            self._keep_bytes(original)
            options = replace(
                self.options, assumed_encoding=bool(original.assumed_words), assumed_words=()
            )
            kept = {"key": number, "source": original.source, "sha256": digest}
            kept |= {"size": len(original.data), "reader": original.reader}
            self.change.insert("originals", [kept | {"options": stored.encode(options)}])
            self.change.insert("texts", texts)
            self.sources.append(original.source)

    def _row(self, key: int, item: Item, author: str | None, original: Original) -> dict[str, Any]:
        """A row of `writings`, and the `label` from which an id is made if it has none."""
        return {
            "key": key,
            "present": 1,
            "role": self.role,
            "author": _storable(author),
            "id": _storable(item.id),
            "account": _storable(item.account),
            "topic": _storable(item.topic),
            "date": _storable(item.date),
            "withdrawn": None,
            "label": _storable(f"{original.source} {item.place}".strip()),
        }

    def _keep_bytes(self, original: Original) -> None:
        if isinstance(original.data, bytes):
            blobs.put_parts(self.change, original.sha256, blobs.parts(original.data))
        elif not blobs.put_mapped(self.change, original.sha256, original.data):
            raise changed(original.source)

    def finish(self, add_facts: AddFacts) -> Added:
        if not self.rows:
            return self.added
        self._spell_authors()
        self._settle_ids()
        self._remark_on_emptied()
        self.change.insert("writings", self.rows)
        self.added.keys = [row["key"] for row in self.rows]
        self.added.duplicates = self._duplicates()
        authors = sorted({row["author"] for row in self.rows} - {None})
        by = f" by {listing(authors)}" if authors and self.role != "questioned" else ""
        what = count(len(self.rows), f"{self.role} writing")
        named = list(dict.fromkeys(source.partition("/")[0] for source in self.sources))
        merged = merges.for_the_log(self.case, self.change.seq, self.first_key)
        summary = f"Added {what}{by} from {listing(named, 3)}{merged}"
        if self.left_out:  # unnamed, since they are no part of the case
            others = count(len(self.left_out), "other writer")
            summary += f", leaving out {self.left_out.total():,} by {others}"
        self.added.entry = self.change.log("add", summary + add_facts(self.change, self.added.keys))
        return self.added

    def _new(
        self, original: Original, digest: str
    ) -> Iterator[tuple[Item, str | None, str | None]]:
        """The chosen writings that are not there yet, with their given and filed authors."""
        earlier = self._earlier(original.source, digest)
        # An earlier release read these otherwise, so neither text nor author need be the same.
        reread = {
            place
            for (place, _, _), texts in earlier.items()
            if any(has_debris(text) or has_transport_headers(text) for text in texts)
        }
        for item, given in credited(original, self.role, self.options):
            author = self.chosen.get(name_key(given or ""), given)
            if author is None and name_key(given or "") in self.chosen:
                self.left_out[name_key(given or "")] += 1
                continue
            taken = earlier.get((item.place, item.id, name_key(given or "")), ())
            if item.place in reread or (taken and whole_characters(item.text) in taken):
                self.added.already_there += 1
            elif author == given and author and item.address and self._is_namesake(item):
                author = with_address(author, item.address)
                account = author if item.account == given else item.account
                yield replace(item, account=account), given, author
            else:
                yield item, given, author

    def _is_namesake(self, item: Item) -> bool:
        """Whether an earlier import has another of the platform's users under this name."""
        users = self.users.get((name_key(item.author or ""), platform_of(item.address or "")))
        return users is not None and item.address not in users

    def _earlier(self, source: str, digest: str) -> dict[tuple[str, str | None, str], set[str]]:
        """The texts that earlier imports took from this file, by place, given id and author.

        It is the same file whether it was named alone or through its folder.
        """
        taken = defaultdict(set)
        for other, place, given_id, given_author, text in self.case.rows(
            "SELECT source, place, given_id, given_author, text FROM originals"
            " CROSS JOIN texts ON original = originals.key CROSS JOIN writings w"
            f" ON w.key = texts.key WHERE sha256 = ? AND role = ? AND {CURRENT}",
            digest,
            self.role,
        ):
            if f"/{source}".endswith(f"/{other}") or other.endswith(f"/{source}"):
                taken[place, given_id, name_key(given_author or "")].add(text)
        return taken

    def _spell_authors(self) -> None:
        """Give each author one spelling, in the earlier writings too."""
        present = spellings(self.case)
        best = best_spellings([*present.values(), *filter(None, (r["author"] for r in self.rows))])
        for row in self.rows:
            row["author"] = row["author"] and best[name_key(row["author"])]
        for key, name in present.items():
            if name != best[key]:
                rows = self.change.versions("writings", f"{CURRENT} AND author = ?", name)
                self.change.supersede("writings", ({**row, "author": best[key]} for row in rows))

    def _settle_ids(self) -> None:
        """Given ids stand, unless two questioned texts would share one. Made ids are unique."""
        present = self.case.rows(f"SELECT id, role FROM writings WHERE {CURRENT}")
        given = [row["id"] for row in self.rows if row["id"]]
        ids = Ids([*(name for name, _ in present), *given])
        questioned = {name for name, role in present if role == "questioned"}
        changed = []
        for row in self.rows:
            if not row["id"]:
                row["id"] = ids.fresh(row["label"])
            elif self.role == "questioned" and row["id"] in questioned:
                row["id"] = ids.fresh(row["id"])
                changed.append(row["id"])
            questioned.add(row["id"])
        if changed:
            self.added.remarks.append(
                Message(
                    "Questioned texts cannot share an id, so these were numbered:"
                    f" {listing(changed)}."
                )
            )

    def _remark_on_emptied(self) -> None:
        untouched = stored.encode(())
        emptied = [r["id"] for r in self.rows if not r["words"] and r["set_aside"] != untouched]
        if emptied and self.role == "questioned":
            self.added.remarks.append(
                Message(
                    f"Every word was set aside in {listing(emptied)}. Restore any that are the"
                    " writer's."
                )
            )

    def _duplicates(self) -> int:
        """How many of the new writings repeat an earlier one by the same author."""
        return int(
            self.case.value(
                "SELECT coalesce(sum(new - (first >= ?1)), 0) FROM (SELECT sum(key >= ?1) AS new,"
                f" min(key) AS first FROM writings WHERE {writings.COUNTED} AND role = ?2"
                " AND role != 'questioned' AND words GROUP BY author, fingerprint)",
                self.first_key,
                self.role,
            )
        )


def _platform_users(case: Case) -> dict[tuple[str, str | None], set[str]]:
    """The ids that stand under each author's name, by that name's key and the platform."""
    users: defaultdict[tuple[str, str | None], set[str]] = defaultdict(set)
    for author, address in case.rows(
        "SELECT DISTINCT author, address FROM writings JOIN texts USING (key)"
        f" WHERE {CURRENT} AND author IS NOT NULL AND address LIKE '%:%'"
    ):
        if platform := platform_of(address):
            users[name_key(author), platform].add(address)
    return dict(users)


def _storable(value: str | None) -> str | None:
    return value if value is None or value.isascii() else whole_characters(value)
