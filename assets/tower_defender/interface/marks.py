"""What the interface draws on the board itself."""

import math

from assets.bakery.recipes import Bounds, Recipe, Sprite, within
from assets.bakery.svg import box, centred_box, edged, ellipse, glow, line, placed
from game.tower_defender.content import palette
from game.tower_defender.content.layout import BAR_STEPS, DASH_ANGLES, TILE

BOUNDS = within(36)
BAR_BOUNDS = Bounds(-20, -4, 40, 8)
CURSOR_FRAMES = 8
BAR_WIDTHS = {"narrow": 20, "wide": 32}


def recipes() -> list[Recipe]:
    shares = [step / BAR_STEPS for step in range(BAR_STEPS + 1)]
    bars = []
    for name, width in BAR_WIDTHS.items():
        health = [_bar(width, share, _health_colour(share), 3) for share in shares]
        shield = [_bar(width, share, palette.SKY, 2) for share in shares]
        bars += [
            Sprite(f"health-{name}", health, BAR_BOUNDS),
            Sprite(f"shield-{name}", shield, BAR_BOUNDS),
        ]
    breaths = (math.sin(math.tau * frame / CURSOR_FRAMES) for frame in range(CURSOR_FRAMES))
    return [
        *bars,
        Sprite("cursor", [_cursor(breath) for breath in breaths], within(56)),
        Sprite("site-good", [_site(palette.WHITE)], BOUNDS),
        Sprite("site-bad", [_site(palette.CHERRY)], BOUNDS),
        Sprite("cross", [_backed("M-8-8 8 8M8-8-8 8", palette.CHERRY, 5, palette.WHITE)], BOUNDS),
        Sprite("chosen", [_chosen()], BOUNDS),
        Sprite("dash-good", _dashes(palette.WHITE), BOUNDS),
        Sprite("dash-bad", _dashes(palette.BLUSH), BOUNDS),
        Sprite("dash-next", _dashes(palette.TEAL), BOUNDS),
    ]


def _health_colour(share: float) -> str:
    return palette.ACID if share > 0.6 else palette.BRASS if share > 0.3 else palette.CHERRY


def _bar(width: int, share: float, colour: str, height: int) -> str:
    left = -width // 2
    back = box((left - 1, -1), (width + 2, height + 2), palette.INK, 2)
    return back + box((left, 0), (width * share, height), colour, 1)


def _backed(data: str, colour: str, width: float, backing: str = palette.INK) -> str:
    return line(data, backing, width + 3) + line(data, colour, width)


def _cursor(breath: float) -> str:
    """The arrow stands clear of any tower on the tile."""
    half = TILE / 2 + 1 + 1.2 * breath
    corner = f"M{-half} {12 - half}V{4 - half}q0-4 4-4H{12 - half}"
    corners = (placed(_backed(corner, palette.LEMON, 4), turn=90 * side) for side in range(4))
    arrow = edged("M-9-11H9L0 0Z", palette.LEMON, palette.INK, 2.2)
    return "".join(corners) + placed(arrow, at=(0, 2.5 * breath - 36))


def _site(colour: str) -> str:
    size = (TILE - 2, TILE - 2)
    stitches = centred_box(size, "none", 7, stroke=colour, stroke_width=2, stroke_dasharray="5 4")
    return centred_box(size, colour, 7, opacity=0.3) + stitches


def _chosen() -> str:
    def ring(colour: str, width: float) -> str:
        return ellipse((0, 4), (25, 18), "none", stroke=colour, stroke_width=width)

    return (
        glow((0, 4), (34, 26), palette.WHITE, 0.7)
        + ring(palette.PINE, 4.5)
        + ring(palette.WHITE, 2)
    )


def _dashes(colour: str) -> list[str]:
    def dash(angle: float) -> str:
        shadow = placed(line("M-5 0H5", palette.PINE, 3.4, opacity=0.6), at=(0, 1.2), turn=angle)
        return shadow + placed(line("M-5 0H5", colour, 2.2), turn=angle)

    return [dash(180 * index / DASH_ANGLES) for index in range(DASH_ANGLES)]
