"""The flat columns against a back wall: a shaft that repeats, a capital and a plinth."""

from assets.bakery.recipes import Bounds, Sprite
from assets.bakery.svg import box, group, line, placed, shape
from assets.small_wiener.castle.theme import Theme


def recipes(theme: Theme) -> list[Sprite]:
    return [
        Sprite(f"{theme.name}-pilaster", [_pilaster(theme)], Bounds(-18, 0, 36, 192)),
        Sprite(f"{theme.name}-capital", [_capital(theme)], Bounds(-30, -4, 60, 44)),
        Sprite(f"{theme.name}-plinth", [_plinth(theme)], Bounds(-30, -44, 60, 44)),
    ]


def _pilaster(theme: Theme) -> str:
    flutes = ((-18, 36, theme.gloom), (-15, 30, theme.middle), (-15, 7, theme.near))
    shaft = "".join(box((x, 0), (width, 192), tint) for x, width, tint in flutes)
    shaft += box((-2, 0), (2, 192), theme.near) + box((8, 0), (3, 192), theme.far)
    return shaft + "".join(box((-15, y), (30, 2), theme.gloom) for y in (20, 72, 112, 156))


def _capital(theme: Theme) -> str:
    outline = "M-27 0h54v9l-4 3q-7 6-7 16l3 2v5h-38v-5l3-2q0-10-7-16l-4-3Z"
    return shape(outline, theme.middle, stroke=theme.gloom, stroke_width=2) + group(
        line("M-24 10h48M-16 29h32", theme.gloom, 1.5), line("M8 14l-1 11M15 14l-3 8", theme.far, 2)
    )


def _plinth(theme: Theme) -> str:
    return placed(_capital(theme), scale=(1, -1))
