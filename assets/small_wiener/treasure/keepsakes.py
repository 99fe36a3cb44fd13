"""What a dog thinks is treasure: a sausage, and eight keepsakes."""

from assets.bakery.curves import ORIGIN, pair, toward
from assets.bakery.shapes import disc, oval, rounded
from assets.bakery.svg import box, circle, ellipse, line, placed, shape
from assets.small_wiener.castle.furnishings import PAW
from assets.small_wiener.hero.rig.limbs import sausage
from assets.small_wiener.ink import Figure, Joint, Tones
from assets.small_wiener.interface.fittings import GILT
from assets.small_wiener.treasure.display import IVORY, JADE, RED, WHITE, Treasure
from game.small_wiener.content import palette
from game.small_wiener.content.palette import BRASS, INK, LIVER, MOON, SCARF, TAN, UMBER, WINE

BARK = Tones(BRASS, LIVER, TAN)
FELT = Tones("#C4D94E", "#6F9A3C", palette.FLAME)
WATER = Tones(palette.MOONBEAM, palette.MIST, MOON)
DRIP = "M0-6C2-2 4 0 4 2A4 4 0 0 1-4 2C-4 0-2-2 0-6Z"


def _sausage(figure: Figure) -> None:
    tilt = Joint((0, 0), -24)
    for way in (1, -1):
        figure.part("M18-4L21-13 23-9 27-8Z", IVORY, tilt._replace(scale=(way, 1)), shadow_depth=1)
    skin = sausage([(-14, -1), (-7, 3), (0, 4), (7, 3), (14, -1)], [15, 16, 16, 16, 15])
    gloss = line("M-14-4Q-3 2 7-1M11-3l2-1", TAN, 2) + line("M-7 4l-2 4M0 5v4M7 4l2 4", WINE, 1.5)
    figure.part(skin, RED, tilt, markings=gloss, shadow_depth=4)


def _stick(figure: Figure) -> None:
    figure.part("M0 0C-8-1-11-7-10-13-3-12 2-7 0 0Z", JADE, Joint((-3, -10)), shadow_depth=1.6)
    outline = (
        "M-23 17L-10 6-4-1-5-11-1-12 2-5 9-10 17-22 21-20 22-17 14-7 23-5 22-1 9-2 0 5-6 12-18 22Z"
    )
    grain = line("M-17 16l6-5M-2 2l5-3M12-9l4-6", UMBER, 1.1) + ellipse((-7, 7), (2, 1.5), UMBER)
    figure.part(outline, BARK, markings=grain, shadow_depth=2)


def _slipper(figure: Figure) -> None:
    tilt = Joint((0, 1), -14)
    chewed = "M-23 3l3-1 1 3 3-1 1-3H0V9H-21Z"
    figure.part(chewed, IVORY, tilt)
    tartan = line("M4-12V9M14-10V9M-8-2H25", WINE, 3) + line(
        "M9-12V9M19-8V9M-8 3H25", palette.AMBER, 0.9
    )
    figure.part("M-6 8L-3-10C8-11 23-5 23 8Z", RED, tilt, markings=tartan)
    fleece = "".join(disc(at, 3.8) for at in ((-6, 4), (-5, -1), (-4, -6), (-2, -10)))
    figure.part(fleece, WHITE, tilt, shadow_depth=1.4)
    figure.part(rounded((-23, 7), (47, 5), 2.4), BARK, tilt, shadow_depth=1.6)


def _bone(figure: Figure) -> None:
    outline = (
        "M-11-4.6Q0-3 11-4.6C12-15 27-11 21 0 27 11 12 15 11 4.6"
        "Q0 3-11 4.6C-12 15-27 11-21 0-27-11-12-15-11-4.6Z"
    )
    earth = shape("M-26 2l7 1 3-2 2 4 5 1v9h-17Z", BRASS) + circle((-8, 1), 1.1, BRASS)
    marks = line("M21 0h-4M3-4l2 3-1 2", BRASS, 1.2)
    figure.part(outline, Tones(MOON, IVORY.shadow), Joint(turn=-36), markings=earth + marks)


