"""Columns, rows and dates."""
