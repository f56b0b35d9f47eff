"""A stored analysis as a PDF, a Word file or a CSV table, and the wording that they share."""
