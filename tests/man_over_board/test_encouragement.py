"""What tells a player how they are doing, and what to do when they are lost."""

import pygame
import pytest

from game.man_over_board.content import palette
from game.man_over_board.content.layout import WORD_STRIP_Y
from game.man_over_board.view.clam import CLAM_X
from tests.headless import GAME, Headless, HeadlessPad
from tests.man_over_board.watching import finish, go, has_colour, labels, sink, swim
from tests.pad_models import DUALSHOCK
from tests.steering import focused

pytestmark = pytest.mark.usefixtures("baked")

PACES = pygame.Rect(720, 70, 170, 20)
PEARL_LABEL = pygame.Rect(CLAM_X + 70, WORD_STRIP_Y - 46, 150, 20)
ABOVE_THE_FOURTH_LETTER = pygame.Rect(74, WORD_STRIP_Y - 10, 40, 16)


@pytest.fixture
def arcade():
    arcade = Headless(GAME)
    arcade.click("1 Player")
    return arcade


def test_a_badge_is_won_once_and_names_the_next_mark(arcade):
    finish(arcade, 60)
    assert "Penguin!  Next badge: 75 WPM" in arcade.announcements[-1]
    go(arcade, "Play Again")
    finish(arcade, 60)
    assert "Penguin.  Next badge: 75 WPM" in arcade.announcements[-1]


def test_the_next_badge_is_never_one_already_won(arcade):
    finish(arcade, 60)
    go(arcade, "Play Again")
    for _ in range(30):
        swim(arcade, 1)
        arcade.run_frames(15)
    sink(arcade)
    assert "Next badge: 75 WPM" in arcade.announcements[-1]
    assert "Penguin" not in arcade.announcements[-1]


def test_stepping_along_the_records_tabs_opens_them(arcade):
    finish(arcade, 60)
    go(arcade, "Title", "Records")
    for key in ("ArrowRight", "ArrowRight", "ArrowRight", "ArrowDown", "ArrowUp"):
        state = arcade.press(key)
    assert (focused(state), state["lines"][0]) == ("Badges", "Limpet, won.")


@pytest.mark.parametrize(("gap_ticks", "is_warned"), [(12, False), (80, True)])
def test_a_pearl_is_called_risky_if_he_could_not_climb_back(arcade, gap_ticks, is_warned):
    while not arcade.state()["pearl"]:
        swim(arcade, 1)
        arcade.run_frames(gap_ticks)
    arcade.run_frames(2)
    assert has_colour(arcade, palette.WINE, PEARL_LABEL, share=0.02) is is_warned


def test_the_paces_give_way_to_a_warning_when_he_flounders(arcade):
    swim(arcade, 10)
    arcade.type("9" * 8)
    assert not has_colour(arcade, palette.WINE, PACES, share=0.02)
    swim(arcade, 1)
    assert has_colour(arcade, palette.WINE, PACES, share=0.02)


def test_the_records_show_every_badge_up_to_the_best_speed(arcade):
    finish(arcade, 60)
    lines = go(arcade, "Title", "Records", "Badges")["lines"]
    assert lines[5:8] == ["Seal, won.", "Penguin, won.", "Dolphin, 75 WPM."]


def test_a_burst_earns_no_badge(arcade):
    finish(arcade, 8)
    assert "badge" not in arcade.announcements[-1]


def test_passing_the_best_score_is_cheered_once(arcade):
    finish(arcade, 5)
    go(arcade, "Play Again")
    swim(arcade, 5)
    assert arcade.audio.count("record") == 0
    swim(arcade, 8)
    assert arcade.audio.count("record") == 1


def test_the_paces_turn_red_when_he_falls_behind_the_sea(arcade):
    swim(arcade, 20)
    assert not has_colour(arcade, palette.WINE, PACES, share=0.02)
    arcade.run_frames(300)
    assert has_colour(arcade, palette.WINE, PACES, share=0.02)


def test_a_second_miss_shows_the_key_that_is_wanted(arcade):
    swim(arcade, 3)
    seen = []
    for _ in range(2):
        arcade.type("q")
        arcade.run_frames(12)
        seen.append(has_colour(arcade, palette.CREAM, ABOVE_THE_FOURTH_LETTER))
    assert seen == [False, True]


def test_practice_from_the_results_leaves_the_usual_words_chosen(arcade):
    for _ in range(90):
        state = swim(arcade, 1)
        if state["row"][state["pointer"]] == "b":
            arcade.type("v")
    sink(arcade)
    arcade.run_frames(60)
    practised = go(arcade, "Practice")["row"]
    arcade.press("Escape")
    assert go(arcade, "Restart")["row"] == practised
    arcade.press("Escape")
    assert go(arcade, "Title", "1 Player")["row"] != practised


@pytest.mark.parametrize(("pads", "rival"), [(1, "Keyboard"), (2, "Second Pad")])
def test_a_pad_that_asks_for_a_match_has_a_seat_in_it(pads, rival):
    arcade = Headless(GAME)
    hands = [HeadlessPad(arcade, DUALSHOCK, slot) for slot in range(pads)]
    for pad in hands:
        pad.plug_in()
    assert "Start" in labels(hands[0].choose("2 Player"))
    assert [arcade.value_of(f"Player {n} seat") for n in (1, 2)] == ["Pad", rival]
