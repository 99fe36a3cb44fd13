"""The six abilities, whose outlines differ enough to be told apart on the map."""

from assets.bakery.curves import ORIGIN
from assets.bakery.shapes import disc, rounded, star
from assets.bakery.svg import box, circle, line, shape
from assets.small_wiener.effects.marks import crescent
from assets.small_wiener.hero.rig.sword import sword
from assets.small_wiener.ink import Figure, Joint, Tones
from assets.small_wiener.interface.fittings import GILT
from assets.small_wiener.knight.skeleton import on
from assets.small_wiener.treasure.display import JADE, RED, SILVER, WHITE, Treasure
from game.small_wiener.content import palette
from game.small_wiener.content.actions import Ability
from game.small_wiener.content.palette import AMBER, FLAME, INK, MOON, PATINA

BOOT = "M-9-16H6L5-3C11-2 18 1 18 9H-10C-11 3-8-4-9-16Z"
WING = "M0 5C-3-6 6-14 20-18 20-13 18-10 14-8L18-7C17-3 14-1 10 0L13 2C10 6 4 7 0 5Z"
CHEVRON = "M0-8L12 3V9L0 0-12 9V3Z"


def add_boot(figure: Figure, joint: Joint, leather: Tones) -> None:
    toecap = shape("M9 10C9 3 11 0 14-2H20V10Z", palette.STEEL, stroke=INK, stroke_width=1)
    laces = line("M1-9h4M1-5.5h4M3.5 0l2.4-2.6", FLAME, 1.3)
    figure.part(BOOT, leather, joint, markings=toecap + laces)
    figure.part(rounded((-11, -19), (19, 6), 2), GILT, joint, shadow_depth=1.6)
    figure.part("M-11 8H19v4.5H2L0 11-2 12.5H-11Z", GILT, joint, shadow_depth=1.6)


def _thrust_boots(figure: Figure) -> None:
    boot = Joint((7, 2), -14)
    jet = "M-14-6L-24-10-22-5-32-4-26 0-33 5-22 5-24 10-14 6Z"
    core = shape("M-14-3.4L-27 1-14 4Z", MOON)
    figure.part(jet, Tones(AMBER, palette.FUR), boot, markings=core)
    figure.part("M-7-3.5L-16-7V7L-7 3.5Z", SILVER, boot)
    add_boot(figure, boot, RED)


def _magnetic_boots(figure: Figure) -> None:
    add_boot(figure, Joint((-6, 8)), Tones(palette.MOSS, palette.KELP, PATINA))
    magnet = Joint((10, -9), -38)
    horseshoe = "M11-12H0C-16-12-16 12 0 12H11V4.5H0C-6 4.5-6-4.5 0-4.5H11Z"
    poles = box((5, -14), (9, 28), MOON, stroke=INK, stroke_width=1.2)
    figure.part(horseshoe, RED, magnet, markings=poles, shadow_depth=1.6)
    figure.detail(magnet.holding(line("M15-9l3-2 1 4 3-2M15 8l3-2 1 4 3-2", PATINA, 1.5)))


def _reflector_blade(figure: Figure) -> None:
    sword(figure, Joint((-13, 15), -67, (0.6, 0.92)))
    rebound = "M23-8L25-4 6 4 16 9 18 5.5 24 17 11 17.5 13.5 13.5-3 4Z"
    figure.part(rebound, JADE, shadow_depth=1.2)
    figure.part(star((-3, 1), 11, 3, 4), Tones(FLAME, AMBER), Joint((1, -1)), shadow_depth=1)


def _air_parry(figure: Figure) -> None:
    ball = Joint((0, 10), 22.5)
    figure.part(star(ORIGIN, 15, 7.5, 8), SILVER, ball, shadow_depth=1.2)
    figure.part(disc(ORIGIN, 9), Tones(palette.IRON, palette.SOOT, palette.STEEL), ball)
    figure.detail(circle((-1, 8), 2.6, palette.MOONBEAM))
    figure.part(crescent(26, -90, 138, 8), Tones(FLAME, AMBER), Joint((0, 14)))
    figure.part("M0-25L11-14H4v5H-4v-5H-11Z", JADE, shadow_depth=1.6)


def _grappling_hook(figure: Figure) -> None:
    shank = Joint((3, -4), 40)
    for x, y in ((-19, 20), (-13.5, 16)):
        figure.part(disc((x, y), 4.6), JADE, markings=circle((x, y), 1.9, INK), shadow_depth=1.2)
    fluke = "M0-18C12-19 19-9 16 5L10-3 13-3C11-9 7-11 0-11Z"
    for way in (1, -1):
        figure.part(fluke, SILVER, shank._replace(scale=(way, 1)), shadow_depth=1.8)
    figure.part("M-2.8 15V-15H-5L0-25 5-15H2.8V15Z", SILVER, shank, shadow_depth=1.8)
    figure.part(rounded((-5, 4), (10, 5), 1), GILT, shank, shadow_depth=1.4)
    eye = on(shank, (0, 18))
    figure.part(disc(eye, 5.6), GILT, markings=circle(eye, 2.4, INK), shadow_depth=1.4)


def _double_jump(figure: Figure) -> None:
    quills = line("M14-8L7-4M10 0L5 1", palette.HAZE, 1.1)
    for way in (1, -1):
        figure.part(WING, WHITE, Joint((way * 6, -1), scale=(way * 0.95, 1.1)), markings=quills)
    for y in (13, -1):
        figure.part(CHEVRON, GILT, Joint((0, y), scale=(1, 1.2)), shadow_depth=1.8)


ABILITIES: dict[str, Treasure] = {
    Ability.THRUST_BOOTS: _thrust_boots,
    Ability.MAGNETIC_BOOTS: _magnetic_boots,
    Ability.REFLECTOR_BLADE: _reflector_blade,
    Ability.AIR_PARRY: _air_parry,
    Ability.GRAPPLING_HOOK: _grappling_hook,
    Ability.DOUBLE_JUMP: _double_jump,
}
