"""Dataclasses of arrays as bytes. Unpacking builds the given type, and runs nothing."""

from math import prod
from typing import Any, TypeVar

import msgspec
import numpy as np

Record = TypeVar("Record")

_ALIGNMENT = 8


def packed(record: object) -> bytes:
    """The record as bytes: its arrays, then the rest in MessagePack, then where that starts."""
    chunks: list[Any] = []
    size = 0

    def set_down(array: Any) -> tuple[str, tuple[int, ...], int]:
        nonlocal size
        start, padding = size, -array.nbytes % _ALIGNMENT
        chunks.extend([np.ravel(array).view(np.uint8), bytes(padding)])
        size += array.nbytes + padding
        return array.dtype.str, array.shape, start

    rest = msgspec.msgpack.encode(record, enc_hook=set_down)
    return b"".join([*chunks, rest, size.to_bytes(_ALIGNMENT)])


def unpacked(data: bytes | memoryview, kind: type[Record]) -> Record:
    """The record that `packed` wrote. Its arrays are read-only views of `data`."""

    def taken_up(_: type, place: tuple[str, list[int], int]) -> Any:
        dtype, shape, start = place
        return np.frombuffer(data, dtype, prod(shape), start).reshape(shape)

    rest = memoryview(data)[int.from_bytes(data[-_ALIGNMENT:]) : -_ALIGNMENT]
    return msgspec.msgpack.decode(rest, type=kind, dec_hook=taken_up)
