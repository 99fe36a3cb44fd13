"""What leaves the bath: bubbles, slops, the shower's spray and the splash of a landing."""

from dataclasses import replace

from assets.bakery.curves import Point, polygon, toward
from assets.bakery.svg import circle, placed, shape
from assets.small_wiener.cast import muzzle_flash
from assets.small_wiener.ink import inked
from game.small_wiener.content.enemy_moves import EnemyMove
from game.small_wiener.content.palette import DANGER, HAZE, MOON, MOONBEAM

WAVE = "M0 0C2 -14 10 -26 24 -28Q18 -22 20 -17Q28 -22 36 -17Q28 -14 28 -8Q36 -9 42 0Z"
JET = "M0 0L22 -2.6L36 0L22 2.6Z"
SPLASH_POINTS = 7


def bubbles(at: Point, size: float = 1) -> str:
    rings = (
        circle(centre, radius, "none", stroke=MOONBEAM, stroke_width=1.8)
        + circle((centre[0] + radius / 3, centre[1] - radius / 3), radius / 4, MOON)
        for centre, radius in (((0, 0), 7), ((11, -14), 4.5), ((1, -25), 3))
    )
    return placed(*rings, at=at, scale=size)


def slops(size: float) -> str:
    wave = inked(WAVE, HAZE, 1) + placed(shape(WAVE, MOON), at=(3, 0), scale=0.55)
    return "".join(placed(wave, at=(58 * way, -1), scale=(size * way, size)) for way in (-1, 1))


def spray(rose: Point, frame: int) -> str:
    """Upward, where the darts will come from."""

    def jet(index: int) -> str:
        angle, is_far = -118 + 19 * index, (index + frame) % 2
        core = placed(shape(JET, MOON), at=(10, 0), scale=0.55)
        return placed(shape(JET, DANGER), core, at=toward(rose, angle, 8 + 14 * is_far), turn=angle)

    return "".join(jet(index) for index in range(5))


def landing(move: EnemyMove, frame: int) -> str:
    """Under the falling tub. The first frame is the rise, which is harmless."""
    assert move.reach
    near, far, low, high = move.reach
    teeth = [
        (near + (far - near) * step / (2 * SPLASH_POINTS), -low - (0 if step % 2 else 9))
        for step in range(2 * SPLASH_POINTS + 1)
    ]
    outline = polygon([(near - 16, -high - 14), *teeth, (far + 16, -high - 14), (0, -high)])
    core = placed(shape(outline, MOON), at=(0, -8), scale=0.86)
    return shape(outline, DANGER) + core if frame else ""


def upward_flash(move: EnemyMove, frame: int) -> str:
    ahead, up = move.muzzle
    flash = muzzle_flash(replace(move, muzzle=(0, 0)), frame)
    return placed(flash, at=(ahead, -up), turn=-80)