def _sock(figure: Figure) -> None:
    tilt = Joint((-2, 0), -8)
    outline = "M-11-20H6L5 2C10 5 21 5 21 14 21 23 6 22-5 18-15 15-11 4-11-2Z"
    knit = (
        line("M-14-11H8M-14-4H8", palette.MIST, 3.4)
        + circle((-11, 15), 8, SCARF)
        + circle((23, 15), 9, SCARF)
        + ellipse((5, 13), (2.6, 2), INK)
    )
    figure.part(outline, Tones(MOON), tilt, markings=knit + line("M5 3V-20", palette.MOONBEAM, 4))
    ribs = line("M-8-23v7M-4-23v7M0-23v7M4-23v7", WINE, 1)
    figure.part(rounded((-12, -23), (19, 7), 1.5), RED, tilt, markings=ribs, shadow_depth=1.4)


def _ball(figure: Figure) -> None:
    seams = line("M-13-17C-1-10-2 6-14 9M14-15C3-9 5 6 16 7", MOON, 2.2)
    figure.part(disc((0, -4), 17), FELT, markings=seams, shadow_depth=5, rim_depth=1.6)
    slobber = "M-13 7Q-6 11 0 8T13 7Q9 12 5 13C4 16 6 22 2 22S0 16-1 14Q-9 13-13 7Z"
    figure.part(slobber, WATER, shadow_depth=1.2, edge_width=1)
    figure.part(DRIP, WATER, Joint((-10, 20), scale=0.6), shadow_depth=1.2)


def _squeaker(figure: Figure) -> None:
    barring = line("M-4-9l4 2 4-2M-4-15l4 2 4-2M-4-21l4 2 4-2", UMBER, 1.6)
    feather = "M0 0C-7-9-5-22 1-30 6-20 7-9 0 0Z"
    figure.part(feather, Tones(palette.FUR, palette.RUSSET), Joint((-6, 4), -28), markings=barring)
    tilt = Joint((-3, 9), -18)
    figure.part("M10-3L18-3.4 21-6V6L18 3.4 10 3Z", RED, tilt, shadow_depth=1.6)
    pleats = line("M-6-12Q-10 0-6 12M1-13Q-2 0 1 13M7-11Q6 0 7 11", palette.HAZE, 1.3)
    figure.part(oval((-1, 0), (14, 12)), WHITE, tilt, markings=pleats, shadow_depth=3)
    figure.detail(line("M18-8l2-6M22-4l4-3M23 2h4", palette.FLAME, 1.8))


def _newspaper(figure: Figure) -> None:
    figure.part(rounded((-19, -15), (40, 32), 1), Tones(palette.STEEL), Joint((1, 1), 3))
    page = (
        line("M-15-11h7m3 0h9m3 0h8", INK, 4, stroke_linecap="butt")
        + line("M-16-7H16", INK, 0.8)
        + box((-16, -4), (14, 15), palette.INDIGO)
        + circle((-9, 3.5), 5.4, palette.FLAME)
        + line("M-9.4-.5L-9 3.5V6.5", INK, 1.2)
        + line("M2-3H16M2 1H16M2 5H14M2 9H10", palette.SLATE, 1.5)
    )
    outline = "M-20-16H20V7l-3 1 1 3-4 1v3H-20Z"
    figure.part(outline, Tones(MOON, palette.MOONBEAM), Joint(turn=-10), markings=page)


def _biscuit(figure: Figure) -> None:
    crimps = (toward(ORIGIN, angle, 19) for angle in range(240, -1, -30))
    scallops = "M0-19" + "".join(f"A6 6 0 0 0 {pair(crimp)}" for crimp in crimps)
    bitten = scallops + "A4 4 0 0 1 12-5A4.5 4.5 0 0 1 7-12A4.5 4.5 0 0 1 5-19Q2-21 0-19Z"
    stamp = line(disc(ORIGIN, 14), LIVER, 1.8, stroke_dasharray="0 6.28") + placed(
        shape(PAW, LIVER), at=(-1, 1), scale=1.6
    )
    figure.part(bitten, Tones("#E5A85C", BRASS, TAN), markings=stamp, shadow_depth=3)
    figure.part("M16-15l3-2 2 3-3 2Z", GILT, shadow_depth=1)


KEEPSAKES: dict[str, Treasure] = {
    "sausage": _sausage,
    "stick": _stick,
    "slipper": _slipper,
    "bone": _bone,
    "sock": _sock,
    "ball": _ball,
    "squeaker": _squeaker,
    "newspaper": _newspaper,
    "biscuit": _biscuit,
}
