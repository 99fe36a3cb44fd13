"""Reads the state and its events; draws, and cues sound."""
