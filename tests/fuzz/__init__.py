"""Gives every reader what a broken disk, a careless editor or a prankster might."""
