"""Small pictures, each drawn around its centre."""

from assets.bakery.recipes import Bounds, Recipe, Sprite
from assets.bakery.shapes import cog, disc, star
from assets.bakery.svg import box, circle, ellipse, line, placed, shape
from assets.tower_defender import enamel
from assets.tower_defender.enamel import ball, domed, inked, unlined
from game.kit.easing import overshoot
from game.tower_defender.content import palette

BOUNDS = Bounds(-16, -16, 32, 32)
AWARD_BOUNDS = Bounds(-40, -40, 80, 80)
AWARD_FRAMES = 10

HEART = "M0 7C-12-1-8-9-3-8Q-1-7.5 0-5 1-7.5 3-8C8-9 12-1 0 7Z"
ARROW = "M-3-5 4 0-3 5Z"


def recipes() -> list[Recipe]:
    icons = {
        "heart": [placed(_heart(), scale=1.2)],
        "heart-small": [placed(_heart(), scale=0.75)],
        "coin": [placed(_coin(), scale=1.15)],
        "coin-small": [placed(_coin(), scale=0.7)],
        "knob": [inked(ball((0, 0), 3.6, enamel.BRASS), contour=2)],
        "handle": [_handle()],
        "star-small": [_star(8, is_won=False), _star(8, is_won=True)],
        "pause": [
            box((-6.5, -7), (5, 13), palette.WHITE, 1.2)
            + box((1.5, -7), (5, 13), palette.WHITE, 1.2)
        ],
        "resume": [shape("M-5-8 8-0.5-5 7Z", palette.INK, stroke=palette.INK, stroke_width=1)],
        "cog": [
            shape(cog((0, -1), 10, 8) + disc((0, -1), 3.4), palette.WHITE, fill_rule="evenodd")
        ],
        "becomes": [shape(ARROW, palette.MOSS)],
        "step": [shape(ARROW, palette.BRASS)],
        "due": [
            line("M0-11V12", palette.BRASS, 2)
            + inked(shape("M-5-15H5L0-8Z", palette.BRASS), contour=2)
        ],
    }
    swelling = (overshoot((frame + 1) / AWARD_FRAMES) for frame in range(AWARD_FRAMES))
    awards = [placed(_star(28, is_won=True), scale=size, turn=60 * (size - 1)) for size in swelling]
    return [
        *(Sprite(name, frames, BOUNDS) for name, frames in icons.items()),
        Sprite("star-missed", [_star(28, is_won=False)], AWARD_BOUNDS),
        Sprite("star-won", awards, AWARD_BOUNDS),
    ]


def _heart() -> str:
    gleam = placed(ellipse((0, 0), (2, 1.1), palette.WHITE), at=(-4.5, -4.5), turn=-35)
    return inked(domed(HEART, enamel.CHERRY), unlined(gleam), contour=2)


def _handle() -> str:
    studs = (ball((x, -3), 2.6, enamel.BRASS) for x in (-10, 10))
    return enamel.wire("M-10-3V1Q-10 6-5 6H5Q10 6 10 1V-3", palette.BRASS, 2) + inked(
        *studs, contour=2
    )


def _coin() -> str:
    rim = circle((0, 0), 5.8, "none", stroke=palette.OCHRE, stroke_width=1.1)
    face = unlined(shape(star((0, 0), 4, 1.9), palette.WHITE))
    return inked(domed(disc((0, 0), 8.5), enamel.BRASS), rim, face, contour=2.4)


def _star(radius: float, *, is_won: bool) -> str:
    outline = star((0, 0), radius, radius * 0.5)
    if is_won:
        return inked(domed(outline, enamel.BRASS), contour=1.6 + radius / 8)
    return shape(outline, palette.INK, stroke=palette.STEEL, stroke_width=1 + radius / 20)
