"""Random input from every device through every screen, and tabs closed at any moment."""
