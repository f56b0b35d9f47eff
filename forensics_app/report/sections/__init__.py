"""The parts of the report. Each is a function from the brief to blocks."""
