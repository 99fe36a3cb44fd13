"""A preview is the battle's own table, and fills its frame exactly."""

import pygame
import pytest

from game.tower_defender.content.levels import CAMPAIGN
from game.tower_defender.content.tabletops import NAMES
from game.tower_defender.rules.setup import level_at
from game.tower_defender.view.desk import briefing, levels
from game.tower_defender.view.ground import preview_of
from tests.tower_defender.career.shelves import after_winning, poster_of
from tests.tower_defender.screens.players import Mouse, props_of

SETTLING_FRAMES = 30


def check(arcade, level, area):
    """The frame's window is found from its own pixels, and all that shows in it is compared."""
    props = props_of(arcade)
    whole = preview_of(props.pictures, level)
    assert whole.width * area.height == whole.height * area.width
    sheet = pygame.Surface(arcade.canvas.size, pygame.SRCALPHA)
    props.draw_panel(sheet, "frame", area)
    clear = pygame.mask.from_surface(sheet, 0)
    clear.invert()
    (window,) = clear.connected_component(area.center).get_bounding_rects()
    margins = window.x - area.x, area.right - window.right, area.bottom - window.bottom
    assert area.contains(window)
    assert margins[0] == margins[1]
    assert max(*margins, window.y - area.y) <= 8
    inside = window.inflate(-8, -8)
    expected = pygame.transform.smoothscale(whole, area.size).subsurface(
        inside.move(-area.x, -area.y)
    )
    assert arcade.pixels(inside) == pygame.image.tobytes(expected, "RGB")


def frame_of(arcade, label):
    widget = arcade.widget(label)
    poster = pygame.Rect(*(widget[side] for side in "xywh"))
    frame = levels.frame_in(poster)
    assert frame.centerx == poster.centerx
    return frame


@pytest.mark.parametrize("tabletop", NAMES)
def test_each_poster_of_the_campaign_shows_its_own_level(tabletop):
    mouse = Mouse("levels", storage=after_winning(15))
    mouse.go(NAMES[tabletop])
    mouse.arcade.run_frames(SETTLING_FRAMES)
    here = [(n, level) for n, level in enumerate(CAMPAIGN, 1) if level.tabletop is tabletop]
    assert len(here) == 5
    for number, level in here:
        check(mouse.arcade, level, frame_of(mouse.arcade, poster_of(number)))


@pytest.mark.parametrize("poster", ["Daily map", "Random map", "Endless"])
def test_a_generated_map_is_the_same_on_its_poster_and_at_its_briefing(poster):
    mouse = Mouse("levels")
    level = level_at(mouse.go("Free play", poster)["level"])
    mouse.arcade.run_frames(SETTLING_FRAMES)
    check(mouse.arcade, level, briefing.MAP)
    mouse.go("Back", "Free play")
    mouse.arcade.run_frames(SETTLING_FRAMES)
    check(mouse.arcade, level, frame_of(mouse.arcade, poster))


def test_a_preview_that_is_one_pixel_out_is_caught():
    arcade = Mouse("map/5").arcade
    arcade.run_frames(SETTLING_FRAMES)
    check(arcade, level_at("map/5"), briefing.MAP)
    with pytest.raises(AssertionError):
        check(arcade, level_at("map/5"), briefing.MAP.move(1, 0))
