"""An Outlook message: a compound file with a stream for each longer property (MS-OXMSG)."""

import io
import struct

from analysis.errors import PenmarkError
from forensics_app.intake.files.file import OLE_SIGNATURE, File, Reader
from forensics_app.intake.readers.mapi import ANSI, BINARY, UNICODE, OutlookMessage
from forensics_app.intake.records import Item

_TABLE = "__properties_version1.0"
_TABLE_HEADER_BYTES = 32
_ENTRY = struct.Struct("<HH4x8s")  # a property's type and id, and its value if that is a number


def _read(file: File) -> list[Item]:
    from olefile import OleFileIO

    compound = OleFileIO(io.BytesIO(file.data))
    table = compound.openstream(_TABLE).read()[_TABLE_HEADER_BYTES:]
    entries = _ENTRY.iter_unpack(table[: len(table) - len(table) % _ENTRY.size])
    numbers = {key: (k, value) for k, key, value in entries if k not in (UNICODE, ANSI, BINARY)}

    def lookup(key: int) -> tuple[int, bytes]:
        for kind in (UNICODE, ANSI, BINARY):
            if compound.exists(name := f"__substg1.0_{key:04X}{kind:04X}"):
                return kind, compound.openstream(name).read()
        return numbers.get(key, (0, b""))

    item = OutlookMessage(lookup, file).item()
    if not item.text.strip():
        raise PenmarkError("the mail has no text. Save any attachments, and add them as files.")
    storages = {path[0] for path in compound.listdir(storages=True)}
    file.remark_on_attachments(sum(name.startswith("__attach_version") for name in storages))
    return [item]


def _detect(file: File) -> bool:
    return file.data.startswith(OLE_SIGNATURE) and (
        file.suffix == ".msg" or file.has_stream(_TABLE)
    )


READER = Reader("msg", "Outlook message", _detect, _read, mail=True)
