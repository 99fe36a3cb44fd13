"""Sounds made visible: Art's bark, and the bell."""

from assets.bakery.curves import ORIGIN, toward
from assets.bakery.svg import both_ways, group, placed, text
from assets.small_wiener.effects.lights import FROST, GOLD, Light
from assets.small_wiener.effects.marks import arc, needle, spread
from game.small_wiener.content.palette import AMBER, FLAME, INK, MOON

WOOF_POPS = ((1.15, -10), (1.3, -5), (1, -8), (1.04, -7), (1, -8), (0.85, -10), (0.45, -16))
"""The word's scale and turn in each frame."""
WOOF_LETTERS = (("W", -25, 27), ("O", -5, 22), ("O", 11, 23), ("F", 26, 25), ("!", 38, 29))
"""Each one's place across, and its size."""


def _waves(progress: float, first: float, gap: float, span: float, light: Light) -> str:
    """The innermost dies first."""
    return "".join(
        arc(
            first + gap * rank + spread(0, gap * 2.4, progress),
            0,
            span * (0.6 + 0.4 * life),
            (4 + rank * 1.6) * life,
            light,
        )
        for rank in range(3)
        if (life := 1 - progress * (1.7 - 0.35 * rank)) > 0.1
    )


def bark(progress: float) -> str:
    start, end = spread(22, 72, progress), spread(46, 80, progress)
    flecks = "".join(
        needle(
            toward(ORIGIN, angle, start), toward(ORIGIN, angle, end), 3.5 * (1 - progress), FROST
        )
        for angle in (-54, 54)
    )
    return _waves(progress, 16, 14, 88, FROST) + flecks


def bell(progress: float) -> str:
    waves = _waves(progress, 24, 10, 84, GOLD)
    return both_ways(waves)


def woofs() -> list[str]:
    def word(fill: str, stroke: str, width: float, drop: float = 0) -> str:
        letters = (
            text(letter, (x - 4, 9 + drop), "Chakra Petch", size, fill)
            for letter, x, size in WOOF_LETTERS
        )
        return group(
            *letters, font_weight=700, text_anchor="middle", stroke=stroke, stroke_width=width
        )

    def inked(face: str) -> str:
        return (
            word(INK, INK, 6, 2)
            + word(INK, INK, 6)
            + word(AMBER, AMBER, 1.4, 1.6)
            + word(face, face, 1.2)
        )

    return [
        placed(inked(FLAME if index > 1 else MOON), at=(0, -index), turn=turn, scale=scale)
        for index, (scale, turn) in enumerate(WOOF_POPS)
    ]
