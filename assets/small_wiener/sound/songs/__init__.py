"""The score: one song to a module."""
