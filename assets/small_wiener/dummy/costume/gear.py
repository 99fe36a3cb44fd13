"""The halberd, the shields and the guns."""

from assets.bakery.curves import Point, number, polygon
from assets.bakery.shapes import oval, rounded
from assets.bakery.svg import box, circle, ellipse, line, placed, shape
from assets.small_wiener.ink import Figure, Joint, Tones
from assets.small_wiener.knight.skeleton import on
from assets.small_wiener.materials import DARK_PLATE, PLATE, WOOD
from game.small_wiener.content import palette
from game.small_wiener.content.enemy_moves import MUZZLE, ShotKind

AXE = (
    "M66 0L52 4L46 2.4L44 7L53 11C46 23 30 23 22 12L35 7.5V2.4H29V-2.4H36V-7L31 -13L41 -10"
    "L45 -2.4L52 -4Z"
)
AXE_EDGE = "M53 11C46 23 30 23 22 12L28 9C34 15 41 15 47 8ZM66 0L52 4L48 0L52 -4Z"
AXE_EYE = (40, 1)
AXE_BIT = (38, 19)
POINT = (64, 0)
TOWER = "M-17 -35L-19 -44L-8 -39L2 -46L11 -39L20 -43L18 -34V27L12 41H-10L-17 28Z"
TOWER_FIELD = "M-12.5 -33L2 -39L14 -33V26L9.5 36.5H-7.5L-12.5 27Z"


def add_halberd(figure: Figure, weapon: Joint, slide: float, *, is_lit: bool) -> None:
    """The haft is as long as it needs to be, so that its butt always shows behind the paw."""
    butt = -slide - 17
    haft = polygon([(44, -1.8), (44, 1.8), (butt, 1.8), (butt, -1.8)])
    figure.part(haft, WOOD, weapon, shadow_depth=1.4)
    figure.part("M2 -2.6V2.6H-2L-8 0L-2 -2.6Z", PLATE, Joint(on(weapon, (butt, 0)), weapon.turn))
    edge = shape(AXE_EDGE, palette.DANGER if is_lit else palette.MOONBEAM)
    honing = line("M52 11C45 22 31 22 23 12.5M52 0H64", palette.MOON, 1.6)
    rivet = circle(AXE_EYE, 2, palette.AMBER)
    figure.part(
        AXE,
        Tones(palette.IRON),
        weapon,
        markings=line("M31 -13L41 -10L45 -2.4", palette.STEEL, 2.4) + edge + honing + rivet,
    )


def add_buckler(figure: Figure, paw: Joint, *, is_lit: bool) -> None:
    figure.part(oval((-2.5, 0), (12, 18)), DARK_PLATE, paw)
    field = ellipse((0.6, 0), (8.6, 14.4), palette.PLUM, stroke=palette.INK, stroke_width=1)
    figure.part(oval((0, 0), (12, 18)), _rim(is_lit=is_lit), paw, markings=field, shadow_depth=2)
    figure.part("M2 -6.5L19 0L2 6.5C-4 5 -4 -5 2 -6.5Z", PLATE, paw, shadow_depth=3.5)


def add_tower_shield(figure: Figure, paw: Joint, *, is_lit: bool) -> None:
    for height in (-22, 0, 22):
        figure.part("M0 -5L12 0L0 5Z", PLATE, Joint(on(paw, (16, height)), paw.turn))
    figure.part(TOWER, DARK_PLATE, Joint(on(paw, (-4, 0)), paw.turn))
    field = shape(TOWER_FIELD, palette.PLUM, stroke=palette.INK, stroke_width=1.2)
    shade = shape("M-12.5 -33L2 -39V36.5H-7.5L-12.5 27Z", palette.INK, opacity=0.3)
    scratches = line("M7 27l4 -5M7 31l3 -3.5M-10 -27l4 -5", palette.SLATE, 0.8)
    markings = field + shade + scratches + placed(fishbone(), at=(1.2, -1), scale=1.3)
    figure.part(TOWER, _rim(is_lit=is_lit), paw, markings=markings)


def add_gun(figure: Figure, hatch: Point, shot: ShotKind, run_out: float, *, is_lit: bool) -> Point:
    """Returns where its mouth is."""
    length = (MUZZLE[0] - 2 - hatch[0]) * run_out
    mouth = Joint((hatch[0] + length, hatch[1]))
    if shot.is_heavy:
        breech, swell = number(-length), number(4 - length)
        bell = f"M{breech} -6Q{swell} -15 -9 -12.5L0 -16V16L-9 12.5Q{swell} 15 {breech} 6Z"
        figure.part(
            bell,
            DARK_PLATE,
            mouth,
            markings=box((-15, -16), (3.5, 32), palette.AMBER),
            shadow_depth=6,
            rim_depth=2.5,
        )
        figure.part(
            oval((0, 0), (5.5, 16)),
            _rim(is_lit=is_lit),
            mouth,
            markings=ellipse((1, 0), (3.2, 12.5), palette.INK),
        )
    else:
        figure.part(rounded((-length, -2), (length, 4)), PLATE, mouth, shadow_depth=1.4)
        figure.part(rounded((-length, -3.2), (length * 0.35, 6.4), 1), DARK_PLATE, mouth)
        figure.part("M-7 -2.4L1 -5V5L-7 2.4Z", _rim(is_lit=is_lit), mouth, shadow_depth=1.6)
    return mouth.at


def _rim(*, is_lit: bool) -> Tones:
    return Tones(palette.DANGER, rim=palette.MOON) if is_lit else PLATE


def fishbone() -> str:
    skull_and_fin = "M0 -23C6 -19 7 -14 6.5 -10H-6.5C-7 -14 -6 -19 0 -23ZM0 13L5.5 22L0 19L-5.5 22Z"
    ribs = "M0 -10V14M-6.5 -3L0 -6L6.5 -3M-5.5 3L0 0L5.5 3M-4 8.6L0 6L4 8.6"
    return (
        shape(skull_and_fin, palette.MOONBEAM)
        + line(ribs, palette.MOONBEAM, 1.8)
        + circle((1.4, -15), 1.5, palette.INK)
    )
