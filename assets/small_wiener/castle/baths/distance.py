"""Far off in the Baths: the great tap, left running before a rose window, and domes in steam."""

from random import Random

from assets.bakery.curves import toward
from assets.bakery.recipes import Backdrop, Recipe, Sprite
from assets.bakery.shapes import disc, round_arch, spokes
from assets.bakery.svg import circle, glow, gradient_shape, line, placed, shape
from assets.small_wiener.castle import sky
from assets.small_wiener.castle.baths.plumbing import TAP, TAP_HANDLE, pipe
from assets.small_wiener.castle.ranks import Mass, billows, ground, plume, rank
from assets.small_wiener.castle.suite import MOTE
from assets.small_wiener.castle.theme import Theme, mixed, modelled
from assets.small_wiener.ink import Tones

HUB = (0, 0)
DOME = "M-30 140V0h-4v-5h5Q-34-30-8-42q7-4 8-18 1 14 8 18Q34-30 29-5h5v5h-4V140Z"
MINARET = "M-6 140V-40h-4v-5h3v-22q-4-8 7-22 11 14 7 22v22h3v5H6V140Z"
BOILER = "M-32 170V0q0-24 26-26v-8h-5v-5H11v5H6v8Q32-24 32 0V170Z"
SWAN_NECK = "M-5 200V-70a30 30 0 0 1 60 0v8l14 16H31l14-16v-8a20 20 0 0 0-40 0V200Z"
AQUEDUCT = "M0 0H240V120" + "h-8V34a16 16 0 0 0-32 0v86h-8" * 5 + "Z"


def recipes(theme: Theme) -> list[Recipe]:
    drawing = sky.air((0, theme.gloom), (0.28, theme.middle), (0.62, theme.horizon))
    drawing += placed(_rose_window(theme), _great_tap(theme), at=(540, 196))
    bubbles = [
        line(disc(HUB, size), theme.gleam, 0.8, opacity=0.5) + circle((-1, -1), 0.8, theme.gleam)
        for size in (3, 3.4, 3.8, 3.4)
    ]
    return [
        Backdrop(f"{theme.name}-sky", drawing, sky.BOUNDS, sky.GRAIN),
        _far_rank(theme),
        _near_rank(theme),
        Sprite(f"{theme.name}-mote", bubbles, MOTE),
    ]


def _rose_window(theme: Theme) -> str:
    glass = [(0, mixed(theme.haze, theme.gleam, 0.7), 1), (1, theme.haze, 1)]
    petals = "".join(disc(toward(HUB, angle, 96), 24) for angle in range(15, 360, 30))
    lead = mixed(theme.horizon, theme.haze, 0.5)
    return (
        glow(HUB, (330, 250), theme.horizon, 0.95)
        + line(disc(HUB, 134), theme.far, 22)
        + line(disc(HUB, 134), theme.horizon, 14, stroke_dasharray="20 3.4", stroke_linecap="butt")
        + gradient_shape(disc(HUB, 123), glass)
        + line(petals + disc(HUB, 72) + spokes(HUB, 0, 72, range(0, 360, 30)), lead, 2.5)
    )


def _great_tap(theme: Theme) -> str:
    metal = Tones(mixed(theme.middle, theme.far, 0.6), theme.middle, theme.haze)
    water = [(0, theme.gleam, 1), (0.7, theme.haze, 1)]
    shine = line("M-22-16q8-12 20-12M46-12Q74-10 80 18", theme.horizon, 4)
    shine += line("M-36-22V20M36-22V20M50 42H94", theme.middle, 2.5)
    streaks = line(
        "M60 58L56 230M73 70V230M84 58l5 172", theme.horizon, 1.6, stroke_dasharray="34 16 12 22"
    )
    return placed(
        gradient_shape("M52 52H92q0 90 12 180H40q12-90 12-180Z", water),
        streaks,
        pipe("M-92 0H-150q-34 0-34 34V260", 38, metal._replace(rim=theme.horizon)),
        modelled(TAP_HANDLE, metal),
        modelled(TAP, metal, shine, depth=8),
        shape(billows(4, 150, 142, 24, Random(3)), mixed(theme.haze, theme.gleam, 0.3)),
        plume((-6, 140), 90, theme.gleam, 0.25),
        plume((142, 136), 130, theme.gleam, 0.22),
        at=(-14, -4),
    )


def _far_rank(theme: Theme) -> Sprite:
    chance = Random(5)
    ribs = line("M-16-5Q-18-30 0-46 18-30 16-5M0-5V-46M-30 0H30", theme.horizon, 1)
    domes = ((60, 280, 1.2), (190, 262, 1.5), (300, 306, 0.8), (770, 290, 1.1), (930, 256, 1.6))
    masses = [ground(364), *(Mass(DOME, (x, y), scale, ribs) for x, y, scale in domes)]
    masses += [Mass(MINARET, (x, y)) for x, y in ((120, 270), (258, 290), (846, 262), (1030, 280))]
    masses += [Mass(billows(x, x + 290, 358, 24, chance)) for x in range(0, 1100, 270)]
    steam = mixed(theme.horizon, theme.haze, 0.25)
    tints = (
        (230, mixed(theme.far, theme.middle, 0.3)),
        (300, mixed(theme.far, theme.horizon, 0.25)),
        (345, steam),
        (430, theme.far),
    )
    return rank(f"{theme.name}-far-towers", masses, tints, theme.horizon)


def _near_rank(theme: Theme) -> Sprite:
    seams = line("M-32 2H32M-32 62H32", theme.middle, 3)
    seams += line("M-28 8H32M-28 68H32", theme.horizon, 2, stroke_dasharray=".1 7")
    seams += shape(round_arch((0, 48), 18, 28), theme.horizon) + line(
        "M-23 16V52", theme.horizon, 2
    )
    boilers = ((70, 270, 1.1), (140, 316, 0.8), (800, 300, 0.9), (990, 252, 1.2))
    masses = [ground(440), *(Mass(BOILER, (x, y), scale, seams) for x, y, scale in boilers)]
    masses += [Mass(AQUEDUCT, at) for at in ((90, 350), (430, 384), (780, 340))]
    masses += [Mass(SWAN_NECK, at) for at in ((214, 290), (866, 262))]
    tints = (
        (180, mixed(theme.middle, theme.far, 0.5)),
        (340, mixed(theme.middle, theme.far, 0.7)),
        (420, theme.middle),
        (530, theme.near),
    )
    return rank(f"{theme.name}-near-towers", masses, tints, theme.horizon)
