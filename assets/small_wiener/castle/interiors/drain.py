"""The Drain: a knot of waste pipes, the plughole from below, its plug, and the outfall."""

from assets.bakery.curves import toward
from assets.bakery.recipes import Sprite
from assets.bakery.shapes import disc, oval, round_arch
from assets.bakery.svg import circle, clipped, line, placed, shape
from assets.small_wiener.castle.baths.plumbing import pipe, valve
from assets.small_wiener.castle.interiors import stagecraft as stage
from assets.small_wiener.castle.theme import COPPER, Theme, mixed, modelled
from game.small_wiener.content.palette import BRASS, SLATE


def recipes(theme: Theme) -> list[Sprite]:
    return [
        stage.lining(theme, "waste-pipes", (288, 320), _pipes(theme)),
        stage.mounted(theme, "plughole", (300, 300), _plughole(theme)),
        stage.hanging(theme, "plug", (220, 290), _plug(theme)),
        stage.standing(theme, "outfall", (340, 256), _outfall(theme)),
    ]


def _pipes(theme: Theme) -> str:
    far, near = stage.sunk(theme, theme.far, 0.6), stage.sunk(theme, COPPER, 0.5)
    return (
        shape("M-144 0V-320H144V0Z", mixed(theme.gloom, theme.near, 0.4))
        + pipe("M-20 0V-320M118 0V-320", 14, far)
        + pipe("M60 0V-60q0-24-24-24H-40q-24 0-24-24v-30q0-24 24-24H36q24 0 24-24V-320", 18, far)
        + pipe(
            "M-110 0V-230a26 26 0 0 1 52 0v10a26 26 0 0 0 52 0v-40q0-26-26-26H-84q-26 0-26-26v-8",
            22,
            near,
        )
        + valve((-110, -70), 17, stage.sunk(theme, BRASS, 0.25))
    )


def _plughole(theme: Theme) -> str:
    brass = theme.dimmed(BRASS)
    holes = [disc(toward((0, 0), angle, 72), 29) for angle in range(30, 390, 60)]
    light = stage.stepped_glow((-20, -24), (120, 120), theme.horizon, 0.35)
    opening = "".join(holes) + disc((0, 0), 26)
    return (
        stage.massive(theme, disc((0, 0), 138), brass, depth=10)
        + line(disc((0, 0), 125), brass.shadow, 7, stroke_dasharray=".1 49")
        + circle((0, 0), 112, brass.shadow)
        + clipped(disc((0, 0), 112), circle((6, 8), 110, mixed(brass.base, brass.shadow, 0.4)))
        + placed(shape(opening, brass.rim), at=(2, 2))
        + clipped(opening, circle((0, 0), 110, theme.middle), light)
    )


def _plug(theme: Theme) -> str:
    rubber, brass = theme.dimmed(SLATE), theme.dimmed(BRASS)
    beads = stage.copies(modelled(disc((0, 0), 8), brass), ((0, y) for y in range(8, 150, 19)))
    bung = stage.massive(theme, "M-92 0L-74 56Q0 90 74 56L92 0Z", rubber, depth=18)
    cap = modelled(oval((0, 0), (96, 26)), rubber) + modelled(oval((0, -3), (50, 12)), brass)
    return (
        line("M0 0V150", brass.shadow, 3)
        + beads
        + placed(bung, cap, line(disc((0, -24), 17), brass.rim, 6), at=(-8, 194), turn=12)
    )


def _outfall(theme: Theme) -> str:
    mouth = round_arch((0, 4), 250, 214)
    bars = "".join(f"M{x}-214V{-130 + abs(x) // 3}" for x in range(-100, 101, 25))
    water = mixed(theme.middle, theme.far, 0.7)
    ripples = line("M12-48h20M-14-30H48M-56-12H80", theme.horizon, 2, stroke_dasharray="20 12")
    return (
        stage.voussoirs(theme, mouth, 72, 1)
        + stage.receding(mouth, (24, -90), theme.gloom, theme.horizon, 7)
        + clipped(
            mouth,
            shape("M16-70h16Q40-30 120 4H-110Q0-30 16-70Z", water),
            ripples,
            line(bars + "M-120-160H120", theme.gloom, 6),
        )
    )
