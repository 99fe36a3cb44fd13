"""What every interior is built with. Light and distance go in flat steps, which compress."""

from collections.abc import Iterable

from assets.bakery.curves import Point, between
from assets.bakery.recipes import Bounds, Sprite
from assets.bakery.svg import box, clipped, ellipse, line, placed, shape
from assets.small_wiener.cast import thrifty
from assets.small_wiener.castle.theme import Theme, mixed
from assets.small_wiener.ink import Tones

Size = tuple[int, int]


def lining(theme: Theme, name: str, size: Size, *bays: str) -> Sprite:
    """An opaque wall that repeats. Each bay is drawn from the middle of its bottom edge."""
    width, height = size
    wall = box((0, 0), size, plaster(theme))
    frames = [wall + thrifty(placed(bay, at=(width / 2, height))) for bay in bays]
    return Sprite(f"{theme.name}-{name}", frames, Bounds(0, 0, width, height))


def standing(theme: Theme, name: str, size: Size, drawing: str) -> Sprite:
    return _exhibit(theme, name, size, drawing, top=-size[1])


def hanging(theme: Theme, name: str, size: Size, drawing: str) -> Sprite:
    return _exhibit(theme, name, size, drawing, top=0)


def mounted(theme: Theme, name: str, size: Size, drawing: str) -> Sprite:
    """Set into a wall, around its origin."""
    return _exhibit(theme, name, size, drawing, top=-size[1] // 2)


def _exhibit(theme: Theme, name: str, size: Size, drawing: str, top: int) -> Sprite:
    return Sprite(f"{theme.name}-{name}", [thrifty(drawing)], Bounds(-size[0] // 2, top, *size))


def plaster(theme: Theme) -> str:
    return mixed(theme.near, theme.gloom, 0.15)


def sunk(theme: Theme, colour: str, depth: float = 0.5) -> Tones:
    """A material further back than `Theme.dimmed`, where the lamps barely reach."""
    base, shadow, rim = theme.dimmed(colour)
    return Tones(*(mixed(tone, theme.gloom, depth) for tone in (base, shadow, rim)))


def massive(theme: Theme, outline: str, tones: Tones, *markings: str, depth: float = 14) -> str:
    """`modelled` for a large thing: a broad light, a broad shade, and a shadow on the wall."""
    lit = placed(shape(outline, tones.base), at=(depth * 0.6, depth * 0.3))
    face = clipped(outline, shape(outline, mixed(tones.base, tones.rim, 0.5)), lit)
    return (
        placed(shape(outline, theme.gloom), at=(6, 3))
        + placed(shape(outline, tones.rim), at=(-2, -1))
        + shape(outline, tones.shadow)
        + clipped(outline, placed(face, at=(-depth, -depth / 2)), placed(*markings))
    )


def receding(opening: str, vanishing: Point, near: str, far: str, steps: int = 5) -> str:
    """A passage: its opening again and again, each one smaller and nearer to `far` in colour."""
    ribs = []
    for step in range(steps):
        scale, tint = 0.76**step, mixed(near, far, (step / (steps - 1)) ** 1.4)
        rib = shape(opening, tint, stroke=mixed(tint, near, 0.6), stroke_width=7)
        ribs.append(placed(rib, at=between(vanishing, (0, 0), scale), scale=scale))
    return clipped(opening, *ribs)


def voussoirs(theme: Theme, opening: str, width: float = 24, light: float = 0.6) -> str:
    """The stones around an opening, which is drawn afterwards and hides their inner half."""
    stone = mixed(theme.near, theme.middle, light)
    return line(opening, theme.gloom, width + 4) + line(
        opening, stone, width, stroke_dasharray=f"{width * 0.75} 2", stroke_linecap="butt"
    )


def recess(theme: Theme, opening: str, *contents: str) -> str:
    back = placed(shape(opening, mixed(theme.gloom, theme.near, 0.55)), at=(10, 14))
    inside = clipped(opening, shape(opening, theme.gloom), back, *contents)
    return voussoirs(theme, opening, 20) + inside


def stepped_glow(centre: Point, radii: Point, colour: str, strength: float = 0.1) -> str:
    """Only over something opaque, or it would be slow to draw."""
    return "".join(
        ellipse(centre, (radii[0] * share, radii[1] * share), colour, opacity=strength)
        for share in (1, 0.72, 0.46)
    )


def copies(drawing: str, places: Iterable[Point]) -> str:
    """At whole pixels, a copy costs almost nothing to download."""
    return "".join(placed(drawing, at=place) for place in places)


def strokes(data: str, colour: str, width: float, dashes: str = "none") -> str:
    """With square ends."""
    return line(data, colour, width, stroke_linecap="butt", stroke_dasharray=dashes)
