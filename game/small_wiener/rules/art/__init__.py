"""Art's turn: `choices` says what he starts, and `motion` carries it on.

A function named `try_…` starts something that is wanted and possible, and says whether it did.
"""
