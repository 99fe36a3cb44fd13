"""The logo, the menus and the heads-up display: ink plates, chamfered and edged with brass."""

from assets.bakery.recipes import Bounds, PagePicture, Recipe, Sprite, within
from assets.small_wiener.interface import boards, controls, hud
from assets.small_wiener.interface.logo import logo

LOGO_BOUNDS = Bounds(-220, -110, 440, 210)
CONTROL = Bounds(-216, -32, 432, 64)
MARK = within(24)


def recipes() -> list[Recipe]:
    return [
        Sprite("logo", [logo()], LOGO_BOUNDS),
        PagePicture("splash", logo(), LOGO_BOUNDS),
        Sprite("button", controls.button((272, 44)), CONTROL),
        Sprite("button-small", controls.button((160, 40)), CONTROL),
        Sprite("row", controls.row((400, 34)), CONTROL),
        Sprite("tab", controls.tab((140, 36)), CONTROL),
        Sprite("switch", [controls.switch(is_on=False), controls.switch(is_on=True)], MARK),
        Sprite("arrow", controls.arrows(), MARK),
        Sprite("tick", controls.ticks(), MARK),
        Sprite("medal", controls.medals(), MARK),
        Sprite("icon-pause", controls.icon(controls.PAUSE_BARS), MARK),
        Sprite("icon-menu", controls.icon(controls.MENU_BARS), MARK),
        Sprite("panel", [boards.panel()], Bounds(-456, -250, 912, 500)),
        Sprite("banner", [boards.banner()], Bounds(-288, -44, 576, 88)),
        *hud.recipes(),
    ]
