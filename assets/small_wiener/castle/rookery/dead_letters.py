"""The Postmaster's arena: a wall of pigeonholes, a window like an envelope, and drifts of post."""

from random import Random

from assets.bakery.recipes import Bounds, Sprite
from assets.bakery.shapes import disc, rounded
from assets.bakery.svg import both_ways, box, circle, clipped, gradient_shape, line, placed, shape
from assets.small_wiener.castle.baths.plumbing import pipe
from assets.small_wiener.castle.furnishings import PAW
from assets.small_wiener.castle.ranks import billows
from assets.small_wiener.castle.rookery.distance import SUNRISE
from assets.small_wiener.castle.rookery.post import letter, pigeonholes, strung_letters
from assets.small_wiener.castle.suite import SET_PIECE
from assets.small_wiener.castle.theme import LINEN, TIMBER, Theme, mixed, modelled
from assets.small_wiener.ink import Tones
from game.small_wiener.content.palette import BRASS

GLASS = rounded((-150, -340), (300, 190), 6)
DRIFT = "M384 0V-150Q330-160 290-104T190-44 70 0Z"


def recipes(theme: Theme) -> list[Sprite]:
    chance, wood, brass = Random(8), theme.dimmed(TIMBER), theme.dimmed(BRASS)
    panels = "".join(rounded((x, -104), (48, 88), 3) for x in range(-152, 150, 64))
    light = [(0, SUNRISE, 0.22), (1, SUNRISE, 0.04)]
    tube = pipe("M330-390V-290q0-24-24-24H286q-24 0-24 24v50", 20, brass)
    tube += modelled("M251-244h22q2 20 18 30H233q16-10 18-30Z", brass)
    drawing = (
        box(SET_PIECE[:2], SET_PIECE[2:], theme.near)
        + "".join(pigeonholes(theme, Bounds(x, -384, 192, 384), chance) for x in (-384, 192))
        + box(SET_PIECE[:2], SET_PIECE[2:], theme.near, opacity=0.35)
        + line(panels, theme.gloom, 2)
        + both_ways(modelled("M172-390h24V4H172Z", wood) + tube)
        + _window(theme, chance)
        + gradient_shape("M-150-140H150L200 0H-200Z", light)
        + _drift(theme, chance)
        + placed(_drift(theme, chance), scale=(-1, 1))
        + strung_letters(theme, (-184, -380), (184, -372), 26, 11)
    )
    return [Sprite(f"{theme.name}-set-piece", [drawing], SET_PIECE)]


def _window(theme: Theme, chance: Random) -> str:
    wood, wax = theme.dimmed(TIMBER), theme.dimmed(theme.cloth)
    dawn = [(0, theme.horizon, 1), (0.5, theme.haze, 1), (1, SUNRISE, 1)]
    clouds = billows(-170, 10, -150, 30, chance) + billows(-10, 180, -146, 36, chance)
    return (
        modelled(rounded((-162, -352), (324, 214), 10), wood)
        + gradient_shape(GLASS, dawn)
        + clipped(
            GLASS,
            circle((74, -196), 44, theme.gleam),
            shape(clouds, mixed(theme.horizon, theme.haze, 0.5)),
        )
        + line(GLASS + "M-150-340L0-228 150-340M-150-150L-40-258M150-150L40-258", theme.near, 6)
        + modelled(disc((0, -230), 24), wax, line(disc((0, -230), 16), wax.shadow, 2))
        + placed(shape(PAW, wax.rim), at=(0, -230), scale=2)
    )


def _drift(theme: Theme, chance: Random) -> str:
    """It banks up against the right wall, with more falling on it."""
    paper = theme.dimmed(LINEN)
    sheets = [
        Tones(theme.middle, theme.near, mixed(theme.middle, paper.base, share))
        for share in (0.4, 0.7, 1)
    ]
    drawing = shape(DRIFT, theme.middle)
    for _ in range(64):
        x = chance.triangular(90, 384, 370)
        at = (x, -chance.uniform(0, 1) * min(146, (x - 70) ** 2 / 480))
        drawing += letter(chance.choice(sheets), at, chance.uniform(-40, 40), 1.3)
    falling = ((258, -198), (270, -168), (254, -136))
    return drawing + "".join(letter(paper, at, chance.uniform(-60, 60), 1.2) for at in falling)
