"""What every keep and toybox has: its place in the picture, a flag, smoke and waiting peeps."""

import math
from collections.abc import Callable

from assets.bakery.curves import Point, polygon
from assets.bakery.recipes import Bounds, Recipe, Sprite
from assets.bakery.svg import circle, clipped, ellipse, glow, group, line, placed, shape
from assets.tower_defender import enamel
from assets.tower_defender.enamel import Enamel, ball, inked, unlined
from game.tower_defender.content import palette

FRAMES = 8
PHASES = [frame / FRAMES for frame in range(FRAMES)]
KEEP_BOUNDS, TOYBOX_BOUNDS = Bounds(-58, -105, 116, 133), Bounds(-56, -90, 116, 130)
LAMPLIGHT = ((0.0, palette.ORANGE, 1.0), (1.0, palette.LEMON, 1.0))
PUFFS = 4
FALL_FRAMES, FALL_BOUNDS = 12, Bounds(-76, -108, 160, 146)
CROWD = (
    (-3, -44, enamel.VIOLET, 0.0),
    (-18, -36, enamel.ORANGE, 0.6),
    (16, -38, enamel.CHERRY, 0.35),
    (-1, -30, enamel.CHERRY, 0.8),
)
"""Where each waiting peep is, its paint, and when it hops."""


def keeps(keep: Callable[[float, bool], str]) -> list[Recipe]:
    """`keep` draws it at a phase, whole or damaged."""
    shadow = glow((5, 15), (53, 13), palette.INK, 0.85)
    ruin = placed(keep(0, True), at=(0, 5), scale=0.93)
    falling = [shadow + _falling(ruin, frame / (FALL_FRAMES - 1)) for frame in range(FALL_FRAMES)]
    standing = [
        Sprite(
            name,
            [shadow + placed(keep(phase, damaged), at=(0, 5), scale=0.93) for phase in PHASES],
            KEEP_BOUNDS,
        )
        for name, damaged in (("keep", False), ("keep-damaged", True))
    ]
    return [*standing, Sprite("keep-falling", falling, FALL_BOUNDS)]


def toybox(box: str, above_the_rim: str) -> Recipe:
    """Its door is on the right. The peeps in it show within the outline `above_the_rim`."""

    def frame(phase: float) -> str:
        crowd = (_peep(x, y, paint, phase + offset) for x, y, paint, offset in CROWD)
        shadow = glow((7, 10), (50, 26), palette.INK, 0.8)
        return placed(shadow, box, clipped(above_the_rim, *crowd), at=(-1, 4))

    return Sprite("toybox", [frame(phase) for phase in PHASES], TOYBOX_BOUNDS)


def flag(phase: float, *, is_torn: bool) -> str:
    length, steps = (15 if is_torn else 22), 10

    def edge(side: int) -> list[Point]:
        shares = (step / steps for step in range(steps + 1))
        return [
            (
                length * share,
                3 * share**0.7 * math.sin(math.tau * (share - phase))
                + side * 4.6 * (1 - share * (0.3 if is_torn else 0.9))
                - 13,
            )
            for share in shares
        ]

    top, bottom = edge(-1), edge(1)
    rent = [(length - 6.0, top[-1][1] + 3)] if is_torn else []
    cloth = shape(polygon([*top, *rent, *reversed(bottom)]), palette.CHERRY)
    return inked(cloth, contour=2.6) + line("M0 0V-18.5", palette.INK, 2)


def smoke(source: Point, phase: float, paint: Enamel = enamel.SLATE) -> str:
    ages = sorted(((phase + puff) / PUFFS % 1 for puff in range(PUFFS)), reverse=True)
    puffs = []
    for age in ages:
        radius = 8.5 * math.sin(math.pi * age**1.2) ** 0.7 + 0.5
        x, y = source[0] * (1 + 0.35 * age) + 3 * math.sin(9 * age), source[1] - 56 * age
        body = circle((x, y), radius, paint.base)
        crown = circle((x - radius * 0.2, y - radius * 0.25), radius * 0.7, paint.lit)
        puffs.append(group(body, crown, opacity=min(0.95, 2.4 * (1 - age))))
    return "".join(puffs)


def _falling(keep: str, progress: float) -> str:
    """It keels over and sinks in its own dust, which clears to show the rubble."""
    gone = min(1, 1.4 * progress) ** 2
    sunk = placed(keep, at=(-6 * gone, 36 * gone), turn=19 * gone)
    rubble = dust = ""
    for index, x in enumerate((-44, 42, -29, 27, -13, 12, 0)):
        paint = (enamel.CREAM, enamel.STEEL, enamel.SAND)[index % 3]
        block = enamel.flat("M-8-6H8V5H-8Z", paint)
        rubble += placed(block, at=(x, 13 + index), turn=47 * index, scale=min(1, 3 * progress))
        radius = (13 + index % 3 * 3) * math.sin(math.pi * progress**0.8)
        x_now, y = x * (0.9 + 0.35 * progress), 14 - 16 * progress - index % 2 * 7
        dust += circle((x_now, y), radius, palette.STEEL)
        dust += circle((x_now - 2, y - 3), radius * 0.78, palette.TIN)
    return clipped("M-80-110H90V20H-80Z", sunk) + inked(rubble, contour=2.4) + dust


def _peep(x: float, y: float, paint: Enamel, phase: float) -> str:
    swing = math.sin(math.tau * phase)
    hop, squash = 4.5 * max(0, swing), 0.08 * swing
    face = unlined(
        ellipse((5, -1), (2.3, 3), palette.WHITE),
        ellipse((0, -1), (2.9, 3.3), palette.WHITE),
        circle((1, -0.6), 1.4, palette.INK),
        circle((5.6, -0.6), 1.2, palette.INK),
    )
    brows = line("M-3-5l5 1.6M4-3.4l3-1.4", palette.INK, 1.3)
    return placed(
        inked(ball((0, 0), 9, paint), contour=2.4) + face + brows,
        at=(x, y - hop),
        turn=9 * math.cos(math.tau * phase),
        scale=(1 - squash, 1 + squash),
    )
