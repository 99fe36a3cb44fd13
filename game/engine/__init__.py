"""What every game runs on: the loop, scenes, input, replays and seeded random."""
