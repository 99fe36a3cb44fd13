"""A hunched rat in a ragged cloak, with a quiver of darts and a blowpipe."""

from dataclasses import dataclass

from assets.bakery.curves import Point, between, chain, ribbon
from assets.bakery.shapes import disc, oval
from assets.bakery.svg import box, circle, ellipse, line, shape
from assets.small_wiener.beasts.faces import eye
from assets.small_wiener.beasts.materials import LIVERY, PELT, POLISHED, SHADED_PELT, TRIM
from assets.small_wiener.beasts.puppet import BeastPose, Puppet, mounted
from assets.small_wiener.ink import UNMOVED, Joint, Tones, inked
from assets.small_wiener.knight.skeleton import on
from game.small_wiener.content.palette import FLAME, INK, MOON, PLUM, SOOT

PIPE_LENGTH = 36
LIPS = (11, 6)
BODY_AT_REST = Joint((-2, -18))
HEAD_AT_REST = Joint((4, -34), 6)

HEAD = "M-9 -4C-6 -10 3 -10 8 -6L20 0Q21 3 17 4L9 6C5 10 -1 10 -4 8L-11 9L-8 5L-13 3L-9 1Z"
JAW = "M-2 -3L13 0Q12 4 5 4.5L-2 4Z"
CLOAK = "M9 -13C-4 -21 -18 -10 -18 10L-12 6L-9 12L-4 6L0 10L3 3L8 4C6 -2 12 -6 9 -13Z"
FLETCHINGS = "M-3 6L-9 -9L-3.5 -6L-1 -14L2.5 -6L8 -10L3 6Z"
FOOT = "M-4 0L-3 -5L2 -4L9 0Z"
PIPE = f"M0 -1.5L{PIPE_LENGTH} -2.4V2.4L0 1.5Z"
TAIL_WIDTHS = (5, 4.2, 3.6, 3, 2.2, 0)


@dataclass(frozen=True)
class Pose(BeastPose):
    """With no `pipe` of its own, the pipe is at its lips."""

    body: Joint = BODY_AT_REST
    head: Joint = HEAD_AT_REST
    pipe: Joint | None = None
    grip: float = 12
    """How far along the pipe it is held."""
    feet: tuple[Joint, Joint] = (Joint((-8, -1)), Joint((5, -1)))
    tail: tuple[float, ...] = (170, 195, 245, 285, 250)
    ear: float = 0
    quiver: float = 0
    cheek: float = 0

    @property
    def held_pipe(self) -> Joint:
        return self.pipe or mounted(self.head, LIPS)


def draw(pose: Pose) -> str:
    rat, body, pipe = Puppet(pose.whole), pose.body, pose.held_pipe
    rat.part(
        ribbon(chain(on(body, (-11, 11)), pose.tail, 7), TAIL_WIDTHS), Tones(PELT.base), UNMOVED
    )
    quiver = mounted(body, (-13, -12), -42 + pose.quiver)
    rat.part(FLETCHINGS, Tones(POLISHED.base), quiver, line("M-3.5 -6L-1 4M2.5 -6L1 4", INK, 1))
    _add_leg(rat, on(body, (5, 9)), pose.feet[1], SHADED_PELT)
    rat.part(oval((0, 2), (12.5, 12)), PELT, body)
    _add_leg(rat, on(body, (-5, 9)), pose.feet[0], PELT)
    rat.part(CLOAK, LIVERY, body, line("M-15 -11L6 2", TRIM, 2), depth=3)
    _add_head(rat, pose)
    bands = "".join(box((x, -3), (2, 6), PLUM) for x in (6, 20, PIPE_LENGTH - 5))
    rat.part(PIPE, Tones(TRIM), pipe, bands)
    shoulder, paw = on(body, (1, -3)), on(pipe, (pose.grip, 1))
    x, y = between(shoulder, paw, 0.5)
    rat.limb([shoulder, (x, y + 3), paw], (5, 4, 3.5), PELT)
    rat.part(disc((0, 0), 3), Tones(MOON), Joint(paw))
    if pose.cheek:
        rat.part(disc((2, 2 + pose.cheek), pose.cheek), PELT, pose.head, depth=2)
    return rat.drawing()


def _add_leg(rat: Puppet, hip: Point, foot: Joint, tones: Tones) -> None:
    rat.limb([hip, on(foot, (-1, -3))], (8, 4), tones)
    rat.part(FOOT, Tones(tones.base), foot)


def _add_head(rat: Puppet, pose: Pose) -> None:
    head = pose.head
    rat.part(oval((0, -6), (5, 6)), SHADED_PELT, mounted(head, (1, -6), 14 + pose.ear))
    if pose.mood.gapes:
        rat.part("M0 0L14 3L10 12Z", Tones(SOOT), head)
        rat.part(JAW, Tones(PELT.base), mounted(head, (1, 6), 38))
    rat.part(HEAD, PELT, head, depth=2)
    tooth = inked("M12.5 5.4L16 4.4L14.6 9.6Z", FLAME, 0.8)
    rat.detail(head, tooth, circle((20, 0.6), 2.4, INK), eye((4.5, -2), pose.mood))
    ear = mounted(head, (-5, -5), pose.ear - 22)
    rat.part(oval((0, -6.5), (6.6, 7.4)), Tones(PELT.base), ear)
    rat.detail(ear, ellipse((0.6, -6), (3.6, 4.6), LIVERY.base), shape("M-7 -12L-2 -9L-8 -8Z", INK))
