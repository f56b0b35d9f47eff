"""Two logged searches that need no analysis: for linked texts, and for stray known writings."""
