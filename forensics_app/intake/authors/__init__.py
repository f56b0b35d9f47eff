"""Names, addresses and aliases."""
