"""Small pictures, each drawn around its centre."""

from assets.bakery.recipes import Recipe, Sprite, within
from assets.bakery.shapes import HEART, cog, disc, rounded, spokes, star
from assets.bakery.svg import box, circle, ellipse, line, placed, shape
from assets.tower_defender import enamel
from assets.tower_defender.enamel import ball, domed, inked, unlined
from game.kit.easing import overshoot
from game.tower_defender.content import palette

BOUNDS = within(16)
AWARD_BOUNDS = within(40)
AWARD_FRAMES = 10

ARROW = "M-3-5 4 0-3 5Z"


def recipes() -> list[Recipe]:
    icons = {
        "heart": [placed(_heart(), scale=1.2)],
        "heart-small": [placed(_heart(), scale=0.75)],
        "coin": [placed(coin(), scale=1.15)],
        "coin-small": [placed(coin(), scale=0.7)],
        "knob": [inked(ball((0, 0), 3.6, enamel.BRASS), contour=2)],
        "padlock": [_padlock()],
        "star-small": [_star(8, is_won=False), _star(8, is_won=True)],
        "star-on-paper": [_empty_star(8), _star(8, is_won=True)],
        "pause": [
            box((-6.5, -7), (5, 13), palette.WHITE, 1.2)
            + box((1.5, -7), (5, 13), palette.WHITE, 1.2)
        ],
        "resume": [shape("M-5-8 8-0.5-5 7Z", palette.INK, stroke=palette.INK, stroke_width=1)],
        "cog": [
            shape(cog((0, -1), 10, 8) + disc((0, -1), 3.4), palette.WHITE, fill_rule="evenodd")
        ],
        "becomes": [shape(ARROW, palette.MOSS)],
        "sights": [
            line(disc((0, 0), 5) + spokes((0, 0), 3, 8, range(0, 360, 90)), palette.BRASS, 1.8)
        ],
    }
    swelling = (overshoot((frame + 1) / AWARD_FRAMES) for frame in range(AWARD_FRAMES))
    awards = [placed(_star(28, is_won=True), scale=size, turn=60 * (size - 1)) for size in swelling]
    return [
        *(Sprite(name, frames, BOUNDS) for name, frames in icons.items()),
        Sprite("star-missed", [_empty_star(28)], AWARD_BOUNDS),
        Sprite("star-won", awards, AWARD_BOUNDS),
    ]


def _heart() -> str:
    gleam = placed(ellipse((0, 0), (2, 1.1), palette.WHITE), at=(-4.5, -4.5), turn=-35)
    return inked(domed(HEART, enamel.CHERRY), unlined(gleam), contour=2)


def _padlock() -> str:
    body = enamel.flat(rounded((-8, -3), (16, 12), 3), enamel.BRASS)
    keyhole = circle((0, 2), 1.9, palette.INK) + line("M0 2V6", palette.INK, 1.6)
    shackle = enamel.wire("M-4.5-3V-6A4.5 4.5 0 0 1 4.5-6V-3", palette.TIN, 2)
    return shackle + inked(body, contour=2) + keyhole


def coin() -> str:
    rim = circle((0, 0), 5.8, "none", stroke=palette.OCHRE, stroke_width=1.1)
    face = unlined(shape(star((0, 0), 4, 1.9), palette.WHITE))
    return inked(domed(disc((0, 0), 8.5), enamel.BRASS), rim, face, contour=2.4)


def _empty_star(radius: float) -> str:
    """For a pale ground, on which a dark one would look won."""
    outline = star((0, 0), radius, radius * 0.5)
    hollow = shape(outline, palette.WHITE, opacity=0.3)
    return hollow + shape(outline, "none", stroke=palette.TAN, stroke_width=1 + radius / 14)


def _star(radius: float, *, is_won: bool) -> str:
    outline = star((0, 0), radius, radius * 0.5)
    if is_won:
        return inked(domed(outline, enamel.BRASS), contour=1.6 + radius / 8)
    return shape(outline, palette.INK, stroke=palette.STEEL, stroke_width=1 + radius / 20)
