"""Fitting the background model to a labelled corpus."""
