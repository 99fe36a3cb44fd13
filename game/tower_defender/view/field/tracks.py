"""A route, as the pixels that feet walk on."""

from functools import lru_cache
from itertools import pairwise

from game.tower_defender.content.layout import on_picture
from game.tower_defender.rules.board import MOST_ROUTES, Route

RIGHT, LEFT = 0, 1
FEET_BELOW_CENTRE = 9


@lru_cache(maxsize=MOST_ROUTES)
def track_of(route: Route) -> list[tuple[int, int, int]]:
    """Where feet go, and which way they face. Going straight up or down changes nothing."""
    track, facing = [], RIGHT
    for (x, y), (next_x, _) in pairwise([*route.samples, route.samples[-1]]):
        if next_x != x:
            facing = RIGHT if next_x > x else LEFT
        across, down = on_picture(x, y)
        track.append((round(across), round(down) + FEET_BELOW_CENTRE, facing))
    return track
