"""The amounts of text that the analysis goes by. The window reads this, so it loads no library."""

FEWEST_KNOWN_WORDS = 100
"""With fewer words, a candidate is not compared."""

AMPLE_KNOWN_WORDS = 1_000
"""With fewer words, the analyst is advised to add more. It moves no number."""

QUOTATION_WORDS = 10
"""So many between quotation marks are not scored. Fewer are mostly a title or a turn of phrase."""
