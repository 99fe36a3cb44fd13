"""An enemy's turn: `wits` says what it starts, and `moves` carries it on.

What it does is all in its kind. None of it is left to chance.
"""
