"""Searches that need no suspect: linking texts, and finding stray writings."""
