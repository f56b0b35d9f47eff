"""The case file: writings, originals, audit log and stored analyses."""
