"""A great deal of cat, tinned. Its shield is the lid, and its maul is for tenderising."""

from assets.bakery.shapes import rounded
from assets.bakery.svg import box, circle, line, placed, shape
from assets.small_wiener.cats.face import Ear, add_ear
from assets.small_wiener.cats.haft import add_haft
from assets.small_wiener.cats.limbs import Sleeve, Tail
from assets.small_wiener.cats.outfit import LIVERY, Costume, is_cutting
from assets.small_wiener.ink import Figure, Joint, Tones
from assets.small_wiener.knight.pose import Face, Hold, Pose
from assets.small_wiener.knight.skeleton import Build, on
from assets.small_wiener.materials import DARK_PLATE, GILT, PLATE
from game.small_wiener.content import palette

TIN = Tones(palette.STEEL, palette.SLATE)
JOINTS = Tones(palette.IRON, palette.STONE)
FUR = Tones(palette.BRASS, palette.UMBER)
CAN = "M-26 -52Q0 -63 27 -52L31 -44L24 3Q0 11 -24 3L-31 -44Z"
HELM = "M-15 -13Q1 -19 17 -13L18 0L23 6L17 15Q0 19 -16 13Z"
PAULDRON = "M-17 7C-19 -4 -15 -10 -11 -12L-14 -23L-2 -15C8 -15 14 -7 13 4Q-2 11 -17 7Z"
MAUL = "M34 -19L36 -21H60L62 -19V16L58.5 23L55 16L51.5 23L48 16L44.5 23L41 16L37.5 23L34 16Z"
LID = "M-19 -34H19V32Q19 44 7 44H-7Q-19 44 -19 32Z"
SARDINE = "M0 -28C10 -18 9 4 2 19L8 31L0 27L-8 31L-2 19C-9 4 -10 -18 0 -28Z"
KEY = "M18 -44H24C24 -53 37 -53 37 -42S24 -31 24 -40H18ZM28 -42C28 -36 33 -36 33 -42S28 -48 28 -42Z"
GLARE = "M-6 -4L4 -1.4L2 2H-4ZM9 -1.4L17 -4L16 2H10.5Z"


def _torso(figure: Figure, torso: Joint, _pose: Pose) -> None:
    label = shape("M-32 -27Q0 -17 32 -27V-9Q0 1 -32 -9Z", LIVERY.base)
    trim = line("M-32 -27Q0 -17 32 -27M-32 -9Q0 1 32 -9", palette.AMBER, 2)
    ribs = line("M-32 -43Q0 -33 32 -43M-32 -36Q0 -26 32 -36", palette.SLATE, 1.6)
    shine = box((12, -60), (5, 36), palette.MOONBEAM)
    figure.part(CAN, TIN, torso, markings=shine + ribs + label + trim, shadow_depth=4)


def _head(figure: Figure, head: Joint, pose: Pose) -> None:
    add_ear(figure, head, Ear((12, -12), 14, 0.8), TIN, pose.face)
    add_ear(figure, head, Ear((-9, -13), -14, 0.85), TIN, pose.face)
    visor = shape("M-11 -7L7 -4L20 -7V3L7 5L-9 3Z", palette.INK)
    vents = line("M3 9V13M8 9.5V13.5M13 8.5V12.5", palette.INK, 1.6)
    figure.part(HELM, PLATE, head, markings=visor + vents + _eyes(pose.face))
    figure.detail(head.holding(line("M-3 9L-21 7M-3 12L-19 16", palette.MOON, 1.2)))


def _eyes(face: Face) -> str:
    if face is Face.STRUCK:
        return circle((-1, -1), 3.4, palette.MOON) + circle((13, -1), 2.8, palette.MOON)
    if face is Face.DAZED:
        return line("M-4 -3L1 2M1 -3L-4 2M11 -3L15 1M15 -3L11 1", palette.MOON, 1.5)
    colour = palette.DANGER if face is Face.FIERCE else palette.AMBER
    return shape(GLARE, colour, stroke=colour, stroke_width=1.6 if face is Face.FIERCE else 0)


def _shoulder(figure: Figure, shoulder: Joint, _pose: Pose) -> None:
    trim = line("M-17 7Q-2 11 13 4", palette.AMBER, 5)
    figure.part(PAULDRON, Tones(palette.IRON, rim=palette.STEEL), shoulder, markings=trim)


def _maul(figure: Figure, weapon: Joint, pose: Pose) -> None:
    add_haft(figure, weapon, pose.grip, 5.5, 14)
    teeth = box((32, 9), (32, 16), palette.DANGER if is_cutting(pose) else palette.MOONBEAM)
    butt = box((32, -22), (32, 7), palette.DANGER if is_cutting(pose) else palette.STEEL)
    rivet = circle((48, -2), 3, palette.AMBER)
    figure.part(MAUL, DARK_PLATE._replace(shadow=""), weapon, markings=teeth + butt + rivet)


def _shield(figure: Figure, paw: Joint, pose: Pose) -> None:
    metal = Tones(palette.DANGER, rim=palette.MOON) if pose.hold is Hold.RAM else PLATE
    label = box((-14, -34), (28, 73), palette.MOSS, 8, stroke=palette.INK, stroke_width=1)
    fish = shape(SARDINE, palette.MOONBEAM) + line("M-6 -12Q0 -8 6 -12", palette.KELP, 1.5)
    eye = circle((1, -18), 1.8, palette.INK)
    figure.part(
        KEY, GILT._replace(rim=""), Joint(on(paw, (0, 9)), paw.turn, paw.scale), shadow_depth=1.5
    )
    figure.part(
        LID, metal, paw, markings=label + placed(fish, eye, at=(0, 5), scale=0.92), shadow_depth=2
    )
    figure.part(rounded((-22, -40), (43, 14), 5), metal, paw, shadow_depth=4, rim_depth=2)


COSTUME = Costume(
    Build(girth=1.6, trunk=1.3, neck=14, arm_bone=18, leg_bone=12, tail_link=6.4),
    arm=Sleeve(JOINTS, TIN, (14, 13, 14)),
    leg=Sleeve(JOINTS, TIN, (18, 15, 14)),
    tail=Tail(FUR, (9, 9, 10, 11, 12, 12, 10, 0), palette.UMBER, palette.UMBER),
    paw=JOINTS._replace(rim=palette.STEEL),
    boot=DARK_PLATE,
    boot_outline="M-10 -1L-9 -11H7Q18 -10 20 -1Z",
    torso=_torso,
    head=_head,
    weapon=_maul,
    glints_at=(50, 22),
    shield=_shield,
    shoulder=_shoulder,
)
