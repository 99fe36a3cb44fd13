"""His ship: a claw-foot bath in iron plate, with its guns and a shower for a mast."""

from assets.bakery.shapes import disc, rounded
from assets.bakery.svg import circle, line, shape
from assets.small_wiener.duck.admiral import BRAID
from assets.small_wiener.duck.pose import Gun, Pose
from assets.small_wiener.ink import Figure, Joint, Tones, inked
from assets.small_wiener.materials import DARK_PLATE, PLATE, SACKCLOTH
from game.small_wiener.content import palette
from game.small_wiener.content.bosses import BROADSIDE, DEPTH_CHARGE

PORCELAIN = SACKCLOTH
VERDIGRIS = Tones(palette.MOSS, palette.KELP, palette.PATINA)
GUNMETAL = Tones(palette.SLATE, palette.STONE, palette.MOONBEAM)

HULL = "M-66 -56H64C64 -40 62 -26 70 -12H-36C-58 -12 -64 -34 -66 -56Z"
ARMOUR = "M-70 -44H72V-8H-70Z"
RIM = "M-70 -64Q-56 -66 -44 -60H66Q71 -60 71 -56T66 -52H-46Q-58 -57 -70 -56Q-76 -60 -70 -64Z"
FOOT = "M-10 -3Q0 -9 10 -3Q4 4 7 8Q15 9 16 17L10 14L8 17L3 14L0 17H-5Q-8 12 -3 7Q-10 3 -10 -3Z"
MANTLET = "M-20 0L-22 -24L-12 -22L-8 -31L0 -27L11 -38L8 -18L3 0Z"
CANNON = "M-44 -14L-8 -11V-16H0V16H-8V11L-44 14Z"
TAP = "M-40 -3H-9L0 -6V6L-9 3H-40Z"
MORTAR = "M-17 0H17V7H14Q19 30 6 36V76H-6V36Q-19 30 -14 7H-17Z"
ROSE = "M-3 -3H3L5 5Q15 8 17 17H-17Q-15 8 -5 5Z"
PENNANT = "M0 0Q-14 -3 -36 4L-26 10L-36 19Q-16 16 0 20Z"
SUDS = ((-46, -64, 8), (-35, -62, 7), (28, -60, 6), (38, -61, 7))
MAST_X, MAST_TOP = -68, -182
MORTAR_TRAVEL = 72


def add_mast(figure: Figure, pose: Pose) -> None:
    top = MAST_TOP - pose.mast
    flag = Joint((MAST_X, top + 14))
    if pose.surrenders:
        figure.part(PENNANT, Tones(palette.MOON, palette.MOONBEAM), flag._replace(scale=1.3))
    else:
        figure.part(PENNANT, Tones("#7B3F8C", palette.PLUM), flag)
    pipe = f"M{MAST_X} -56V{top}q0 -16 12 -16q10 0 12 8"
    figure.detail(line(pipe, palette.INK, 9.6) + line(pipe, palette.STEEL, 5))
    figure.part(rounded((MAST_X - 5, -124), (10, 8), 2), Tones(BRAID.base))
    face = line("M-11 14H13", palette.INK, 2.6, stroke_dasharray="0.1 5.4")
    figure.part(
        ROSE,
        PLATE._replace(shadow=""),
        Joint((MAST_X + 24, top - 8), pose.rose_turn - 24),
        markings=face,
    )


def add_mortar(figure: Figure, pose: Pose) -> None:
    ahead, up = DEPTH_CHARGE.muzzle
    mouth = Joint((ahead, MORTAR_TRAVEL * (1 - pose.mortar) - up))
    hoops = line("M-17 7H17M-16 22H16M-6 46H6", palette.INK, 2)
    figure.part(MORTAR, VERDIGRIS, mouth, markings=hoops, shadow_depth=7)


def add_tub(figure: Figure, pose: Pose) -> None:
    figure.part("".join(disc((x, y), size) for x, y, size in SUDS), Tones(palette.MOON))
    _add_gun(figure, pose)
    figure.part(HULL, Tones(PORCELAIN.base), markings=_plating())
    for x, way in ((-36, -1), (38, 1)):
        foot = Joint((x, -18), 0, (way, pose.legs))
        figure.part(FOOT, Tones(BRAID.shadow, rim=BRAID.base), foot, rim_depth=2)
    is_lit = pose.gun is not Gun.STOWED
    port = circle((0, 0), 8, palette.DANGER if is_lit else palette.INK)
    figure.part(
        disc((0, 0), 12), Tones(BRAID.shadow), Joint((57, -31), 0, (0.8, 1.1)), markings=port
    )
    figure.part(RIM, PORCELAIN._replace(base=palette.MOON, rim=""))
    rivets = "".join(circle(at, 1.8, palette.INK) for at in ((-16, -17), (-6, -21), (2, -21)))
    boss = inked("M-15 -3L-15 -11L1 -15L-2 -3Z", palette.PLUM, 1)
    mantlet = Joint((66, -56), pose.mantlet_droop)
    figure.part(MANTLET, PLATE, mantlet, markings=rivets + boss, rim_depth=2)


def _plating() -> str:
    seams = line("M-28 -44V-10M6 -44V-10M38 -44V-10", palette.INK, 2)
    rivets = "".join(circle((x, -37), 1.8, palette.STEEL) for x in (-54, -35, 13, 31))
    keel = shape("M-70 -21H72V-8H-70Z", DARK_PLATE.shadow)
    under_rim = shape("M-70 -58H72V-49H-70Z", PORCELAIN.shadow)
    lifebelt = circle((-11, -35), 9, "none", stroke=palette.INK, stroke_width=9) + "".join(
        circle(
            (-11, -35),
            9,
            "none",
            stroke=colour,
            stroke_width=6,
            stroke_dasharray=dashes,
            stroke_linecap="butt",
        )
        for colour, dashes in ((palette.MOON, "none"), (palette.MOSS, "5 9.14"))
    )
    return under_rim + inked(ARMOUR, DARK_PLATE.base, 1) + keel + seams + rivets + lifebelt


def _add_gun(figure: Figure, pose: Pose) -> None:
    ahead, up = BROADSIDE.muzzle
    if pose.gun is Gun.CANNON:
        lip = shape("M-8 -16H1V16H-8Z", palette.STEEL)
        figure.part(CANNON, GUNMETAL, Joint((ahead + 10 - pose.recoil, -up)), markings=lip)
    elif pose.gun is Gun.TAPS:
        for row in (-1, 1, 0):
            tap = Joint((ahead + 12 - pose.recoil - 3 * abs(row), 14 * row - up), 14 * row)
            figure.part(TAP, Tones(palette.STEEL), tap)
