"""What surrounds the games: the catalogue, addresses and loading."""
