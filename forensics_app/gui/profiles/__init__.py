"""The Profiles view: what marks each writer, beside the others."""
