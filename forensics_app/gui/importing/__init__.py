"""Bringing writings in, with a look at whose words were found before any is added."""
