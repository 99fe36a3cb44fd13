"""The castle's fixed guns, which face right around the middle of their tile."""

from typing import NamedTuple

from assets.bakery.recipes import Bounds, Sprite
from assets.bakery.shapes import cog, disc, oval, rounded
from assets.bakery.svg import box, circle, ellipse, line, shape
from assets.small_wiener.castle.theme import BRASSWORK, IRONWORK
from assets.small_wiener.effects.lights import MENACE
from assets.small_wiener.effects.marks import sparkle
from assets.small_wiener.ink import Figure, Joint, Tones
from game.small_wiener.content import palette
from game.small_wiener.content.palette import AMBER, BRASS, DANGER, INK, MOON, PLUM, UMBER

BOUNDS = Bounds(-28, -30, 64, 56)
BARREL = "M-15 0C-15-9-9-13-2-12.5L10-10V10L-2 12.5C-9 13-15 9-15 0Z"
BELLOWS = "M0-3L-4-8-6-6-9-12-11-9-15-14V14L-11 9-9 12-6 6-4 8 0 3Z"
LEATHER = Tones(palette.WINE, PLUM, palette.SCARF)


class Beat(NamedTuple):
    """One frame of a shot."""

    kick: float
    swell: float
    charge: float


BEATS = (Beat(0, 1, 0), Beat(-1, 1.07, 0.55), Beat(-2, 1.16, 1), Beat(-5, 0.86, 0))


def recipes() -> list[Sprite]:
    return [
        Sprite("cannon", [_cannon(beat) for beat in BEATS], BOUNDS),
        Sprite("blowpipe", [_blowpipe(beat) for beat in BEATS], BOUNDS),
    ]


def _cannon(beat: Beat) -> str:
    figure, barrel = Figure(3), Joint((beat.kick, 0), scale=(2 - beat.swell, beat.swell))
    figure.part("M-15 15l4-9H9l4 9Z", IRONWORK)
    hoop = box((-1, -14), (4, 28), DANGER if beat.charge else BRASS, stroke=INK, stroke_width=1)
    gloss = line("M-11-5q3-5 8-4.5M5-8l4 .8", palette.MOONBEAM, 1.6)
    figure.part(BARREL, IRONWORK, barrel, markings=hoop + gloss, shadow_depth=5)
    bore = ellipse((13.5, 0), (3.2, 9.4), DANGER if beat.charge else INK, stroke=INK)
    figure.part(oval((12, 0), (6, 13)), BRASSWORK, barrel, markings=bore, shadow_depth=1.6)
    hub = circle((0, 0), 2.2, INK)
    figure.part(cog((0, 0), 7.5, 8), BRASSWORK, Joint((-6, 7), beat.kick * 9), markings=hub)
    return figure.drawing() + _charge(beat, 13)


def _blowpipe(beat: Beat) -> str:
    """Its bellows fill as it winds up, and are flat once it has fired."""
    figure, pipe = Figure(3), Joint((beat.kick / 2, 0))
    fullness = 0.8 + (beat.swell - 1) * 2.6
    figure.part("M-8 15l5-4V0h5v11l5 4Z", IRONWORK, shadow_depth=1.4)
    pleats = line("M-4-8V8M-9-12V12", DANGER if beat.charge else INK, 1.3)
    bellows = Joint((beat.kick / 2, 0), scale=(1, fullness))
    figure.part(BELLOWS, LEATHER, bellows, markings=pleats)
    figure.part(rounded((-16, -14), (3, 28), 1), BRASSWORK, bellows, shadow_depth=1)
    shine = line("M0-1.2H12", AMBER, 1.2) + line("M7-4V4", UMBER, 1.2)
    figure.part("M-1-3H11L17-6V6L11 3H-1Z", BRASSWORK, pipe, markings=shine, shadow_depth=1.6)
    figure.part(disc((0, 0), 4), IRONWORK, pipe, shadow_depth=1.4)
    mouth = oval((17, 0), (1.8, 5))
    figure.detail(pipe.holding(shape(mouth, MOON if beat.charge else INK, stroke=AMBER)))
    return figure.drawing() + _charge(beat, 17)


def _charge(beat: Beat, muzzle: float) -> str:
    return sparkle((muzzle, 0), 20 * beat.charge, MENACE) if beat.charge else ""
