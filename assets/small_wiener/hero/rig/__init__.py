"""Turns a pose into a drawing of Art."""
