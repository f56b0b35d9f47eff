"""Mining the sequences of words that a writer repeats, for two methods and their profiles."""
