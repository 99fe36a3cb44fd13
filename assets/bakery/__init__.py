"""Turns recipes into the files that the games load, and the tools to write recipes with."""
