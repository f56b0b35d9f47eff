"""Documents, candidates and questioned texts, as an analysis is given them."""
