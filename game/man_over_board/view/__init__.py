"""Reads state and events; draws and cues sound. Nothing here changes the state."""
