"""Widgets that the views share. They show any text as plain text, never as HTML."""
