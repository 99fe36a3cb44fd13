"""The Rookery's timber: open trusses full of pigeonholes, boarded walls, and shuttered windows."""

from random import Random

from assets.bakery.recipes import Bounds, Sprite
from assets.bakery.svg import both_ways, box, circle, clipped, gradient_shape, line, shape
from assets.small_wiener.castle import walls
from assets.small_wiener.castle.arches import ARCADE
from assets.small_wiener.castle.ranks import billows
from assets.small_wiener.castle.rookery.distance import SUNRISE
from assets.small_wiener.castle.rookery.post import pigeonholes, strung_letters
from assets.small_wiener.castle.theme import TIMBER, Theme, mixed, modelled
from assets.small_wiener.ink import Tones

BOARD = 28


def recipes(theme: Theme) -> list[Sprite]:
    return [
        Sprite(f"{theme.name}-arcade", [_truss(theme)], ARCADE),
        Sprite(f"{theme.name}-back-wall", [_boards(theme)], walls.BACK_WALL),
        Sprite(f"{theme.name}-window", [_window(theme), _sorter(theme)], walls.WINDOW),
    ]


def _truss(theme: Theme) -> str:
    base = mixed(theme.middle, TIMBER, 0.14)
    oak = Tones(base, mixed(base, theme.gloom, 0.35), theme.horizon)
    grain = line("M92-150V540M104-110V540", oak.shadow, 1.2, stroke_dasharray="70 24 30 44")
    pegs = "".join(circle((98, y), 2.5, theme.near) for y in (140, 174, 330, 400))
    half = (
        modelled("M110 200Q130 10 400-46V-70Q150-30 110 110Z", oak)
        + modelled("M210-60h16V30l-16 10Z", oak)
        + modelled("M-84 330L84 470v22L-84 352Z", oak)
        + modelled("M-84 130L84-30V-8L-84 152Z", oak)
    )
    return (
        strung_letters(theme, (112, 176), (300, -10), 44, 6)
        + strung_letters(theme, (-270, 0), (-112, 214), 40, 6)
        + both_ways(half)
        + box((-454, -150), (908, 80), theme.near)
        + modelled("M-460-76H460v26H-460Z", oak)
        + pigeonholes(theme, Bounds(-84, 156, 168, 168), Random(3))
        + box((-84, 156), (168, 168), theme.middle, opacity=0.5)
        + shape("M-84 138H84v18H-84ZM-84 324H84v16H-84Z", oak.shadow)
        + both_ways(modelled("M82-160h32V550H82Z", oak, grain, pegs, depth=7))
    )


def _boards(theme: Theme) -> str:
    chance, (_, _, width, height) = Random(5), walls.BACK_WALL
    face = mixed(theme.near, TIMBER, 0.08)
    seam = mixed(face, theme.gloom, 0.75)
    tints = [face, face, mixed(face, theme.gloom, 0.22), mixed(face, theme.middle, 0.25)]
    drawing = box((0, 0), (width, height), seam)
    for x in range(0, width, BOARD):
        drawing += box((x, 0), (BOARD - 2, height), chance.choice(tints))
        for band in range(0, height, 140):
            y = band + chance.randrange(10, 70)
            if chance.random() < 0.5:
                drawing += box((x, y), (BOARD, 2), seam)
                drawing += "".join(box((x + nail, y + 6), (2, 2), theme.middle) for nail in (5, 19))
            grain = (x + chance.randrange(4, 22), y + 14)
            drawing += box(grain, (1, chance.randrange(20, 54)), mixed(face, seam, 0.6))
    return drawing


def _window(theme: Theme) -> str:
    """The origin is the middle of its sill."""
    wood, opening = theme.dimmed(TIMBER), "M-32 0V-132L0-166 32-132V0Z"
    dawn = [(0, theme.far, 1), (0.5, theme.horizon, 1), (0.9, mixed(theme.haze, SUNRISE, 0.4), 1)]
    slats = line("".join(f"M41 {y}h13" for y in range(-116, -8, 8)), wood.shadow, 2.4)
    return (
        line(opening, wood.shadow, 14)
        + gradient_shape(opening, dawn)
        + clipped(opening, shape(billows(-44, 50, -2, 20, Random(4)), theme.horizon))
        + line("M0 0V-166M-32-64H32M-32-128H32" + opening, theme.near, 4)
        + both_ways(modelled("M37-126l21-5V2L37-2Z", wood, slats, depth=2))
        + modelled("M0-192L56-134l-8 6L0-177-48-128l-8-6Z", wood)
        + shape("M-44 2h88l-6 10H-38Z", wood.base)
    )


def _sorter(theme: Theme) -> str:
    """A tall case of pigeonholes. The origin is where a window's sill would be."""
    wood = theme.dimmed(TIMBER)
    return (
        modelled("M-42-148L0-182 42-148V2H30L0 16-30 2H-42Z", wood)
        + pigeonholes(theme, Bounds(-36, -146, 72, 144), Random(6))
        + circle((0, -161), 7, theme.gloom)
        + modelled("M0-193L56-147l-6 7L0-180-50-140l-6-7Z", theme.dimmed(theme.cloth), depth=2)
    )
