"""The standard library's MIME parser, with headers that are quick to look up.

It asks each part for its type many times, and searches every header for each answer.
"""

import email
from email.message import Message
from email.policy import compat32
from functools import lru_cache
from typing import Any


class _ReadOnlyMessage(Message):
    """A message whose headers only the parser sets."""

    def __init__(self, policy: Any) -> None:
        super().__init__(policy)
        self._first: dict[str, str] = {}

    def set_raw(self, name: str, value: str) -> None:
        super().set_raw(name, value)
        self._first.setdefault(name.lower(), value)

    def get(self, name: str, failobj: Any = None) -> Any:
        value = self._first.get(name.lower())
        if value is None:
            return failobj
        return value if value.isascii() else super().get(name)

    def get_content_type(self) -> str:
        stated = self._first.get("content-type")
        return self.get_default_type() if stated is None else _content_type(stated)[0]

    def get_content_charset(self, failobj: Any = None) -> Any:
        return _content_type(self._first.get("content-type", ""))[1] or failobj

    def get_boundary(self, failobj: Any = None) -> Any:
        boundary = _content_type(self._first.get("content-type", ""))[2]
        return failobj if boundary is None else boundary


_POLICY = compat32.clone(message_factory=_ReadOnlyMessage)


def parse_mime(data: bytes) -> Message:
    """A mail and its parts, which must not be changed."""
    return email.message_from_bytes(data, policy=_POLICY)


@lru_cache
def _content_type(header: str) -> tuple[str, str | None, str | None]:
    """The type, charset and boundary. Parameters are slow to parse, and most headers recur."""
    message = Message()
    message.set_raw("Content-Type", header)
    kind = message.get_content_type()
    boundary = message.get_boundary() if kind.startswith("multipart/") else None
    return kind, message.get_content_charset() if "charset" in header.lower() else None, boundary
