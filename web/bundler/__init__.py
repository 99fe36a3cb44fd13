"""Builds the static site: the runtime, the packs, the game and the page."""
