"""Watching: replays with their controls, and demos. It is imported only when first wanted."""
