"""Two players, and the seats that are not the whole keyboard."""

import random

import pytest

from game.engine.signals import KeyDown, KeyUp, Pointer
from game.man_over_board.content.choices import Seat
from tests.headless import GAME, Headless, HeadlessPad
from tests.man_over_board.watching import labels, sink
from tests.pad_models import DUALSHOCK, XBOX

pytestmark = pytest.mark.usefixtures("baked")

SEATS = ("Player 1 seat", "Player 2 seat")


@pytest.fixture
def arcade():
    return Headless(GAME)


def start(arcade, *seats):
    arcade.choose("2 Player")
    for stepper, seat in zip(SEATS, seats, strict=False):
        while arcade.value_of(stepper) != seat.label:
            arcade.choose(stepper)
    arcade.choose("Start")
    while not (state := arcade.state())["swimming"]:
        pass
    return state


def press_next(arcade, pads, player):
    state = arcade.state()
    own = state["rival"] if player else state
    if "shapes" not in own:
        return arcade.type(own["row"][own["pointer"]])
    shape = own["shapes"][own["pointer"]]
    if own["seat"] == "arrows":
        return arcade.press(f"Arrow{shape.title()}")
    return pads[own["seat"] == "second-pad"].press(shape)


@pytest.mark.parametrize(
    "seats",
    [
        (Seat.LEFT_HALF, Seat.RIGHT_HALF),
        (Seat.RIGHT_HALF, Seat.LEFT_HALF),
        (Seat.KEYBOARD, Seat.ARROWS),
        (Seat.KEYBOARD, Seat.PAD),
        (Seat.PAD, Seat.KEYBOARD),
        (Seat.ARROWS, Seat.PAD),
        (Seat.PAD, Seat.SECOND_PAD),
    ],
)
def test_each_players_keys_count_for_that_player_alone(arcade, seats):
    pads = [HeadlessPad(arcade, DUALSHOCK), HeadlessPad(arcade, XBOX, slot=2)]
    for pad in pads:
        pad.plug_in()
    state = start(arcade, *seats)
    assert (state["seat"], state["rival"]["seat"]) == seats
    for player in [0, 1, 1] * 9:
        state = press_next(arcade, pads, player)
    tallies = [(own["hits"], own["misses"]) for own in (state, state["rival"])]
    assert tallies == [(9, 0), (18, 0)]


def test_two_halves_can_type_in_the_same_tick_and_the_space_bar_is_nobodys(arcade):
    state = start(arcade)
    state = arcade.type(state["row"][0] + " " + state["rival"]["row"][0].upper() + ";")
    assert [(own["hits"], own["misses"]) for own in (state, state["rival"])] == [(1, 0), (1, 1)]


def test_no_stepping_seats_both_on_the_same_keys(arcade):
    arcade.choose("2 Player")
    monkey, seen = random.Random(1), set()
    for _ in range(150):
        arcade.steer_to(monkey.choice(SEATS))
        arcade.press(monkey.choice(["ArrowLeft", "ArrowRight"]))
        seen.add(tuple(Seat(arcade.value_of(each).lower().replace(" ", "-")) for each in SEATS))
    assert len(seen) > 15
    assert not any(one.overlaps(other) for one, other in seen)


def test_a_pad_seat_without_a_pad_is_refused(arcade):
    arcade.choose("2 Player")
    while arcade.value_of(SEATS[1]) != "Pad":
        arcade.choose(SEATS[1])
    assert arcade.choose("Start")["screen"] == "seats"
    assert arcade.audio.count("menu-refuse") == 1


def test_a_phone_alone_is_told_that_it_cannot_seat_two(arcade):
    arcade.choose("2 Player")
    start_button = arcade.widget("Start")
    arcade.send(Pointer(start_button["x"] + 5, start_button["y"] + 5, pressed=True, finger=1))
    assert (arcade.state()["screen"], arcade.audio.count("menu-refuse")) == ("seats", 1)


def test_the_winner_hears_rising_notes_and_is_offered_an_even_match(arcade):
    start(arcade)
    while (state := arcade.state())["screen"] == "play":
        if state["swimming"]:
            press_next(arcade, (), 1)
            if state["hits"] < 20 and state["rival"]["hits"] % 4 == 0:
                press_next(arcade, (), 0)
        arcade.run_frames(7)
    assert (state["screen"], state["wins"]) == ("results", [0, 2])
    assert [arcade.audio.count(sound) for sound in ("round-won", "win", "game-over")] == [1, 1, 0]
    assert arcade.audio.count("wave-crash") > 5
    assert arcade.announcements[-1].startswith("Player 2 wins!")
    assert "man-over-board" not in arcade.storage.texts

    arcade.run_frames(60)
    assert arcade.choose("Even Match")["round"] == 1
    arcade.press("Escape")
    arcade.choose("Title")
    arcade.choose("2 Player")
    handicaps = [arcade.value_of(f"Player {player} handicap") for player in (1, 2)]
    assert handicaps == ["About 15 WPM", "About 70 WPM"]


def test_a_pad_that_starts_a_run_swims_it_and_keeps_its_own_records(arcade):
    pad = HeadlessPad(arcade, XBOX)
    assert pad.choose("1 Player")["seat"] == "pad"
    for _ in range(12):
        state = press_next(arcade, [pad], 0)
    assert (state["hits"], state["misses"], arcade.type("zx")["misses"]) == (12, 0, 0)
    sink(arcade)
    for _ in range(8):
        assert pad.press("cross")["screen"] == "results"
        arcade.run_frames(15)
    arcade.run_frames(60)
    pad.choose("Title")
    (best,) = pad.choose("Records")["lines"]
    assert best.startswith("Rules Deep Breath, Gentle, Pad, Best score 120")
    arcade.press("Escape")
    assert arcade.choose("Race Ghost")["screen"] == "title"
    assert "ghost" in pad.choose("Race Ghost")


def test_a_held_arrow_presses_once(arcade):
    for label in ("Options", "Arrows", "Back"):
        arcade.choose(label)
    state = arcade.choose("1 Player")
    code = f"Arrow{state['shapes'][0].title()}"
    arcade.send(KeyDown(code))
    arcade.run_frames(90)
    arcade.send(KeyUp(code))
    state = arcade.state()
    assert (state["hits"], state["misses"], labels(state)) == (1, 0, ["Pause"])
