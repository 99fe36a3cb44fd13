"""The table, and all that stands, walks and flies on it."""
