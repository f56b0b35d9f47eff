"""Folders, archives, limits, and bytes to text."""
