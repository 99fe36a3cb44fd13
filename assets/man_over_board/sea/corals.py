"""Three kinds of coral, rooted at (0, 0), for the reef and the floor to colour and place."""

from collections.abc import Iterator
from random import Random

from assets.bakery.curves import Point, between, number, pair, toward
from assets.bakery.svg import ellipse, line, placed, shape
from assets.man_over_board.paper import DETAIL

UP = -90
LAST_FORK = 3


def staghorn(height: float, colour: str, seed: int) -> str:
    chance = Random(seed)

    def branches(start: Point, tilt: float, length: float, fork: int) -> Iterator[str]:
        end, elbow = toward(start, UP + tilt, length), toward(start, UP + tilt * 1.5, length * 0.55)
        yield line(
            f"M{pair(start)}Q{pair(elbow)} {pair(end)}", colour, height * (0.13 - 0.02 * fork)
        )
        if fork == LAST_FORK:
            return
        for side in (-1, 1):
            if fork < LAST_FORK - 1 or chance.random() < 0.8:
                onward = tilt * 0.6 + side * chance.uniform(20, 36)
                yield from branches(end, onward, length * chance.uniform(0.65, 1), fork + 1)

    return "".join(branches((0, 0), 0, height * 0.3, 0))


def fan(radius: float, colour: str, veins: str) -> str:
    chance, lobe = Random(radius), number(radius * 0.2)
    rim = [
        toward((0, 0), angle, radius * chance.uniform(0.92, 1.05)) for angle in range(-160, -15, 20)
    ]
    scallops = "".join(f"A{lobe} {lobe} 0 0 1 {pair(point)}" for point in rim[1:])
    ribs = "".join(f"M0 0L{pair(between((0, 0), point, 0.85))}" for point in rim[1:-1])
    return shape(f"M0 2L{pair(rim[0])}{scallops}Z", colour) + line(ribs, veins, 1)


def tubes(colour: str, hollow: str) -> str:
    def tube(x: float, height: float, turn: float) -> str:
        waist = number(-height * 0.6)
        wall = shape(f"M-3 0Q-9 {waist} -6.5 {-height}H6.5Q9 {waist} 3 0Z", colour)
        mouth = ellipse((0, -height), (6.5, 3), colour) + ellipse((0, -height), (4.4, 1.7), hollow)
        return DETAIL(placed(wall, mouth, at=(x, 0), turn=turn))

    return tube(-5.4, 28, -16) + tube(6, 22, 20) + tube(0, 42, 2)
