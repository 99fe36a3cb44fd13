"""A velvet cushion stuck with hatpins, over a small soft animal in a thimble."""

from dataclasses import dataclass

from assets.bakery.curves import Point, polygon, toward
from assets.bakery.shapes import disc, oval
from assets.bakery.svg import circle, line, shape
from assets.small_wiener.beasts.faces import eye
from assets.small_wiener.beasts.materials import LIVERY, PELT, POLISHED, SHADED_PELT, TRIM
from assets.small_wiener.beasts.puppet import BeastPose, Puppet, mounted
from assets.small_wiener.ink import Joint, Tones
from assets.small_wiener.knight.skeleton import on
from game.small_wiener.content.palette import DANGER, INK, IRON, MOON, PLUM, SOOT

BELLY = Tones("#F4ECF2", "#CDBDD8")

CUSHION = "M-25 10C-32 -8 -17 -21 0 -21C17 -21 29 -8 23 10Q0 15 -25 10Z"
SEAMS = "M0 -21Q-19 -12 -16 12M0 -21Q-4 -6 -3 13M0 -21Q13 -12 11 12"
TAPE = "M-27 8Q0 13 25 8"
HEAD = "M-9 -5C-5 -11 4 -9 8 -3L18 -1Q19 3 14 4.5C8 10 -4 11 -9 6Z"
THIMBLE = "M-8.5 0V-3H-7L-5.5 -11Q0 -14.5 5.5 -11L7 -3H8.5V0Z"
PAW = "M-3 -7H3V-3L7 0H-3Z"
PIN_ANGLES = range(-190, -30, 16)
PIN_ROOT = 20
FLANK_PINS = (((-16, 1), -165), ((-11, -7), -140), ((-4, 1), -135), ((0, -9), -105))
BODY_AT_REST = Joint((-2, -16))
HEAD_AT_REST = Joint((18, 3), 6)


@dataclass(frozen=True)
class Pose(BeastPose):
    """The head is placed on the cushion."""

    body: Joint = BODY_AT_REST
    head: Joint = HEAD_AT_REST
    pin_length: float = 18
    pin_lean: float = -10
    pins_are_hot: bool = False
    step: float = 0
    belly: float = 0
    """How far it hangs out of the cushion."""


def draw(pose: Pose) -> str:
    hedgehog, body = Puppet(pose.whole), pose.body
    for index, angle in enumerate(PIN_ANGLES):
        pin = mounted(body, toward((0, 0), angle, PIN_ROOT), angle + pose.pin_lean)
        _add_pin(hedgehog, pin, pose, has_pearl=index % 3 == 1)
    if not pose.belly:
        for x, way, tones in (
            (-9, -1, SHADED_PELT),
            (14, 1, SHADED_PELT),
            (-17, 1, PELT),
            (6, -1, PELT),
        ):
            hedgehog.part(PAW, Tones(tones.base), mounted(body, (x + way * pose.step + 2, 15)))
    ticks = line(TAPE, INK, 2, stroke_dasharray="1 4", stroke_linecap="butt")
    hedgehog.part(CUSHION, LIVERY, body, line(SEAMS, PLUM, 1.4) + line(TAPE, TRIM, 5) + ticks, 1)
    for index, (root, turn) in enumerate(FLANK_PINS):
        stuck = mounted(body, root, turn + pose.pin_lean, 0.8)
        _add_pin(hedgehog, stuck, pose, has_pearl=index == 2)
    if pose.belly:
        _add_belly(hedgehog, pose)
    _add_head(hedgehog, mounted(body, *pose.head), pose)
    return hedgehog.drawing()


def _add_pin(hedgehog: Puppet, pin: Joint, pose: Pose, *, has_pearl: bool) -> None:
    length = pose.pin_length
    tones = Tones(DANGER if pose.pins_are_hot else POLISHED.base)
    if has_pearl:
        hedgehog.part(polygon([(0, -1), (length, -1), (length, 1), (0, 1)]), tones, pin)
        hedgehog.part(disc((length, 0), 3), Tones(MOON), pin)
    else:
        hedgehog.part(polygon([(0, -2.4), (length * 1.1, 0), (0, 2.4)]), tones, pin)


def _add_belly(hedgehog: Puppet, pose: Pose) -> None:
    def add_leg(hip: Point, kick: float, tones: Tones) -> None:
        leg = mounted(pose.body, hip, kick)
        hedgehog.limb([leg.at, on(leg, (11, 0))], (6.5, 4), tones)
        hedgehog.part(PAW, Tones(tones.base), mounted(leg, (13, 0), -90, 0.85))

    low = 9 + pose.belly
    add_leg((-9, low), 100, SHADED_PELT)
    add_leg((13, low - 2), 40, SHADED_PELT)
    navel = line("M-4 14l3 3m0 -3l-3 3", LIVERY.rim, 1.2)
    hedgehog.part(oval((-1, 12), (21, pose.belly + 1)), BELLY, pose.body, navel)
    add_leg((-16, low - 4), 135, PELT)
    add_leg((8, low - 3), 75, PELT)


def _add_head(hedgehog: Puppet, head: Joint, pose: Pose) -> None:
    mouth = (
        shape("M14 4L4 3.5L7 9Z", SOOT) if pose.mood.gapes else line("M14 4.4L6 4L4 5.6", INK, 1)
    )
    hedgehog.part(HEAD, PELT, head, mouth, depth=2)
    hedgehog.detail(head, circle((18, 0), 2.6, INK), eye((2.5, -1.5), pose.mood, 0.95))
    dimples = "".join(
        circle(at, 0.8, IRON) for at in ((-3, -6), (0, -6), (3, -6), (-1.5, -9), (1.5, -9))
    )
    thimble = mounted(head, (-3, -9), -35) if pose.mood.gapes else mounted(head, (-1, -6), -4)
    hedgehog.part(THIMBLE, POLISHED, thimble, dimples + line("M-8 -3H8", INK, 0.9), depth=1)
