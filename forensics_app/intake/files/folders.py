"""Tell from names alone which folder is a writer's, and which files hold no writing."""

import re
from collections.abc import Sequence

_SYSTEM_FILE = re.compile(
    r"__MACOSX|\.DS_Store|\._.*|Icon\r|\.localized|\.Spotlight-V100|\.fseventsd|\.Trashes|\.git"
    r"|\.TemporaryItems|\.AppleDouble|(eh)?Thumbs\.db"
    r"|desktop\.ini|\$RECYCLE\.BIN|System Volume Information|~\$.*|\.~lock\..*#"
    r"|.*:Zone\.Identifier|.*\.penmark(-journal)?"
    # The indexes that mail programs keep beside the messages.
    r"|.*\.msf|dovecot[-.].*|maildirfolder|maildirsize|\.uidvalidity|\.mbsyncstate"
    r"|table_of_contents",
    re.IGNORECASE,
)
# Folders named for what they hold. Taken as authors, pat/sent and lee/sent would be one person.
_CONTAINER = re.compile(
    r"cur|new|tmp|maildir|\..+|e?-?mails?|mailbox|in-?box|out-?box|drafts|archive|trash|junk"
    r"|_?sent([ _-]?(items|mail|messages))?|(deleted|all)[ _-]?(items|mail|documents)"
    r"|posteingang|gesendet(e (elemente|objekte))?|(éléments )?envoyés|(elementos )?enviados"
    r"|documents|docs|letters|messages|chats|posts|texts|notes|writings|attachments",
    re.IGNORECASE,
)
_PACKED_FILE = re.compile(r"(?i)\.(?:gz|bz2|xz)$")


def is_system_file(name: str) -> bool:
    """Whether a system or a program left this file behind, with no writing in it."""
    return _SYSTEM_FILE.fullmatch(name) is not None


def owner_folder(folders: Sequence[str]) -> str | None:
    """The innermost of the folders, given outermost first, that could be named for a person."""
    return next((name for name in reversed(folders) if not _CONTAINER.fullmatch(name)), None)


def folder_in(path: str) -> str | None:
    """As `owner_folder`, for the path of folders and archives above a stored original."""
    names = (re.sub(r"(?i)\.zip$", "", name) for name in path.split("/"))
    return owner_folder([name for name in names if name and not _PACKED_FILE.search(name)])
