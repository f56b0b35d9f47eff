"""The least text that a candidate needs. The window reads it too, so this loads no library."""

FEWEST_KNOWN_WORDS = 100
