"""The night sky, and the landmark in it: the moon inside a broken clock dial."""

from random import Random

from assets.bakery.curves import Point, pair, polygon, smooth, toward
from assets.bakery.recipes import Backdrop, Bounds
from assets.bakery.shapes import cog, disc, rounded, spokes, star
from assets.bakery.svg import (
    both_ways,
    circle,
    clipped,
    glow,
    gradient_shape,
    group,
    line,
    placed,
    shape,
)
from assets.small_wiener.castle.theme import Theme, mixed

BOUNDS = Bounds(0, 0, 1020, 560)
"""A little more than the picture, so that even the sky drifts."""

GRAIN = 0.012

CENTRE = (0, 0)
MOON_AT, MOON_SCALE, MOON_RADIUS = (540, 188), 0.9, 92
CRATERS = ((-40, -20, 22), (-14, 28, 26), (34, -36, 13), (48, 14, 19), (-56, 30, 9), (8, -60, 7))
HOURS = ("XII", "I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX", "X", "XI")
FALLEN_HOURS = (4, 5)
MINUTES_PAST_NOON = 5 * 60 + 59
LETTERS = {
    "I": ("M2.7-126v26", 5.5),
    "V": ("M1.5-126l4.5 26 4.5-26", 12),
    "X": ("M1.5-126l9 26m0-26l-9 26", 12),
}
MINUTE_HAND = "M-26 0l8-6 10 3.4L52-2l8-5 8 5 28 2-28 2-8 5-8-5L-8 2.6-18 6Z"
HOUR_HAND = "M-14-3.6L30-3l6-7 10 3 20 7-20 7-10 3-6-7-44 .6Z"


def backdrop(theme: Theme) -> Backdrop:
    return Backdrop(f"{theme.name}-sky", night(theme, MOON_AT, MOON_SCALE), BOUNDS, GRAIN)


def air(*colours: tuple[float, str]) -> str:
    """A whole sky, from each colour's share of the way down."""
    stops = [(share, colour, 1.0) for share, colour in colours]
    return gradient_shape(rounded((0, 0), (BOUNDS.width, BOUNDS.height)), stops)


def hands(colour: str, minutes: float = MINUTES_PAST_NOON) -> str:
    """For a dial of radius 100."""
    return (
        placed(shape(MINUTE_HAND, colour), turn=minutes * 6 % 360 - 90)
        + placed(shape(HOUR_HAND, colour), turn=minutes / 2 - 90)
        + shape(cog(CENTRE, 12, 10), colour)
    )


def numerals(colour: str, fallen: tuple[int, ...] = ()) -> str:
    """Between radii 100 and 126."""
    standing = ((hour, name) for hour, name in enumerate(HOURS) if hour not in fallen)
    return "".join(placed(_numeral(name, colour), turn=hour * 30) for hour, name in standing)


def night(theme: Theme, moon: Point, scale: float) -> str:
    chance = Random(7)
    return (
        air((0, theme.gloom), (0.3, theme.middle), (0.6, theme.horizon))
        + glow(moon, (360 * scale, 270 * scale), theme.horizon, 0.85)
        + _stars(theme, chance)
        + placed(_landmark(theme, chance), at=moon, scale=scale)
    )


def _landmark(theme: Theme, chance: Random) -> str:
    shafts = "M-60 58L-8 78-70 300H-200ZM14 86l24-4 24 218H-30ZM60 58l18-14 130 256H134Z"
    fading = [(0, theme.gleam, 0), (0.35, theme.gleam, 0.075), (1, theme.gleam, 0)]
    clouds = (
        (90, -52, 380, 24, theme.horizon, 0.4),
        (-400, -22, 300, 18, theme.horizon, 0.45),
        (-230, 64, 370, 22, theme.haze, 0.7),
        (70, 38, 380, 24, theme.haze, 0.34),
        (-520, 86, 300, 20, theme.haze, 0.2),
    )
    return (
        glow(CENTRE, (185, 185), theme.haze, 0.85)
        + gradient_shape(shafts, fading)
        + _moon(theme, chance)
        + "".join(
            shape(cloud((x, y), (width, height), chance), colour, opacity=opacity)
            for x, y, width, height, colour, opacity in clouds
        )
        + placed(_dial(theme.haze), at=(-0.5, -1.5))
        + _dial(mixed(theme.middle, theme.far, 0.2))
        + "".join(
            circle(toward(CENTRE, angle, 132), 1.1, theme.horizon) for angle in range(78, 372, 6)
        )
        + circle(CENTRE, 3.5, theme.haze)
    )


