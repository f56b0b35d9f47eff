"""Format 1 of the case file, which docs/case-format.md describes.

A case is refused unless its schema is these statements to the letter, so any edit here, even of
spacing, needs a new format number and a migration.
"""

APPLICATION_ID = int.from_bytes(b"PMRK")
FORMAT = 1

STATEMENTS = (
    "CREATE TABLE audit (seq INTEGER PRIMARY KEY, time TEXT NOT NULL, user TEXT NOT NULL,"
    " software TEXT NOT NULL, action TEXT NOT NULL, summary TEXT NOT NULL,"
    " material TEXT NOT NULL, digest TEXT NOT NULL, previous TEXT NOT NULL, hash TEXT NOT NULL)",
    "CREATE TABLE blobs (sha256 TEXT NOT NULL, part INTEGER NOT NULL, since INTEGER NOT NULL,"
    " seal TEXT NOT NULL, data BLOB NOT NULL, PRIMARY KEY (sha256, part))",
    "CREATE TABLE originals (key INTEGER PRIMARY KEY, since INTEGER NOT NULL, seal TEXT NOT NULL,"
    " source TEXT NOT NULL, sha256 TEXT NOT NULL, size INTEGER NOT NULL, reader TEXT NOT NULL,"
    " options TEXT NOT NULL)",
    "CREATE TABLE texts (key INTEGER PRIMARY KEY, since INTEGER NOT NULL, seal TEXT NOT NULL,"
    " original INTEGER NOT NULL, place TEXT NOT NULL, given_id TEXT, given_author TEXT,"
    " address TEXT, text TEXT NOT NULL)",
    "CREATE TABLE writings (key INTEGER NOT NULL, since INTEGER NOT NULL, until INTEGER,"
    " seal TEXT NOT NULL, present INTEGER NOT NULL, role TEXT NOT NULL, id TEXT NOT NULL,"
    " author TEXT, account TEXT, topic TEXT, date TEXT, withdrawn TEXT, set_aside TEXT NOT NULL,"
    " words INTEGER NOT NULL, fingerprint TEXT NOT NULL, PRIMARY KEY (key, since))",
    "CREATE TABLE facts (key TEXT NOT NULL, since INTEGER NOT NULL, until INTEGER,"
    " seal TEXT NOT NULL, present INTEGER NOT NULL, value TEXT NOT NULL, PRIMARY KEY (key, since))",
    "CREATE TABLE results (key INTEGER PRIMARY KEY, since INTEGER NOT NULL, seal TEXT NOT NULL,"
    " kind TEXT NOT NULL, parent INTEGER, seen INTEGER NOT NULL, method TEXT NOT NULL,"
    " settings TEXT NOT NULL, outcome TEXT NOT NULL, sha256 TEXT NOT NULL)",
    "CREATE TABLE cache (name TEXT NOT NULL, part INTEGER NOT NULL, sha256 TEXT NOT NULL,"
    " data BLOB NOT NULL, PRIMARY KEY (name, part))",
    "CREATE INDEX originals_by_hash ON originals (sha256)",
    "CREATE INDEX texts_by_original ON texts (original)",
    "CREATE INDEX writings_by_since ON writings (since)",
    "CREATE INDEX writings_by_until ON writings (until) WHERE until IS NOT NULL",
    "CREATE INDEX writings_counted ON writings (role, author, fingerprint, key, words)"
    " WHERE until IS NULL AND present AND withdrawn IS NULL",
)

SEALED = {
    "blobs": ("sha256", "part", "data"),
    "originals": ("key", "source", "sha256", "size", "reader", "options"),
    "texts": ("key", "original", "place", "given_id", "given_author", "address", "text"),
    "writings": (
        *("key", "present", "role", "id", "author", "account", "topic", "date"),
        *("withdrawn", "set_aside", "words", "fingerprint"),
    ),
    "facts": ("key", "present", "value"),
    "results": ("key", "kind", "parent", "seen", "method", "settings", "outcome", "sha256"),
}
"""The tables under custody, and the columns that a row's seal covers beside `since`."""

VERSIONED = ("writings", "facts")
"""Tables where a change adds a new version of a row, and closes the old one with `until`."""
