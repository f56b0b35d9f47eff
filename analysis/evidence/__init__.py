"""Evidence that can be counted by hand: phrases, habits, profiles and concordances."""
