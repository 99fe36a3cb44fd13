"""Slow work is spread over frames, and what is shown in the end is the same."""

import pytest

from game.tower_defender.rules.generation import endless, generated
from tests.tower_defender.screens.players import Mouse, table_of

DISSOLVED_FRAMES = 20


def whole_picture(arcade):
    table_of(arcade).view.draw(arcade.canvas)
    return arcade.pixels()


def test_a_battle_that_is_walked_into_leaves_the_title_up_and_then_shows_whole():
    arcade = Mouse("").arcade
    arcade.run_frames(DISSOLVED_FRAMES)
    sky = arcade.pixels((0, 0, 200, 40))
    assert arcade.click("Sandbox")["screen"] == "play"
    assert max(abs(a - b) for a, b in zip(arcade.pixels((0, 0, 200, 40)), sky, strict=True)) <= 2
    arcade.run_frames(DISSOLVED_FRAMES)
    assert arcade.pixels() == whole_picture(arcade)


@pytest.mark.parametrize("frames", [3, 9])
def test_leaving_levels_while_a_preview_is_half_made_spoils_no_table(frames):
    def sandbox_after(frames):
        arcade = Mouse("levels").arcade
        arcade.run_frames(frames)
        arcade.click("Back")
        arcade.click("Sandbox")
        arcade.run_frames(DISSOLVED_FRAMES)
        return arcade.pixels((0, 90, 740, 340))

    assert sandbox_after(frames) == sandbox_after(40)


def test_free_play_finds_its_maps_made_and_they_are_those_that_it_would_have_dealt():
    def posters_after(frames):
        generated.cache_clear()
        endless.cache_clear()
        mouse = Mouse("levels")
        mouse.arcade.run_frames(frames)
        made = generated.cache_info().currsize + endless.cache_info().currsize
        dealt = [mouse.go("Free play", "Random map")["level"]]
        dealt.append(mouse.go("Back", "Free play", "Endless")["level"])
        return made, generated.cache_info().currsize + endless.cache_info().currsize, dealt

    (_, _, at_once), (before, after, later) = posters_after(0), posters_after(40)
    assert before == after == 3
    assert at_once == later
