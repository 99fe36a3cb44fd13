"""The logo, and the blank paper furniture on which the game writes its live text."""

from assets.bakery.recipes import Bounds, PagePicture, Recipe, Sprite, within
from assets.man_over_board.interface import (
    air,
    awards,
    badges,
    choices,
    figures,
    hud,
    keys,
    marks,
    pad_shapes,
    players,
    ribbons,
    touch,
)
from assets.man_over_board.interface.danger import danger
from assets.man_over_board.interface.logo import logo
from assets.man_over_board.interface.panels import ink_card, porthole, sheet

LOGO_BOUNDS = Bounds(-290, -120, 580, 250)


def recipes() -> list[Recipe]:
    small = within(40)
    parts = (ribbons, choices, figures, awards, badges, air, players, marks, pad_shapes, touch)
    return [
        Sprite("logo", [logo()], LOGO_BOUNDS),
        PagePicture("splash", logo(), LOGO_BOUNDS),
        Sprite("button", keys.button(keys.BUTTON_FACE), Bounds(-124, -44, 248, 96)),
        Sprite("small-button", keys.button(keys.SMALL_BUTTON_FACE), Bounds(-92, -36, 184, 80)),
        Sprite("ink-card", [ink_card()], Bounds(-180, -44, 360, 92)),
        Sprite("porthole", [porthole()], Bounds(-216, -92, 432, 188)),
        Sprite("sheet", [sheet()], Bounds(-472, -268, 940, 544)),
        Sprite("score-tag", [hud.score_tag("SCORE")], Bounds(0, 0, 192, 84)),
        Sprite("best-tag", [hud.score_tag("BEST")], Bounds(0, 0, 192, 84)),
        Sprite("pause-ring", [hud.pause_ring(), hud.hovered_pause_ring()], small),
        Sprite("pointer", [hud.pointer(), hud.missed_pointer()], small),
        Sprite("key-cap", [keys.prompt_key()], small),
        danger(),
        *(recipe for part in parts for recipe in part.recipes()),
    ]
