"""The game between battles: what is open, what is owned, and what has been left unfinished."""
