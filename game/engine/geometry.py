"""The picture that every game draws. Hosts scale it to the window."""

PICTURE_WIDTH = 960
PICTURE_HEIGHT = 540
PICTURE_SIZE = (PICTURE_WIDTH, PICTURE_HEIGHT)
CENTRE_X = PICTURE_WIDTH // 2

Point = tuple[float, float]
