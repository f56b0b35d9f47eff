"""The one kind of error that is shown to the analyst as it stands."""


class PenmarkError(Exception):
    """A fault that the analyst can mend. The message names the file or value, and the remedy."""
