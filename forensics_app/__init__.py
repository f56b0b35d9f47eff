"""Penmark: the application around the analysis."""

__version__ = "0.6.0"
