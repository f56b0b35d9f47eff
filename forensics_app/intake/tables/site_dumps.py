"""What the sites and programs that export tables do to the words in them."""

import html
import unicodedata
from collections.abc import Callable, Set
from contextlib import suppress

from forensics_app.intake.patterns import lazy_pattern
from forensics_app.intake.set_aside.chat_notices import AUTOMATIC
from forensics_app.intake.set_aside.quotations import FORWARD

# Headers, as `header_key` spells them, that give away the dumps of Reddit, Amazon and X.
_ESCAPING = {"subreddit", "createdutc", "asin", "reviewbody", "helpfulnessnumerator", "profilename"}
_ESCAPING |= {"retweetcount", "retweetedstatus"}
_FACEBOOK = {"sendername", "timestampms"}
_ACCENTED = lazy_pattern("[A-Za-z][\u0300-\u0327]")
_ENTITY = lazy_pattern(r"&(?:#\d+|#x[0-9a-fA-F]+|[a-z]+);")
_LINE_BREAK = lazy_pattern(r"<br ?/?>")
# Reddit's editor keeps a paragraph empty with the first, and Amazon marks media with the second.
_PLACEHOLDER = lazy_pattern(r"&(?:amp;)?#x200B;|\[\[(?:VIDEO|ASIN)ID:\w+\]\] ?")
_SLACK_EVENT = lazy_pattern(r"(?:channel|group)_\w+|bot_message")
_CELL_ERROR = lazy_pattern(r"#(?:NAME\?|VALUE!|REF!|N/A|DIV/0!)")
RETWEET = lazy_pattern(r"RT @\w+: ")
REMOVED = {"[removed]", "[deleted]", "[ Removed by Reddit ]"}


def as_typed(text: str, headers: Set[str]) -> str:
    """A text without the escapes of the site that these headers show it to be from."""
    if not _ESCAPING.isdisjoint(headers):
        text = _LINE_BREAK.sub("\n", _PLACEHOLDER.sub("", text))
        return _ENTITY.sub(lambda found: html.unescape(found[0]), text)
    return ungarbled(text) if headers >= _FACEBOOK else text


def ungarbled(text: str) -> str:
    """Undo Facebook's export, which spells each byte of UTF-8 as a character."""
    with suppress(UnicodeError):
        composed = _ACCENTED.sub(lambda found: unicodedata.normalize("NFC", found[0]), text)
        return composed.encode("latin-1").decode()
    return text


def why_not_own(text: str, author: str, under: Callable[[str], str]) -> str | None:
    """The reason, if none of a row's text is its author's. `under` gives the cell for a header."""
    if text in REMOVED:
        return "removed by the site"
    if _CELL_ERROR.fullmatch(text):
        return "lost by the spreadsheet"
    if under("forwardedfrom") or RETWEET.match(text):
        return FORWARD
    if author == "AutoModerator" or _SLACK_EVENT.fullmatch(under("subtype")):
        return AUTOMATIC
    return None
