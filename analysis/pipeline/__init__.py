"""Fitting a case, and judging questioned texts against it."""
