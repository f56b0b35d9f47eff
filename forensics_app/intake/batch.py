"""Decisions that need a whole batch of files: who is who, and what repeats or was pasted."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import islice

from forensics_app.intake.authors import names
from forensics_app.intake.files.file import File, Reader
from forensics_app.intake.options import Options
from forensics_app.intake.records import Item
from forensics_app.intake.set_aside.chat_notices import AUTOMATIC
from forensics_app.intake.set_aside.pasted_matter import BatchWriting, without_pasted_matter
from forensics_app.intake.set_aside.repeated_signatures import Boilerplate
from forensics_app.intake.spans import own_words, whole

_NOBODY = re.compile(r"(?i)anon(?:ymous)?|unknown|guest|questioned|none|null|n/?a|\W*")
_OWNER_UNNAMED = (
    "It does not name the owner of the phone or account, who wrote the sent messages. An author "
    "given for this file is taken to be the owner, unless a contact has the name."
)


@dataclass
class Reading:
    """One file's writings as its reader gave them, before the batch is settled."""

    file: File  # what its reader found, without its bytes
    reader: Reader
    items: tuple[Item, ...]
    folder: str | None  # that may be named for its writer
    sha256: str

    @property
    def directory(self) -> str:
        return self.file.source.rpartition("/")[0]


def settle(readings: Sequence[Reading], options: Options) -> None:
    """Give each reading's items their final authors, accounts and set-aside stretches."""
    _identify(readings)
    everything = [item for reading in readings for item in reading.items]
    owned = [item for reading in readings if reading.file.owned for item in reading.items]
    # A contact in any of a phone's files is not the owner of its others.
    is_contact = bool(options.author) and any(names.is_by(x, options.author or "") for x in owned)
    if options.author and all(item.author for item in owned):
        names.check_named(options.author, everything)
    namesakes = names.namesakes(everything)
    boilerplate = Boilerplate(item for one in readings if one.reader.mail for item in one.items)
    for reading in readings:
        owner = _owner(reading) if reading.file.owned and not is_contact else None
        items = names.chosen_writings(
            reading.items, options, owner, reading.file.chat or reading.file.owned
        )
        if reading.reader.mail:
            items = tuple(map(boilerplate.set_aside, items))
        reading.items = tuple(names.told_apart(item, namesakes) for item in items)
        if reading.file.owned:
            reading.file.remarks.append(_OWNER_UNNAMED)
    _set_aside_pasted_matter(readings, options)
    if options.questioned and options.columns.get("account") != "":
        _form_accounts([reading for reading in readings if not reading.reader.mail])


def _owner(reading: Reading) -> str:
    """A name for the unnamed owner of a phone or account."""
    # The folder's name alone would make one person of the owners of two phones.
    export = reading.file.export
    folder = reading.file.export_folder if export and export.one_account else None
    name = reading.file.source.rpartition("/")[2]
    return f"Owner of {folder or '/'.join(filter(None, (reading.folder, name)))}"


def _identify(readings: Sequence[Reading]) -> None:
    """Give each platform id one name and each sender one address, from any file of the batch."""
    uses: Counter[tuple[str, str]] = Counter()
    addresses: defaultdict[str, set[str]] = defaultdict(set)
    for file in (reading.file for reading in readings):
        uses.update(file.names)
        for path, address in file.addresses.items():
            addresses[path].add(address)
    # The commonest name comes last, and so stands.
    shown = dict(sorted(uses, key=lambda pair: (uses[pair], pair)))
    bots = {user for reading in readings for user in reading.file.bots}
    owners = {(one.directory, one.reader): one.file.owner for one in readings if one.file.owner}

    def identified(item: Item, chat: bool, owner: str | None) -> Item:
        user = item.address or (owner if not item.author else None) or ""
        if user in addresses:
            address = min(addresses[user])
            return replace(
                item, address=address, author=address if item.author == user else item.author
            )
        if chat and user in bots:
            return replace(item, author=None, address=None, set_aside=whole(item.text, AUTOMATIC))
        return replace(item, author=shown[user], address=user) if chat and user in shown else item

    for reading in readings:
        file = reading.file
        owner = owners.get((reading.directory, reading.reader)) if file.owned else None
        file.owned = file.owned and owner not in shown
        reading.items = tuple(identified(item, file.chat, owner) for item in reading.items)


def _set_aside_pasted_matter(readings: Sequence[Reading], options: Options) -> None:
    writings = [
        BatchWriting(item, item.author or options.author or reading.folder, reading.reader.mail)
        for reading in readings
        for item in reading.items
    ]
    items = iter(without_pasted_matter(writings, options))
    for reading in readings:
        reading.items = tuple(islice(items, len(reading.items)))


def _form_accounts(readings: Sequence[Reading]) -> None:
    """Group one speaker's questioned messages, or one author's rows, into an account."""

    def speaker(item: Item) -> str | None:
        free = not item.account and not _NOBODY.fullmatch(item.author or "")
        return item.author if free and own_words(item.text, item.set_aside) else None

    sizes = Counter(speaker(item) for reading in readings for item in reading.items)
    for reading in readings:
        reading.items = tuple(
            replace(item, account=name) if (name := speaker(item)) and sizes[name] > 1 else item
            for item in reading.items
        )
