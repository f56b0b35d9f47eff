"""Fitted arrays kept with the case. They can be made again, so they are outside custody.

A case may come from the other side, so a fit is used only if this user's own key has signed it.
"""

import hmac
import secrets
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from analysis.errors import PenmarkError
from analysis.features.tagger_files import data_folder
from forensics_app import __version__
from forensics_app.case.blobs import parts
from forensics_app.case.file import OWNER_ONLY, Case

_KEY_BYTES = 32


@dataclass(frozen=True)
class Cache:
    case: Case
    keeping: bool = True

    def get(self, fit: str, part: str) -> bytes | None:
        """None if it is missing, damaged, or from another user, machine or release."""
        rows = self.case.rows(
            "SELECT sha256, CAST(data AS BLOB) FROM cache WHERE name = ? ORDER BY part", fit + part
        )
        data = b"".join(some or b"" for _, some in rows)
        with suppress(OSError):
            if rows and rows[0][0] == _signature(fit + part, data):
                return data
        return None

    def put(self, fit: str, part: str, data: bytes) -> None:
        """In place of any other fit, if the case can take it: a busy or full one costs a refit."""
        if not self.keeping:
            return
        with suppress(PenmarkError, OSError):
            signature = _signature(fit + part, data)
            with self.case.writing():
                self.case.rows(
                    "DELETE FROM cache WHERE name = ?1 || ?2 OR instr(name, ?1) != 1", fit, part
                )
                for number, some in parts(data):
                    row = fit + part, number, signature, some
                    self.case.rows("INSERT INTO cache VALUES (?, ?, ?, ?)", *row)


def key_file() -> Path:
    return data_folder() / "fit.key"


def _signature(name: str, data: bytes) -> str:
    signed = hmac.new(_key(), f"{__version__}\0{name}\0".encode(), "sha256")
    signed.update(data)
    return signed.hexdigest()


def _key() -> bytes:
    path = key_file()
    if not path.is_file() or path.stat().st_size != _KEY_BYTES:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.touch(OWNER_ONLY)
        path.write_bytes(secrets.token_bytes(_KEY_BYTES))
    return path.read_bytes()
