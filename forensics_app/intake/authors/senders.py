"""The name and address in a mail's From header, also where a mailing list has rewritten it."""

import re
from functools import lru_cache

from forensics_app.intake.patterns import lazy_pattern

Sender = tuple[str | None, str | None]  # a name and an address

_LONGEST = 1000  # characters; the address stands at the end
_BRACKETED = lazy_pattern(r"<([^<>]*)>")
_SPELT_OUT = lazy_pattern(r"^([^\s@]+) (?:at|en|à) ([\w-]+(?:\.[\w-]+)+)(?= \(|$)")  # in archives
# "'Pat' via Yard", "Pat (via Yard list)", and Yahoo's "Pat pat@example.org [yard]".
_RELAYED = lazy_pattern(r"(.+?)(?: \(?via \S.*| (\S+@\S+) \[[^\]]+\])")
_WRAPPED = lazy_pattern(r"([^=@]+)=(?:40)?([^=@]+)@(?:groups\.io|dmarc\..+)")


def _parts(header: str) -> tuple[str, str]:
    """The name and address. The standard parser takes `Example, Pat <p@x.org>` for two people."""
    header = _SPELT_OUT.sub(r"\1@\2", " ".join(header[-_LONGEST:].split()))
    if bracketed := list(_BRACKETED.finditer(header)):
        name, address = header[: bracketed[-1].start()], bracketed[-1][1]
    elif commented := re.fullmatch(r"(\S+@\S+) \((.*)\)", header):
        address, name = commented.groups()
    else:
        name, address = ("", header) if "@" in header else (header, "")
    return name.replace("\\", "").strip("\"' "), address.strip().lower()


@lru_cache(maxsize=4096)
def is_relayed(header: str) -> bool:
    """Whether the header names one person, at the address of a list that sent the mail on."""
    return _RELAYED.fullmatch(_parts(header)[0]) is not None


@lru_cache(maxsize=4096)
def sender_of(header: str) -> Sender:
    """The writer's name and address. The address stands in for a missing name."""
    name, address = _parts(header)
    wrapped = _WRAPPED.fullmatch(address)
    if relayed := _RELAYED.fullmatch(name):
        name, address = relayed[1].strip("\"' "), (relayed[2] or "").lower()
    if wrapped:
        address = f"{wrapped[1]}@{wrapped[2]}"
    return name or address or None, address or None
