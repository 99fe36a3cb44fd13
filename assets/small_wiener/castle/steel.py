"""Riveted steel and spikes. They are rules, so they look the same in every area."""

from random import Random

from assets.bakery.recipes import Bounds, Sprite
from assets.bakery.svg import box, circle, clipped, line, placed, shape
from assets.small_wiener.castle.theme import Theme, mixed
from assets.small_wiener.ink import inked
from game.small_wiener.content.palette import DANGER, INK, IRON, MOON, PLUM, SLATE, SOOT, STEEL
from game.small_wiener.content.room import TILE

LENGTH = 16 * TILE
PLATE = 2 * TILE
TRIM = 10
BED = 16
"""It hides the lip of the floor under the spikes, which is no place to walk."""
SPIKE_HEIGHT, SPIKE_PITCH = 12, 16
FACE = "#56668A"
POLISH = mixed(FACE, STEEL, 0.62)


def recipes(theme: Theme) -> list[Sprite]:
    pieces = {
        "plates": (_plates(), Bounds(0, 0, LENGTH, LENGTH)),
        "steel-floor": (_trim(STEEL, MOON), Bounds(0, 0, LENGTH, TRIM + 2)),
        "steel-ceiling": (
            placed(_trim(IRON, POLISH), scale=(1, -1)),
            Bounds(0, -TRIM - 2, LENGTH, TRIM + 2),
        ),
        "steel-wall": (_slick_side(), Bounds(0, 0, TRIM, LENGTH)),
        "spikes": (_spikes(), Bounds(0, -SPIKE_HEIGHT - 3, LENGTH, SPIKE_HEIGHT + 3 + BED)),
    }
    return [Sprite(f"{theme.name}-{name}", [art], bounds) for name, (art, bounds) in pieces.items()]


def _plates() -> str:
    chance = Random(3)
    corners = [(x, y) for x in range(0, LENGTH, PLATE) for y in range(0, LENGTH, PLATE)]
    return "".join(placed(_plate(chance), at=corner) for corner in corners)


def _plate(chance: Random) -> str:
    face = mixed(FACE, SOOT, chance.choice((0.1, 0.22, 0.34)))
    sheen = chance.choice(("M2 44L44 2h14L2 58Z", "M14 62L62 14v9L23 62ZM28 62l34-34v3L31 62Z", ""))
    rivets = ((x, y) for x in (16, 48) for y in (16, 48))
    return (
        box((0, 0), (PLATE, PLATE), SOOT)
        + box((1, 1), (PLATE - 2, PLATE - 2), mixed(face, SOOT, 0.4))
        + box((1, 1), (PLATE - 4, PLATE - 4), mixed(face, STEEL, 0.35))
        + box((2, 2), (PLATE - 5, PLATE - 5), face)
        + shape(sheen, mixed(face, STEEL, 0.16))
        + "".join(_rivet(x, y) for x, y in rivets)
    )


def _rivet(x: float, y: float) -> str:
    return circle((x + 0.6, y + 1), 3.2, SOOT) + circle((x, y), 2.4, POLISH)


def _trim(face: str, edge: str) -> str:
    bolts = "".join(circle((x, 7), 1.5, SOOT) for x in range(8, LENGTH, 16))
    bands = ((0, TRIM + 2, INK), (1, TRIM, face), (1, 3, edge), (TRIM - 1, 2, FACE))
    return "".join(box((0, y), (LENGTH, depth), tint) for y, depth, tint in bands) + bolts


def _slick_side() -> str:
    """Unbroken and polished, where stone has courses to kick from."""
    bands = ((0, TRIM - 2, INK), (1, TRIM - 4, POLISH), (TRIM - 5, 2, FACE))
    glints = line(f"M2.5 0V{LENGTH}", MOON, 1, stroke_dasharray="70 8 10 40")
    return "".join(box((x, 0), (width, LENGTH), tint) for x, width, tint in bands) + glints


def _spikes() -> str:
    """Long blades, rooted deep in the bed, so that only their points stand above the floor."""
    front, back = _blade(-SPIKE_HEIGHT, STEEL, MOON), _blade(4 - SPIKE_HEIGHT, IRON, SLATE)
    blades = (
        placed(blade, at=(x, 0))
        for blade, first in ((back, 0), (front, SPIKE_PITCH // 2))
        for x in range(first, LENGTH + 1, SPIKE_PITCH)
    )
    sill = box((0, BED - 2), (LENGTH, 2), INK)
    return box((0, -1), (LENGTH, BED + 1), INK) + "".join(blades) + sill


def _blade(point_y: int, metal: str, edge: str) -> str:
    outline = f"M-6.5 {BED}L0 {point_y} 6.5 {BED}Z"
    dipped = box((-7, point_y), (14, 1 - point_y), DANGER)
    shade = shape(f"M0 {point_y}L6.5 {BED}H1Z", PLUM, opacity=0.5)
    glint = shape(f"M-1.5 2h-2L-6 {BED}h2Z", edge)
    return inked(outline, metal, 1.2) + clipped(outline, dipped, glint, shade)
