"""The lines of the 960×540 picture that the baked art and the view must agree on."""

WATERLINE_Y = 152
"""The mean height of the front wave."""

FLOOR_Y = 446
"""The top of the sand."""

WORD_STRIP_Y = 471
"""Where the ink behind the row of words begins."""

SWIMMER_X = 456

CHIN_ABOVE_HIPS = 28
FEET_BELOW_HIPS = 46
"""The swimmer's sprites have their origin at his hips."""
