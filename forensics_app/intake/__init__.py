"""From files as they arrive to each author's own words."""
