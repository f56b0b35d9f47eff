"""Folding, tokens, masking and language."""
