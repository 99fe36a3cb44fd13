"""What the Duchess has in her paws. Each `Prop` is drawn along x from the wrist."""

from assets.bakery.curves import Point, toward
from assets.bakery.shapes import disc, oval, spokes
from assets.bakery.svg import circle, line, shape
from assets.small_wiener.duchess.materials import FLESH, FUR, OLD_GOLD, SATIN
from assets.small_wiener.ink import Figure, Joint, Tones
from assets.small_wiener.knight.skeleton import on
from game.small_wiener.content import palette

MINUTE_HAND = (
    "M-26 -2.6L66 -3.6Q70 -15 81 -13Q92 -5 130 0Q92 5 81 13Q70 15 66 3.6L-26 2.6"
    "Q-30 13 -42 11Q-33 7 -33 0Q-33 -7 -42 -11Q-30 -13 -26 -2.6Z"
)
CLAW = "M6 -3Q20 -7 30 3Q19 -1 6 3Z"
DIAL_RADIUS = 42


def paw(figure: Figure, wrist: Joint, _is_lit: bool) -> Point:
    toes = line("M6 -3H12M6 3H12", palette.SLATE, 1.2)
    figure.part(oval((2, 0), (10, 8.5)), FUR, wrist, markings=toes)
    return (12, 0)


def open_paw(figure: Figure, wrist: Joint, is_lit: bool) -> Point:
    skin = palette.DANGER if is_lit else FLESH
    beans = "".join(circle(toward((3, 0), angle, 7), 2.2, skin) for angle in (-50, 0, 50))
    figure.part(oval((3, 0), (11.5, 10.5)), FUR, wrist, markings=beans + circle((1, 0), 3.8, skin))
    return (22, 0)


def claws(figure: Figure, wrist: Joint, is_lit: bool) -> Point:
    for angle in (-36, -4, 28):
        tones = Tones(palette.DANGER if is_lit else palette.STEEL)
        figure.part(CLAW, tones, Joint(on(wrist, (3, 0)), wrist.turn + angle))
    open_paw(figure, wrist, is_lit)
    return (30, 0)


def lance(figure: Figure, wrist: Joint, is_lit: bool) -> Point:
    point = shape("M88 -14H132V14H88L97 0Z", palette.DANGER if is_lit else palette.MOON)
    figure.part(
        MINUTE_HAND,
        OLD_GOLD,
        wrist,
        markings=point + circle((79, 0), 5, palette.INK),
        shadow_depth=2,
    )
    figure.part(disc((17, 0), 8), OLD_GOLD, wrist, markings=circle((17, 0), 3.2, palette.INK))
    paw(figure, wrist, is_lit)
    return (120, 0)


def dial(figure: Figure, wrist: Joint, _is_lit: bool) -> Point:
    """Its hour hand is all but at six."""
    face = (
        circle((0, 0), DIAL_RADIUS - 6, palette.MOONBEAM, stroke=palette.INK, stroke_width=1.5)
        + circle((0, 0), 21, "none", stroke=palette.HAZE, stroke_width=1.5)
        + line(spokes((0, 0), 26, 32, range(0, 360, 30)), palette.DUSK, 2.2)
        + line(spokes((0, 0), 25, 32, range(0, 360, 90)), palette.DUSK, 5, stroke_linecap="butt")
        + shape("M-2 -8H2V9L6 13L0 25L-6 13L-2 9Z", palette.INK)
        + circle((0, 0), 4.5, palette.AMBER, stroke=palette.INK, stroke_width=1.5)
    )
    rim = Tones(palette.BRASS, palette.UMBER, palette.FLAME)
    figure.part(
        disc((0, 0), DIAL_RADIUS),
        rim,
        wrist._replace(scale=(0.74, 1)),
        markings=face,
        rim_depth=1.6,
    )
    return (DIAL_RADIUS, 0)


def yarn(figure: Figure, wrist: Joint, is_lit: bool) -> Point:
    """It is the spiked ball, with the needles left in."""
    ball = Joint(on(wrist, (20, 0)), wrist.turn)
    for angle in range(-112, 113, 45):
        figure.part(
            "M12 -5L28 0L12 5Z",
            Tones(palette.DANGER if is_lit else palette.STEEL),
            ball._replace(turn=ball.turn + angle),
        )
    strands = line(
        "M-16 -4Q0 -12 12 -12M-16 3Q2 -6 16 -5M-2 -1Q6 6 6 16M5 -3Q13 3 13 12M-9 2Q-2 8 -2 17",
        palette.KELP,
        1.4,
    )
    figure.part(disc((0, 0), 17), SATIN, ball, markings=strands)
    paw(figure, wrist, is_lit)
    return (46, 0)


def hatpins(figure: Figure, wrist: Joint, is_lit: bool) -> Point:
    for angle in (-32, 0, 32):
        pin = wrist._replace(turn=wrist.turn + angle)
        figure.part("M8 -2L34 -2L50 0L34 2L8 2Z", Tones(palette.MOON), pin)
        figure.part(disc((21, 0), 4.6), Tones(palette.DANGER if is_lit else palette.PATINA), pin)
    paw(figure, wrist, is_lit)
    return (44, 0)
