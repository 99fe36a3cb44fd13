"""A slim Siamese in a plumed hat and a cape, with a rapier."""

from assets.bakery.svg import ellipse, line, shape
from assets.small_wiener.cats.face import Ear, add_ear, features, hat_on
from assets.small_wiener.cats.limbs import Sleeve, Tail
from assets.small_wiener.cats.outfit import LIVERY, Costume, is_cutting
from assets.small_wiener.ink import Figure, Joint, Tones
from assets.small_wiener.knight.pose import Pose
from assets.small_wiener.knight.skeleton import Build, on
from assets.small_wiener.materials import GILT
from game.small_wiener.content import palette

CREAM = Tones("#E9E2D6", "#B0A2A4")
SEAL = Tones("#62454A", "#3A2733")
SILK = Tones(palette.MOSS, palette.KELP)
SAPPHIRE = "#7FD4FF"
DOUBLET = "M-11 -35L10 -36Q17 -26 7 -8L12 4L2 1L-2 5L-12 3L-6 -8Q-13 -22 -11 -35Z"
JABOT = "M-5 -40H9L14 -30L9 -31L9 -23L3 -29L-6 -33Z"
HEAD = "M-13 -8Q2 -16 17 -8L19 1L22 4L16 8Q12 17 6 17Q-4 15 -9 9L-19 5L-14 1Z"
CROWN = "M-11 -10L-8 -24Q2 -28 11 -24L14 -11Z"
BRIM = "M-31 -3Q-18 -15 2 -14Q20 -14 33 -23Q29 -8 8 -7Q-12 -8 -31 -3Z"
PLUME = "M3 1C2 -16 -16 -22 -30 -14Q-40 -8 -41 4L-34 -2L-32 4L-26 -5L-22 0L-17 -6L-12 -1L-9 -4Z"
CAPE = "M6 -2L-7 -3Q-22 12 -31 40L-20 37L-14 46L-5 39L4 43Q9 20 6 -2Z"


def _cape(figure: Figure, torso: Joint, pose: Pose) -> None:
    clasp = Joint(on(torso, (-4, -34)), torso.turn + 8 + pose.trail.plume * 0.9)
    fold = shape("M-3 6L-20 37L-14 46ZM2 8L-5 39L6 44Z", LIVERY.shadow)
    hem = line("M-31 40L-20 37L-14 46L-5 39L4 43", palette.AMBER, 3)
    figure.part(CAPE, Tones(LIVERY.base), clasp, markings=fold + hem)


def _torso(figure: Figure, torso: Joint, _pose: Pose) -> None:
    belt = line("M-8 -8H9", palette.AMBER, 3)
    figure.part(DOUBLET, SILK._replace(rim=palette.PATINA), torso, markings=belt, shadow_depth=3)
    figure.part(JABOT, Tones(palette.MOON), torso)


def _head(figure: Figure, head: Joint, pose: Pose) -> None:
    mask = ellipse((7, 3), (12.5, 10.5), SEAL.base)
    figure.part(HEAD, CREAM, head, markings=mask, shadow_depth=1.4)
    figure.detail(head.holding(features(pose.face, SAPPHIRE, palette.INK)))
    moustache = line("M12 7Q22 11 27 4M3 7Q-7 13 -13 9", palette.MOON, 1.1)
    figure.detail(head.holding(moustache))
    hat = hat_on(head, pose.face)
    quill = Joint(on(hat, (-3, -20)), hat.turn + pose.trail.plume * 0.5)
    figure.part(PLUME, Tones(palette.MOON, palette.HAZE), quill, shadow_depth=3)
    add_ear(figure, hat, Ear((13, -15), 16), SEAL, pose.face)
    figure.part(CROWN, LIVERY, hat, markings=line("M-12 -15L14 -17", palette.AMBER, 3))
    figure.part(BRIM, LIVERY._replace(rim=palette.STEEL), hat, shadow_depth=2)
    add_ear(figure, hat, Ear((-10, -14), -20, 1.05), SEAL, pose.face)


def _rapier(figure: Figure, weapon: Joint, pose: Pose) -> None:
    """It has no haft to let out, so it stays in the paw."""
    hilt = Joint(on(weapon, (-pose.grip.slide, 0)), weapon.turn)
    blade = Tones(palette.DANGER if is_cutting(pose) else palette.MOON)
    figure.part("M8 -2.2L64 -1.5L76 0L64 1.5L8 2.2Z", blade, hilt)
    figure.part("M-9 -2H3V-11H5V11H3V2H-9Z", Tones(palette.BRASS), hilt)
    figure.part("M5 -7.5C15 -6 15 6 5 7.5Z", GILT, hilt, shadow_depth=2)


COSTUME = Costume(
    Build(girth=0.62, trunk=0.9, neck=12, arm_bone=15, leg_bone=16, tail_link=8.6),
    arm=Sleeve(SILK, CREAM, (9, 5.5, 4.6)),
    leg=Sleeve(CREAM, SEAL, (10, 7.5, 5)),
    tail=Tail(SEAL, (4, 4, 4.4, 4.6, 4.8, 4.8, 4.4, 0), SEAL.shadow),
    paw=SEAL,
    boot=SEAL,
    boot_outline="M-4 -1L-3 -9H3Q6 -4 16 -4L12 -1Z",
    torso=_torso,
    head=_head,
    weapon=_rapier,
    glints_at=(70, 0),
    cape=_cape,
)
