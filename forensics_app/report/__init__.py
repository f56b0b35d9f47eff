"""A stored analysis as a PDF or a table."""
