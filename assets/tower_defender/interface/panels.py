"""What the game stretches to fit. Each is drawn from its top left, and is plain in the middle."""

from assets.bakery.curves import Point
from assets.bakery.recipes import Bounds, Recipe, Sprite
from assets.bakery.shapes import rounded
from assets.bakery.svg import box, gradient_shape, line, shape
from assets.tower_defender import enamel
from assets.tower_defender.enamel import Enamel
from game.tower_defender.content import palette
from game.tower_defender.content.layout import PANEL_SIZE, SLOT_HEIGHT, SLOT_PICTURE_HEIGHT

WIDTH, HEIGHT = PANEL_SIZE
BOUNDS = Bounds(-6, -6, WIDTH + 12, HEIGHT + 12)
SLOT_BOUNDS = Bounds(-2, -2, WIDTH + 4, SLOT_HEIGHT + 4)
FRAME_BOUNDS = Bounds(-14, -14, WIDTH + 28, HEIGHT + 28)
FRAME_THICKNESS = 6

KEYS = {
    "slate": enamel.SLATE,
    "brass": enamel.BRASS,
    "teal": enamel.TEAL,
    "wine": enamel.WINE,
    "sand": enamel.SAND,
}


def recipes() -> list[Recipe]:
    keys = [
        Sprite(
            f"key-{name}", [_key(paint), _glow() + _key(paint), _glow() + _key(paint, 2)], BOUNDS
        )
        for name, paint in KEYS.items()
    ]
    slots = [
        _slot(Enamel(palette.TIN, palette.STEEL, palette.SLATE), palette.INK),
        _slot(Enamel(palette.WHITE, palette.LEMON, palette.BRASS), palette.LEMON),
        _slot(Enamel(palette.ICE, palette.TEAL, palette.PINE), palette.LEMON),
        _slot(Enamel(palette.SLATE, palette.NIGHT, palette.NIGHT), palette.INK),
        _slot(Enamel(palette.ICE, palette.TEAL, palette.PINE), palette.INK),
    ]
    return [
        *keys,
        Sprite("slot", slots, SLOT_BOUNDS),
        Sprite("well", [_plate(palette.SLATE, 11, drop=1) + _plate(palette.INK, 11)], BOUNDS),
        Sprite("star-plate", [_plate(palette.INK, 11)], BOUNDS),
        Sprite("countdown", [_countdown()], BOUNDS),
        Sprite("sheet", [_sheet()], BOUNDS),
        Sprite(
            "pill",
            [_pill(palette.NIGHT, palette.BRASS), _pill(palette.WINE, palette.BLUSH)],
            BOUNDS,
        ),
        Sprite("drawer", [_board(enamel.WOOD), _board(enamel.BRASS)], BOUNDS),
        Sprite("frame", [_frame(enamel.TAN), _frame(enamel.BRASS, glows=True)], FRAME_BOUNDS),
    ]


def _plate(
    colour: str, radius: float, inset: float = 0, drop: float = 0, opacity: float = 1
) -> str:
    size = (WIDTH - 2 * inset, HEIGHT - 2 * inset)
    return box((inset, inset + drop), size, colour, radius, opacity=opacity)


def _key(paint: Enamel, pressed_by: float = 0) -> str:
    face = box((1.5, 1.5 + pressed_by), (WIDTH - 3, HEIGHT - 6.5), paint.base, 5.5)
    gleam = line(f"M6 {3.5 + pressed_by}H{WIDTH - 6}", paint.lit, 1.4)
    return _plate(palette.INK, 7) + _plate(paint.shaded, 5.5, inset=1.5) + face + gleam


def _glow() -> str:
    """Dark outside and light within, to show on any ground. Brass is for what is chosen."""
    # It is thinnest at the foot, where a card's words begin.
    rim = box((-5.5, -5.5), (WIDTH + 11, HEIGHT + 9), palette.INK, 12)
    return rim + box((-3.8, -3.8), (WIDTH + 7.6, HEIGHT + 6), palette.SKY, 10)


def _countdown() -> str:
    gleam = line(f"M9 4H{WIDTH - 9}", palette.BLUSH, 1.4, opacity=0.7)
    return _plate(palette.WINE, 10) + box((0, 0), (WIDTH, HEIGHT - 5), palette.CHERRY, 9) + gleam


def _sheet() -> str:
    shadows = (_plate(palette.INK, 10 + spread, -spread, 2, 0.16) for spread in (3, 2, 1))
    face = box((2, 2), (WIDTH - 4, HEIGHT - 7), palette.CREAM, 8)
    return "".join(shadows) + _plate(palette.INK, 10) + _plate(palette.TAN, 8, inset=2) + face


def _pill(colour: str, rim: str) -> str:
    return _plate(palette.INK, 11) + _plate(rim, 10, inset=1.2) + _plate(colour, 9, inset=2.6)


def _board(paint: Enamel) -> str:
    gleam = line(f"M4 2.5H{WIDTH - 4}", paint.lit, 1.6)
    foot = line(f"M4 {HEIGHT - 2}H{WIDTH - 4}", paint.shaded, 1.4, opacity=0.6)
    return _plate(palette.INK, 5) + _plate(paint.base, 4, inset=1.2) + gleam + foot


def _slot(paint: Enamel, rim: str) -> str:
    outline = rounded((0.5, 0.5), (WIDTH - 1, SLOT_HEIGHT - 1), 4)
    floor = SLOT_PICTURE_HEIGHT / SLOT_HEIGHT
    lining = [(0.02, paint.shaded), (0.3, paint.base), (floor - 0.1, paint.lit), (floor, paint.lit)]
    stops = [(at, colour, 1.0) for at, colour in (*lining, (floor, palette.INK))]
    rim_width = 1 if rim == palette.INK else 3
    return gradient_shape(outline, stops) + shape(
        outline, "none", stroke=rim, stroke_width=rim_width
    )


def _surround(reach: float, colour: str, shift: Point = (0, 0), opacity: float = 1) -> str:
    """From the panel's rectangle, which it leaves clear, out to `reach`."""
    corner = (shift[0] - reach, shift[1] - reach)
    outer = rounded(corner, (WIDTH + 2 * reach, HEIGHT + 2 * reach), max(0, reach - 2))
    return shape(outer + rounded((0, 0), PANEL_SIZE), colour, fill_rule="evenodd", opacity=opacity)


def _frame(paint: Enamel, *, glows: bool = False) -> str:
    edge = FRAME_THICKNESS + (3 if glows else 0)
    shadow = (_surround(edge + spread, palette.INK, (1, 2), 0.2) for spread in (2, 1, 0))
    halo = _surround(edge + 1, palette.INK) + _surround(edge, palette.LEMON) if glows else ""
    right, bottom = WIDTH + 4.5, HEIGHT + 4.5
    lit = f"M-4.5 {bottom - 2}V-2Q-4.5-4.5-2-4.5H{right - 2}M-1 {HEIGHT + 1.5}H{WIDTH + 1.5}V-1"
    shaded = f"M-2.5 {bottom}H{right - 2.5}q2.5 0 2.5-2.5V-2.5M-1.5 {HEIGHT + 1}V-1.5H{WIDTH + 1}"
    return (
        "".join(shadow)
        + halo
        + _surround(FRAME_THICKNESS, paint.shaded if glows else palette.INK)
        + _surround(FRAME_THICKNESS - 1, paint.base)
        + line(lit, paint.lit, 1)
        + line(shaded, paint.shaded, 1, opacity=0.7)
        + _surround(1, palette.INK)
    )
