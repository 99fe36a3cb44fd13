"""A stout black-and-white cat in a porter's coat and pillbox, with a kite shield and a spear."""

from assets.bakery.svg import box, circle, line, placed, shape
from assets.small_wiener.cats.face import Ear, add_ear, features, hat_on
from assets.small_wiener.cats.haft import add_haft
from assets.small_wiener.cats.limbs import Sleeve, Tail
from assets.small_wiener.cats.outfit import LIVERY, Costume, is_cutting
from assets.small_wiener.dummy.costume.gear import fishbone
from assets.small_wiener.ink import Figure, Joint, Tones
from assets.small_wiener.knight.pose import Hold, Pose
from assets.small_wiener.knight.skeleton import Build
from assets.small_wiener.materials import GILT, PLATE
from game.small_wiener.content import palette

FUR = Tones(palette.STONE, palette.SOOT, palette.SLATE)
WHITE = Tones(palette.MOON, palette.STEEL)
LIT = Tones(palette.DANGER, rim=palette.MOON)
COAT = "M-14 -44H14C25 -36 30 -22 28 -11C26 2 14 8 0 8L-12 7L-31 13C-27 2 -32 -28 -14 -44Z"
SHIRT = "M0 -46Q-3 -16 6 10H32V-46Z"
HEAD = "M-16 -7C-12 -18 13 -18 18 -7L20 0L25 5L21 7C20 19 -14 20 -19 9L-25 6L-19 1Z"
BLAZE = "M6 -12L9 1Q20 2 23 9L12 22H-6L-11 11Q-6 4 3 2Z"
PILLBOX = "M-7 -12L-9 -31Q2 -35 13 -31L11 -12Q2 -10 -7 -12Z"
EPAULETTE = "M-10 -2Q-2 -11 9 -4L9 4L5 1L3 6L-1 2L-4 7L-6 2L-11 5Z"
KITE = "M1 -29L17 -21C18 2 12 19 1 33C-11 19 -17 2 -16 -21Z"
SPEARHEAD = "M68 0L50 6.5L44 3L38 11L39 0L38 -11L44 -3L50 -6.5Z"


def _torso(figure: Figure, torso: Joint, _pose: Pose) -> None:
    shirt = shape(SHIRT, palette.MOONBEAM, stroke=palette.AMBER, stroke_width=2.6)
    hem = line("M-31 12L-12 6L4 7", palette.AMBER, 4)
    buttons = "".join(circle(at, 2, palette.AMBER) for at in ((-6, -20), (-5, -12), (-3, -4)))
    figure.part(COAT, LIVERY, torso, markings=shirt + hem + buttons, shadow_depth=2)


def _head(figure: Figure, head: Joint, pose: Pose) -> None:
    add_ear(figure, head, Ear((14, -9), 30, 0.8), FUR, pose.face)
    add_ear(figure, head, Ear((-12, -9), -28, 0.9), FUR, pose.face)
    figure.part(HEAD, FUR._replace(shadow=""), head, markings=shape(BLAZE, palette.MOON))
    figure.detail(head.holding(features(pose.face, palette.PATINA)))
    braid = box((-10, -18), (24, 3), palette.AMBER) + line("M-9 -31Q2 -35 13 -31", palette.AMBER, 5)
    badge = circle((5, -24), 2.2, palette.FLAME)
    figure.part(PILLBOX, LIVERY, hat_on(head, pose.face), markings=braid + badge, shadow_depth=1)


def _shoulder(figure: Figure, shoulder: Joint, _pose: Pose) -> None:
    figure.part(EPAULETTE, GILT._replace(rim=""), shoulder, shadow_depth=3)


def _spear(figure: Figure, weapon: Joint, pose: Pose) -> None:
    add_haft(figure, weapon, pose.grip, 3.6, 26)
    figure.part("M38 -2.5L27 -6L29 0L27 6L38 2.5Z", Tones(LIVERY.base), weapon)
    facet = shape("M38 0H68L50 -8Z", palette.MOON)
    blade = Tones(palette.DANGER if is_cutting(pose) else PLATE.base)
    figure.part(SPEARHEAD, blade, weapon, markings=facet)


def _shield(figure: Figure, paw: Joint, pose: Pose) -> None:
    field = shape(KITE, palette.PLUM, stroke=palette.INK, stroke_width=1.4)
    arms = placed(field, scale=(0.76, 0.82)) + placed(fishbone(), at=(0.6, 0), scale=0.85)
    figure.part(KITE, LIT if pose.hold is Hold.RAM else GILT, paw, markings=arms, shadow_depth=2)


COSTUME = Costume(
    Build(girth=1.2, neck=10, arm_bone=13, leg_bone=9, tail_link=7.4),
    arm=Sleeve(LIVERY, LIVERY, (12, 10, 9)),
    leg=Sleeve(FUR, FUR, (15, 11, 8)),
    tail=Tail(FUR, (8, 9, 10, 12, 13, 13, 11, 0), palette.MOON),
    paw=WHITE,
    boot=WHITE,
    boot_outline="M-6 -1L-5 -8H4Q13 -8 13 -1Z",
    torso=_torso,
    head=_head,
    weapon=_spear,
    glints_at=(66, 0),
    shield=_shield,
    shoulder=_shoulder,
)