def _stars(theme: Theme, chance: Random) -> str:
    drawing = ""
    for index in range(90):
        at = (chance.uniform(0, BOUNDS.width), chance.triangular(0, 260, 30))
        outline = disc(at, chance.uniform(0.5, 1.1)) if index % 12 else star(at, 3.6, 0.9, 4)
        drawing += shape(outline, theme.gleam, opacity=chance.uniform(0.3, 0.8))
    return drawing


def _moon(theme: Theme, chance: Random) -> str:
    face = disc(CENTRE, MOON_RADIUS)
    craters = "".join(
        smooth(
            [toward((x, y), angle, size * chance.uniform(0.8, 1.2)) for angle in range(0, 360, 45)]
        )
        for x, y, size in CRATERS
    )
    limb = face + disc((-10, -10), MOON_RADIUS)
    light = [(0.2, mixed(theme.gleam, theme.haze, 0.08), 1), (1, theme.haze, 1)]
    return gradient_shape(face, light, (0.4, 1)) + clipped(
        face,
        shape(craters, theme.haze, opacity=0.36),
        shape(limb, theme.horizon, opacity=0.3, fill_rule="evenodd"),
    )


def cloud(at: Point, size: Point, chance: Random) -> str:
    outline = ""
    for wisp in range(-2, 3):
        start = (at[0] + size[0] * chance.uniform(0, 0.45), at[1] + wisp * size[1] * 0.3)
        span, rise = size[0] * chance.uniform(0.35, 0.6), size[1] * chance.uniform(0.3, 0.6)
        outline += (
            f"M{pair(start)}q{pair((span * 0.25, -1))} {pair((span * 0.36, -rise))}"
            f"q{pair((span * 0.14, -rise * 0.3))} {pair((span * 0.26, rise * 0.5))}"
            f"l{pair((span * 0.38, rise * 0.5))}q{pair((-span / 2, 4))} {pair((-span, 0))}Z"
        )
    return outline


def _dial(colour: str) -> str:
    rings = _broken_ring(126, 138, 72, 378) + _broken_ring(96, 100.5, 76, 368)
    shards = (_broken_ring(130, 141, 24, 35), _broken_ring(137, 146, 43, 48))
    return group(
        *(shape(part, colour) for part in (rings, *shards, _broken_ring(142, 145, 116, 335))),
        line(spokes(CENTRE, 138, 142, range(120, 335, 6)), colour, 3),
        numerals(colour, FALLEN_HOURS),
        both_ways(shape("M-102-84l-142-142h30l128 128Z", colour)),
        hands(colour),
    )


def _broken_ring(inner: float, outer: float, start: int, end: int) -> str:
    sweep = range(start, end + 1)
    return polygon(
        [
            *(toward(CENTRE, angle, outer) for angle in sweep),
            toward(CENTRE, end + 2, (inner + outer) / 2),
            *(toward(CENTRE, angle - 2, inner) for angle in reversed(sweep)),
        ]
    )


def _numeral(name: str, colour: str) -> str:
    drawing, x = "", -sum(LETTERS[letter][1] for letter in name) / 2
    for strokes, width in (LETTERS[letter] for letter in name):
        drawing += placed(line(strokes, colour, 3), at=(x, 0))
        x += width
    return drawing
