"""The default method: three linear scores of the same n-grams, which err differently."""
