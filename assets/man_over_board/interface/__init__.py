"""The logo, and the blank paper furniture on which the game writes its live text."""

from assets.bakery.recipes import Bounds, PagePicture, Recipe, Sprite
from assets.man_over_board.interface import hud, keys
from assets.man_over_board.interface.danger import danger
from assets.man_over_board.interface.logo import logo
from assets.man_over_board.interface.panels import note, window

LOGO_BOUNDS = Bounds(-290, -120, 580, 250)


def recipes() -> list[Recipe]:
    small = Bounds(-40, -40, 80, 80)
    return [
        Sprite("logo", [logo()], LOGO_BOUNDS),
        PagePicture("splash", logo(), LOGO_BOUNDS),
        Sprite("button", keys.button(keys.BUTTON_FACE), Bounds(-124, -44, 248, 96)),
        Sprite("small-button", keys.button(keys.SMALL_BUTTON_FACE), Bounds(-92, -36, 184, 80)),
        Sprite("window", [window()], Bounds(-290, -196, 580, 400)),
        Sprite("score-tag", [hud.score_tag("SCORE")], Bounds(0, 0, 192, 84)),
        Sprite("best-tag", [hud.score_tag("BEST")], Bounds(0, 0, 192, 84)),
        Sprite("pause-ring", [hud.pause_ring(), hud.hovered_pause_ring()], small),
        Sprite("pointer", [hud.pointer(), hud.missed_pointer()], small),
        Sprite("key-cap", [keys.prompt_key()], small),
        danger(),
        Sprite("note", [note()], Bounds(-296, -32, 592, 68)),
    ]
