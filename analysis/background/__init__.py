"""The background model: what a large population of writers does, as figures only."""
