"""Reads state and events; draws and cues sound."""
