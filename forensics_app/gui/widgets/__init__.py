"""Parts that every view is made of. Whatever they are given to show is plain text."""
