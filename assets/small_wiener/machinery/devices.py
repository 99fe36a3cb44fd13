"""Small things that Art trips, gathers or heeds. All but the pedestal are around their origin."""

import math

from assets.bakery.curves import ORIGIN
from assets.bakery.motion import phased
from assets.bakery.recipes import Sprite, within
from assets.bakery.shapes import cog, disc, rounded, spokes
from assets.bakery.svg import circle, clipped, line, placed, shape
from assets.small_wiener.castle.furnishings import PAW
from assets.small_wiener.castle.props import PLINTH
from assets.small_wiener.castle.theme import IRONWORK
from assets.small_wiener.effects.lights import GOLD, VERDIGRIS, Light
from assets.small_wiener.effects.marks import sparkle
from assets.small_wiener.ink import Figure, Joint, Tones, inked
from assets.small_wiener.interface.fittings import GILT
from game.small_wiener.content import palette
from game.small_wiener.content.palette import AMBER, BRASS, DANGER, HAZE, INK, MOON, PATINA

BOUNDS = within(32)
KEY = "M0-10C4-20 17-19 17-8 17 1 8 3 3-1V9H5V16H-5V9H-3V-1C-8 3-17 1-17-8-17-19-4-20 0-10Z"
KEY_HOLES = disc((-9, -8), 3.6) + disc((9, -8), 3.6)
VELVET = Tones(palette.WINE, palette.UMBER, palette.SCARF)


def recipes() -> list[Sprite]:
    spent = line(KEY, HAZE, 1.1, stroke_dasharray="3 3.4")
    frames_by_name = {
        "switch-target": [_target(GOLD, is_tripped=False), _target(VERDIGRIS, is_tripped=True)],
        "winder": phased(_winder, 6),
        "winder-spent": [spent],
        "pedestal": [_pedestal()],
        "exp": [_mote(radius) for radius in (5.5, 7, 8.5, 7)],
        "warning": [_warning(0, DANGER), _warning(3, MOON)],
    }
    return [Sprite(name, frames, BOUNDS) for name, frames in frames_by_name.items()]


def _target(light: Light, *, is_tripped: bool) -> str:
    figure, glass = Figure(3), disc(ORIGIN, 10)
    figure.part(cog(ORIGIN, 18, 8, 10 if is_tripped else -12.6), IRONWORK, shadow_depth=1.6)
    figure.part(disc(ORIGIN, 13.4), Tones(light.body, light.edge, light.core), shadow_depth=1.6)
    streaks = shape("M-14 6L6-14h5L-14 11ZM-8 14L14-8v2L-6 14Z", MOON)
    figure.detail(inked(glass, light.edge if is_tripped else palette.STEEL, 0.9))
    if is_tripped:
        rays = line(spokes(ORIGIN, 22, 26, range(0, 360, 45)), PATINA, 2)
        return rays + figure.drawing() + line("M-5 0l3.6 4L5-4", MOON, 3)
    return figure.drawing() + clipped(glass, streaks) + inked(disc(ORIGIN, 3.8), AMBER, 1.1)


def _winder(phase: float) -> str:
    """Half a turn is a whole loop. Its far face shows beside the near one, for thickness."""
    angle = math.pi * phase
    breadth = max(0.14, abs(math.cos(angle)))
    thickness = math.copysign(1.4 * math.sin(angle), math.cos(angle))
    far, near = (Joint((way * thickness, 0), scale=(breadth, 1)) for way in (1, -1))
    figure = Figure(3.2)
    figure.part(KEY, Tones(BRASS), far)
    figure.part(KEY, GILT, near, markings=shape(KEY_HOLES, INK), edge_width=0)
    figure.part(rounded((-2.6, -9), (5.2, 20), 2), GILT, shadow_depth=1.4, edge_width=1)
    figure.part(rounded((-5, 9), (10, 7), 1.5), Tones(PATINA, palette.MOSS, MOON), shadow_depth=2)
    orbit = (21 * math.cos(math.tau * phase), 6 + 5 * math.sin(math.tau * phase))
    halo = circle(ORIGIN, 25, palette.KELP, stroke=PATINA, stroke_width=3)
    return halo + figure.drawing() + sparkle(orbit, 5, VERDIGRIS)


def _pedestal() -> str:
    figure = Figure(3)
    paw = placed(shape(PAW, AMBER), at=(0, -9.5), scale=0.75)
    figure.part("M-19-1v-3l5-2v-7l-3-2v-2h34v2l-3 2v7l5 2v3Z", PLINTH, markings=paw)
    dimples = line("M-9-21l3 1M9-21l-3 1", palette.UMBER, 1)
    cushion = "M-18-24Q-9-26 0-23.5 9-26 18-24Q16-21 18-18 0-14-18-18-16-21-18-24Z"
    figure.part(cushion, VELVET, markings=dimples, rim_depth=2, shadow_depth=1.6)
    for way in (1, -1):
        figure.part("M18-19l2 7h-4Z", GILT, Joint(scale=(way, 1)), shadow_depth=1)
    return figure.drawing()


def _mote(radius: float) -> str:
    return (
        circle(ORIGIN, 4.2, palette.KELP)
        + sparkle(ORIGIN, radius, VERDIGRIS)
        + circle(ORIGIN, 2.8, PATINA)
        + circle(ORIGIN, 1.6, MOON)
    )


def _warning(drop: float, core: str) -> str:
    chevron = inked("M-9-7L0-2 9-7V-1L0 7-9-1Z", DANGER) + line("M-6-2L0 2.4 6-2", core, 1.6)
    return placed(chevron, at=(0, drop))
