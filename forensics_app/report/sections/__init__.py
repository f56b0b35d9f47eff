"""The sections of the report. Each is a function from the report's context to its blocks."""
