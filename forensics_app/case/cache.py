"""Fitted arrays kept with the case. They can be made again, so they are outside custody.

A case may come from the other side, so a fit is used only if this user's own key has signed it.
"""

import hmac
import secrets
from collections import deque
from collections.abc import Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

from analysis.errors import PenmarkError
from analysis.runtime.data_folder import data_folder
from forensics_app import __version__
from forensics_app.case import blobs, faults
from forensics_app.case.file import OWNER_ONLY, Case

_KEY_BYTES = 32
_PIECES_AHEAD = 8
_MOST_READ_AHEAD = 1_500_000_000  # bytes; a larger fit has several blocks, to be read one by one
_REPLACED = "FROM cache WHERE name = ?1 || ?2 OR instr(name, ?1) != 1"

ReadAhead = Future[dict[str, memoryview]]
"""The parts of a kept fit by name, as `read_ahead` gives them. Each is taken out once."""


@dataclass(frozen=True)
class Cache:
    """The store in which an analysis keeps its fit. If `keeping` is false, it is only read."""

    case: Case
    keeping: bool = True
    ahead: ReadAhead | None = None

    def get(self, fit: str, part: str) -> memoryview | None:
        """One part of a fit, or None if it is missing, damaged, or not signed by this user.

        The signature covers the release too, so another release's fit is never used.
        """
        name, ready = fit + part, self.ahead.result() if self.ahead else {}
        if name in ready:
            return ready.pop(name)
        if not any(other.startswith(fit) for other in ready):
            ready.clear()  # the writings have changed, and the new fit needs the room
        with suppress(PenmarkError, OSError, ValueError), self.case.reading():
            if stated := self.case.value("SELECT sha256 FROM cache WHERE name = ?", name):
                signed = _signer(name)
                data = _gathered(*blobs.stored_under(self.case, "cache", "name", name), signed)
                if stated == signed.hexdigest():
                    return data
        return None

    def put(self, fit: str, part: str, data: bytes) -> None:
        """Keep one part of a fit, and drop any other fit.

        A case that is busy or full is left as it is, which only costs a refit.
        """
        if not self.keeping:
            return
        with suppress(PenmarkError, OSError):
            signed = _signer(fit + part)
            signed.update(data)
            self._make_room(fit, part)
            with self.case.writing():
                for number, some in blobs.parts(data):
                    row = fit + part, number, signed.hexdigest(), some
                    self.case.rows("INSERT INTO cache VALUES (?, ?, ?, ?)", *row)

    def _make_room(self, fit: str, part: str) -> None:
        """Delete what the new part replaces.

        This is a transaction of its own, so that the freed pages are used again with no journal.
        """
        if self.case.value(f"SELECT 1 {_REPLACED}", fit, part):
            with self.case.writing():
                # The usual check passes over a kept fit. A damaged one may claim others' pages.
                if (said := self.case.value("PRAGMA integrity_check(1)")) != "ok":
                    raise faults.damaged(self.case.path, said)
                self.case.rows(f"DELETE {_REPLACED}", fit, part)


@contextmanager
def read_ahead(path: Path) -> Iterator[ReadAhead]:
    """Read the signed parts of a case's kept fit in another thread, unless they are very large."""

    def read() -> dict[str, memoryview]:
        with suppress(PenmarkError), Case.open(path) as case:
            sizes = dict(case.rows("SELECT name, sum(length(data)) FROM cache GROUP BY name"))
            if sum(filter(None, sizes.values())) <= _MOST_READ_AHEAD:
                return {name: data for name in sizes if (data := Cache(case).get(str(name), ""))}
        return {}

    with ThreadPoolExecutor(1) as helper:
        ahead = helper.submit(read)
        try:
            yield ahead
        finally:
            ahead.result().clear()


def key_file() -> Path:
    """The file with this user's secret key, which signs their fits."""
    return data_folder() / "fit.key"


def _gathered(size: int, pieces: Iterable[bytes], signed: hmac.HMAC) -> memoryview:
    """The pieces end to end. Filling new memory is half of the work, so another thread does it."""
    import numpy as np

    whole, end = np.empty(size, np.uint8), 0
    with ThreadPoolExecutor(1) as helper:
        copying: deque[Future[None]] = deque()
        for some in pieces:
            place = whole[end : (end := end + len(some))]
            copying.append(helper.submit(np.copyto, place, np.frombuffer(some, np.uint8)))
            signed.update(some)
            if len(copying) > _PIECES_AHEAD:
                copying.popleft().result()
        for copied in copying:
            copied.result()
    return whole[:end].data.toreadonly()


def _signer(name: str) -> hmac.HMAC:
    return hmac.new(_key(), f"{__version__}\0{name}\0".encode(), "sha256")


def _key() -> bytes:
    path = key_file()
    if not path.is_file() or path.stat().st_size != _KEY_BYTES:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.touch(OWNER_ONLY)
        path.write_bytes(secrets.token_bytes(_KEY_BYTES))
    return path.read_bytes()
