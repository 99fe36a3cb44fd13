"""The adventure, from choosing a slot to the results, and the boss rush."""
