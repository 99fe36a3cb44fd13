"""The first screen: a hall with a cabinet for each game."""
