"""From scores to bounded ratios, findings and error rates."""
