"""A scrawny tabby in a borrowed tunic. It was told to get a kettle helmet, and did its best."""

from assets.bakery.curves import ribbon
from assets.bakery.shapes import disc
from assets.bakery.svg import box, line, shape
from assets.small_wiener.cats.face import Ear, add_ear, features, hat_on
from assets.small_wiener.cats.haft import add_haft
from assets.small_wiener.cats.limbs import Sleeve, Tail
from assets.small_wiener.cats.outfit import LIVERY, Costume, is_cutting
from assets.small_wiener.ink import Figure, Joint, Tones
from assets.small_wiener.knight.pose import Pose
from assets.small_wiener.knight.skeleton import Build
from assets.small_wiener.materials import DARK_PLATE, PLATE
from game.small_wiener.content import palette

FUR = Tones("#A59CB4", palette.SLATE)
BIB = "#E2DDEA"
TUNIC = "M-9 -32L8 -33Q13 -24 9 -10L15 9L8 5L4 11L-1 5L-7 11L-9 5L-15 8L-8 -10Q-15 -22 -9 -32Z"
HEAD = "M-12 -9H16L17 0L23 4L17 6L19 10L13 11Q8 18 1 14L-11 14L-9 10L-20 8L-13 3L-17 0Z"
KETTLE = "M-16 -9C-18 -22 -9 -27 1 -27S19 -22 17 -9Z"
SPOUT = "M13 -13Q25 -13 26 -23L33 -29L25 -29Q21 -27 20 -22L12 -21Z"
BAIL = "M-11 -23C-15 -45 16 -45 12 -23H9.6C12 -41 -11 -41 -8.6 -23Z"
BRIM = "M-17 -12H18L28 -4Q2 -7 -27 -2Z"
AXE = "M39 -8H53V4Q55 11 63 15Q59 23 51 26L48 22L45 27Q34 29 24 22L26 16Q39 16 39 4Z"
AXE_EDGE = "M58 10Q44 25 24 15V32H68Z"


def _torso(figure: Figure, torso: Joint, _pose: Pose) -> None:
    figure.part(ribbon(((1, -28), (3, -44)), (8, 7)), FUR, torso)
    patch = box((0, -24), (7, 7), palette.SLATE)
    rope = line("M-10 -9L10 -8M5 -8L7 0", palette.BRASS, 2.6)
    figure.part(TUNIC, LIVERY, torso, markings=patch + rope, shadow_depth=3.5)


def _head(figure: Figure, head: Joint, pose: Pose) -> None:
    add_ear(figure, head, Ear((-12, -2), -98, 0.9), FUR, pose.face)
    muzzle = shape("M-3 16Q-3 5 7 2Q17 3 18 12L10 20Z", BIB)
    stripes = shape("M-17 1L-8 4L-15 6ZM-14 9L-6 8L-10 12Z", palette.STONE)
    figure.part(HEAD, FUR, head, markings=muzzle + stripes, shadow_depth=1.6)
    figure.detail(head.holding(features(pose.face, palette.FLAME)))
    hat = hat_on(head, pose.face)
    figure.part(BAIL, Tones(palette.BRASS), hat)
    figure.part(SPOUT, PLATE, hat, shadow_depth=2)
    figure.part(disc((1, -29), 2.6), Tones(palette.BRASS), hat)
    shine = line("M10 -21Q13 -18 13 -15", palette.MOON, 2.2)
    figure.part(KETTLE, PLATE, hat, markings=shine, shadow_depth=5)
    figure.part(BRIM, DARK_PLATE, hat, shadow_depth=1.4)


def _axe(figure: Figure, weapon: Joint, pose: Pose) -> None:
    add_haft(figure, weapon, pose.grip, 3.6, 10)
    figure.part("M52 -3L66 0L52 3Z", Tones(palette.STEEL), weapon)
    edge = shape(AXE_EDGE, palette.DANGER if is_cutting(pose) else palette.MOONBEAM)
    figure.part(AXE, Tones(palette.IRON, rim=palette.STEEL), weapon, markings=edge)


COSTUME = Costume(
    Build(girth=0.55, trunk=0.82, neck=15, arm_bone=15, leg_bone=14.5, tail_link=7.6),
    arm=Sleeve(FUR, FUR, (5.5, 4, 4.4)),
    leg=Sleeve(FUR, FUR, (7, 4.6, 4.4)),
    tail=Tail(FUR, (4, 4, 4, 4, 4, 4.5, 8, 0), BIB, palette.STONE),
    paw=Tones(BIB, FUR.base),
    boot=Tones(BIB, FUR.base),
    boot_outline="M-4 -1L-3 -9H2L3 -6Q15 -9 16 -1Z",
    torso=_torso,
    head=_head,
    weapon=_axe,
    glints_at=(56, 12),
)
