"""The Findings view: what an analysis found, and the evidence for and against it."""
