"""The castle in other lights. All but the lit moons are only palettes."""

from dataclasses import replace

from assets.bakery.curves import ORIGIN, Point
from assets.bakery.recipes import Backdrop, Sprite
from assets.bakery.svg import circle, placed
from assets.small_wiener.castle import dial, sky, skyline, title
from assets.small_wiener.castle.theme import CASTLE, Theme, mixed
from game.small_wiener.content.hours import Light
from game.small_wiener.content.palette import AMBER, FLAME


def _in_air(*colours: str) -> Theme:
    """From gloom to gleam."""
    names = ("gloom", "near", "middle", "far", "horizon", "haze", "gleam")
    air = dict(zip(names, colours, strict=True))
    return Theme(**{**CASTLE._asdict(), **air})


STORM = _in_air("#07131A", "#0C222B", "#133842", "#1D5560", "#3A8584", "#74BFA8", "#D8F7D6")
FURY = _in_air("#12060C", "#210A12", "#3A101A", "#5A1620", "#8C2424", "#C8402C", "#FF9A5C")
SUNSET = _in_air("#1B1230", "#2C193C", "#4C274C", "#7C3E58", "#C46C58", "#F2AC68", FLAME)
LAMPLIGHT = _in_air("#21131C", "#38202A", "#573130", "#84502F", "#C48338", "#FFC65C", "#FFF6D2")

LIT_MOON_RADIUS = 97
"""It hides the hands that the sky was drawn with."""


def recipes() -> list[Sprite]:
    arenas = {Light.STORM: STORM, Light.FURY: FURY, Light.SIX: LAMPLIGHT}
    night, parapet = sky.backdrop(SUNSET), title.backdrop(SUNSET)
    outdoors: list[Sprite | Backdrop] = [night, parapet, *skyline.recipes(SUNSET)]
    return [
        *(_relit(each, light) for light, air in arenas.items() for each in dial.recipes(air)),
        *(_relit(each, Light.SIX) for each in outdoors),
        _lit_moon(night, sky.MOON_AT, sky.MOON_SCALE),
        _lit_moon(parapet, title.MOON_AT, title.MOON_SCALE),
    ]


def _relit(picture: Sprite | Backdrop, light: Light) -> Sprite:
    if isinstance(picture, Backdrop):
        picture = Sprite(picture.name, [picture.drawing], picture.bounds)
    return replace(picture, name=f"{light}-{picture.name}", recolours=picture.name)


def _lit_moon(over: Backdrop, at: Point, scale: float) -> Sprite:
    shade = mixed(FLAME, AMBER, 0.3)
    moon = placed(
        circle(ORIGIN, LIT_MOON_RADIUS, mixed(FLAME, AMBER, 0.6)),
        circle((-3, -3), sky.MOON_RADIUS - 2, FLAME),
        *(circle((x, y), radius, shade) for x, y, radius in sky.CRATERS),
        sky.hands(SUNSET.middle, sky.MINUTES_PAST_NOON + 1),
        at=at,
        scale=scale,
    )
    return Sprite(f"{over.name}-at-{Light.SIX}", [moon], over.bounds)
