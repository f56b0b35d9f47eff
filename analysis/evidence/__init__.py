"""Readable phrases: evidence, profiles and concordances."""
