"""What a campaign pays and measures: marbles, medals, ranks and ratings."""

from assets.bakery.recipes import Bounds, Recipe, Sprite
from assets.bakery.shapes import disc, star
from assets.bakery.svg import circle, ellipse, glow, line, placed, shape
from assets.tower_defender import enamel
from assets.tower_defender.enamel import Enamel, ball, domed, flat, inked, unlined
from game.tower_defender.content import palette
from game.tower_defender.content.difficulties import Difficulty

BOUNDS = Bounds(-16, -16, 32, 32)

BRONZE = Enamel(palette.BLUSH, "#D9823F", palette.WOOD)

KEY = "M-1.9 8.5V1.6A4.9 4.9 0 1 1 0-5.2 4.9 4.9 0 1 1 1.9 1.6V8.5Z"
KEY_HOLES = disc((-4.5, -2.9), 1.9) + disc((4.5, -2.9), 1.9)


def recipes() -> list[Recipe]:
    medals = {
        Difficulty.EASY: _medal(disc((0, 4), 7.4), BRONZE, palette.TEAL),
        Difficulty.NORMAL: _medal(
            "M0-4.5 8.2-1.5V4Q7.5 9 0 12.4-7.5 9-8.2 4V-1.5Z", enamel.TIN, palette.COBALT
        ),
        Difficulty.HARD: _medal(star((0, 3.4), 11, 5.9), enamel.BRASS, palette.CHERRY),
    }
    sprites = {
        "marble": [marble(9.8)],
        "marble-small": [marble(6.4)],
        "pip": [_socket(), _socket() + inked(ball((0, 0), 5.4, enamel.BRASS), contour=2)],
        "wind-key": [_missing_key(), wind_key()],
        **{f"medal-{difficulty}": [medals[difficulty]] for difficulty in Difficulty},
    }
    return [Sprite(name, frames, BOUNDS) for name, frames in sprites.items()]


def marble(radius: float, glass: Enamel = enamel.SKY, twist: Enamel = enamel.PINK) -> str:
    """A cat's eye: clear glass round a twisted leaf of colour."""
    leaf = placed(
        shape("M-9 1C-6-7 0-4.6 3-3.2Q6.5-1.6 9-2C6 7 0 5.4-3 3.4Q-6 1-9 1Z", twist.base),
        shape("M-9 1C-4-4 2 4 9-2C4 6-3-0.6-9 1Z", palette.LEMON),
        at=(0.4, 0.8),
        turn=-40,
    )
    inside = (
        circle((0, 0), 10, glass.shaded)
        + circle((-0.4, -0.6), 8.4, glass.base)
        + glow((3, 4), (7, 6), glass.lit, 1)
        + leaf
        + placed(ellipse((0, 0), (3.2, 1.9), palette.WHITE), at=(-3.8, -5), turn=-38)
        + line("M7.2 3.6A8 8 0 0 1 3.6 7.2", palette.WHITE, 1.2)
    )
    return circle((0, 0), radius + 1.2, palette.INK) + placed(inside, scale=radius / 10 - 0.02)


def wind_key() -> str:
    holes = shape(KEY_HOLES, palette.INK, stroke="none")
    collar = line("M-1.6 4.4H1.6", palette.OCHRE, 1.2)
    return inked(flat(KEY, enamel.BRASS), holes, contour=2.2) + collar


def _missing_key() -> str:
    """Dark outside and light within, so that it shows on cream and on slate."""
    return (
        line(KEY, palette.SLATE, 2.2)
        + line(KEY, palette.TIN, 0.7)
        + shape(KEY_HOLES, palette.STEEL)
    )


def _socket() -> str:
    return circle((0, 0), 5.6, palette.WHITE, stroke=palette.TAN, stroke_width=1.6)


def _medal(outline: str, metal: Enamel, silk: str) -> str:
    ribbon = shape("M-7-12H7V-7L0-1-7-7Z", silk)
    stripe = line("M0-11.4V-3", palette.WHITE, 3, stroke_linecap="butt")
    boss = unlined(circle((0, 4), 3.4, metal.shaded), circle((-0.3, 3.6), 2.3, metal.lit))
    return inked(ribbon, contour=2) + stripe + inked(domed(outline, metal), contour=2) + boss
