"""The adventure's slots, story, journal and results, by keys and the mouse."""

import json
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.arcade.save_file import FILE_NAME
from game.engine.dice import Dice
from game.engine.replay import read_replay
from game.engine.run import play_back
from game.engine.signals import FileGiven, KeyDown, KeyUp, Window
from game.small_wiener.content.castle import CASTLE
from game.small_wiener.content.folk import FOLK
from game.small_wiener.content.room import Mark
from game.small_wiener.content.stats import EXP_FOR_LEVEL
from game.small_wiener.content.story import ENDING, OPENING
from game.small_wiener.rules import RULEBOOK
from game.small_wiener.rules.adventure.fights import TRIUMPH_TICKS
from game.small_wiener.saves.journey import Journey, joined
from tests.bots.record import file_of
from tests.headless import Headless, Shelf
from tests.small_wiener.hands import GAME, KEYS, after, by_keys, hold, shelf_with

pytestmark = pytest.mark.usefixtures("baked")

SAMPLE = (Path(__file__).parents[1] / "saves/small-wiener-format-2.json").read_bytes()
IN_THE_HALL = Journey("hall", visited=frozenset({"hall"}), exp=EXP_FOR_LEVEL[2])
SLOT_1 = "small-wiener-slot-1"


def resumed(journey=IN_THE_HALL, storage=None):
    arcade = Headless(GAME, storage=storage or shelf_with(journey))
    arcade.choose("Adventure")
    assert arcade.choose("Slot 1")["screen"] == "play"
    return arcade


def stored(arcade, key=SLOT_1):
    return json.loads(arcade.storage.texts[key])["data"]


def play_along(arcade, name):
    """Presses a recording's buttons on the keyboard, until a card or the story interrupts."""
    set_buttons = by_keys(arcade)
    for ticks, letters in read_replay(file_of(name).read_bytes()).commands:
        command = RULEBOOK.decode(letters)
        for _ in range(ticks):
            if (state := set_buttons(command.held, command.pressed))["screen"] != "play":
                return state
    for _ in range(2 * TRIUMPH_TICKS):  # The last of all is slowed, and outlasts the recording.
        if (state := arcade.state())["screen"] != "play":
            break
    return state


def before_the_duchess(**options):
    setup = read_replay(file_of("unhit-duchess").read_bytes()).setup
    storage = Shelf({SLOT_1: json.dumps({"format": 1, "data": setup["journey"] | options})})
    return resumed(storage=storage)


def read_through(arcade, screen):
    while arcade.state()["screen"] == screen:
        arcade.run_frames(25)
        arcade.press("Enter")
    return after(arcade, 40)


def test_enter_alone_leads_from_the_title_through_the_opening_to_the_front_gate():
    arcade = Headless(GAME)
    assert [arcade.press("Enter")["screen"] for _ in range(2)] == ["slots", "story"]
    state = read_through(arcade, "story")
    assert (state["screen"], state["room"], state["level"]) == ("play", "front-gate", 1)
    assert all(card.words in " ".join(arcade.announcements) for card in OPENING)
    assert "jumps" in state["guide"]


def test_each_slot_keeps_its_own_adventure():
    arcade = resumed()
    arcade.press("Escape")
    arcade.choose("Title")
    arcade.choose("Adventure")
    arcade.choose("Slot 3")
    assert arcade.press("Escape")["room"] == "front-gate"
    arcade.run_frames(2)
    again = Headless(GAME, storage=arcade.storage)
    again.choose("Adventure")
    places = [again.value_of(f"Slot {n}").split(".")[0] for n in (1, 2, 3)]
    assert places == ["The Great Hall", "New adventure", "The Front Gate"]


def test_a_slot_is_erased_only_after_asking_again():
    arcade = Headless(GAME, storage=shelf_with(IN_THE_HALL))
    for label in ("Adventure", "Erase", "Slot 1"):
        arcade.choose(label)
    arcade.press("Enter")
    assert stored(arcade)["hydrant"] == "hall"
    for label in ("Erase", "Slot 1", "Erase it"):
        arcade.choose(label)
    assert stored(arcade) == Journey().written()
    assert arcade.choose("Slot 1")["screen"] == "story"


def test_a_closed_tab_loses_no_room_and_wakes_at_the_hydrant():
    arcade = resumed()
    start = arcade.state()
    assert hold(arcade, "ArrowLeft", 110)["room"] == "lodge"
    woken = resumed(storage=arcade.storage).state()
    assert (woken["room"], woken["x"]) == ("hall", start["x"])
    assert woken["complete"] > start["complete"]


def test_a_write_from_another_tab_that_went_unannounced_is_added_to():
    one = resumed()
    one.run_frames(2)
    storage, text = one.storage, json.loads(one.storage.texts[SLOT_1])
    text["data"]["found"] = ["stick"]
    storage.texts[SLOT_1] = json.dumps(text)
    hold(one, "ArrowLeft", 110)
    assert (stored(one)["found"], stored(one)["visited"]) == (["stick"], ["hall", "lodge"])


def test_a_slot_erased_in_another_tab_stays_erased():
    arcade = resumed()
    arcade.press("Escape")
    arcade.storage.texts |= shelf_with(Journey()).texts
    arcade.send(Window.STORAGE_CHANGED)
    arcade.choose("Resume")
    assert after(arcade, 2)["screen"] == "slots"
    assert stored(arcade) == Journey().written()
    assert "another tab" in arcade.notices[0]


def test_an_import_during_play_is_not_written_over():
    arcade = resumed()
    arcade.send(FileGiven("save.json", SAMPLE))
    assert after(arcade, 4)["screen"] == "slots"
    state = arcade.choose("Slot 1")
    assert (state["room"], state["points"]) == ("pass", [1, 0, 2, 1, 0])


def test_with_storage_full_play_goes_on_and_is_saved_once_there_is_room():
    arcade = resumed()
    arcade.storage.trouble["write"] = "it is full"
    assert hold(arcade, "ArrowLeft", 110)["room"] == "lodge"
    assert after(arcade, 600)["screen"] == "play"
    arcade.storage.trouble.clear()
    arcade.press("Escape")
    assert (stored(arcade)["visited"], len(arcade.notices)) == (["hall", "lodge"], 1)


def test_two_runs_joined_keep_all_of_both_but_set_no_best_time():
    one, other = (IN_THE_HALL._replace(found=frozenset({name})) for name in ("stick", "bone"))
    both = joined(one, other)
    assert (both.found, both.was_assisted) == ({"stick", "bone"}, True)
    assert not joined(IN_THE_HALL, other).was_assisted


def test_a_direction_held_in_play_does_not_work_the_journal():
    arcade = resumed()
    arcade.send(KeyDown("ArrowRight", ""))
    arcade.run_frames(30)
    arcade.press("KeyM")
    arcade.press("KeyE")
    assert after(arcade, 60)["points"] == [0] * 5


@pytest.mark.parametrize(
    ("damage", "cause"),
    [({"points": [9, 0, 0, 0, 0]}, "points"), ({"exp": -1}, "exp"), ({"found": 3}, "found")],
)
def test_a_damaged_slot_is_named_and_set_aside_whole(damage, cause):
    text = json.dumps({"format": 1, "data": IN_THE_HALL.written() | damage})
    arcade = Headless(GAME, storage=Shelf({SLOT_1: text}))
    for label in ("Adventure", "Slot 1"):
        arcade.choose(label)
    arcade.press("Escape")
    arcade.run_frames(5)
    assert "slot 1" in arcade.notices[0]
    assert cause in arcade.notices[0]
    assert arcade.storage.texts[SLOT_1] == text


def test_names_that_this_version_lacks_are_kept_and_do_no_harm():
    strange = frozenset({"moon"})
    arcade = resumed(Journey("moon", splits=(("moon", 5),), found=strange, visited=strange))
    assert after(arcade, 5)["room"] == "front-gate"
    assert arcade.press("KeyM")["screen"] == "menu"
    assert stored(arcade)["found"] == ["moon"]


def test_the_sample_save_opens_whole():
    arcade = Headless("settings")
    arcade.send(FileGiven("save.json", SAMPLE))
    arcade.run_frames(2)
    arcade.click("Export save")
    exported = json.loads(arcade.storage.files[FILE_NAME])["saves"]
    assert json.loads(SAMPLE)["saves"].items() <= exported.items()
    state = resumed(storage=arcade.storage).state()
    assert (state["room"], state["level"], state["points"]) == ("pass", 5, [1, 0, 2, 1, 0])


def test_a_point_spent_in_the_journal_is_saved_and_replayed():
    arcade = resumed()
    arcade.press("KeyM")
    arcade.press("KeyE")
    for _ in range(3):
        arcade.choose("Vitality")
    assert arcade.value_of("Vitality") == "3 of 5"
    arcade.press("ArrowLeft")
    assert stored(arcade)["points"] == [0, 0, 0, 1, 0]
    arcade.press("Escape")
    assert after(arcade, 2)["hp"] == 120
    replay = read_replay(arcade.ask("replay").encode())
    assert play_back(RULEBOOK, replay).state.art.hp == 120


def test_the_map_says_what_to_do_next_and_stops_the_clock():
    arcade = resumed(IN_THE_HALL._replace(exp=0))
    opened = arcade.press("KeyM")
    assert after(arcade, 30)["clock"] == opened["clock"]
    assert "Fetch the Mainspring" in " ".join(arcade.announcements)
    for tab in ("Stats", "Finds", "Moves", "Options", "Map"):
        arcade.click(tab)
        assert after(arcade, 3)["screen"] == "menu"
        assert arcade.value_of(tab) == "Open"


def test_half_speed_takes_twice_the_frames_over_the_same_jump():
    def heights(arcade, frames):
        arcade.send(KeyDown("KeyZ", ""))
        return [arcade.state()["y"] for _ in range(frames)]

    slowed = resumed()
    slowed.press("KeyM")
    slowed.click("Options")
    slowed.steer_to("Game speed")
    slowed.press("ArrowLeft")
    slowed.press("Escape")
    assert heights(slowed, 80)[1::2] == heights(resumed(), 40)
    assert stored(slowed)["was_assisted"]


def test_someone_says_all_of_their_lines_and_lets_him_go():
    arcade = resumed()
    hold(arcade, "ArrowRight", 56)
    assert arcade.press("KeyV")["screen"] == "talk"
    assert read_through(arcade, "talk")["screen"] == "play"
    assert all(line in " ".join(arcade.announcements) for line in FOLK["keeper"].lines)


def test_a_find_shows_a_card_that_a_fights_presses_cannot_close_unread():
    arcade = resumed(Journey("looking-glass", visited=frozenset({"hall"})))
    arcade.send(KeyDown("ArrowRight", ""))
    for _ in range(40):
        if hold(arcade, "KeyZ", 6)["screen"] == "prize":
            break
    assert arcade.press("KeyZ")["screen"] == "prize"
    for _ in range(12):
        arcade.run_frames(10)
        assert arcade.press("KeyX")["screen"] == "prize"
    assert stored(arcade)["found"] == ["reflector-blade"]
    assert read_through(arcade, "prize")["screen"] == "play"


def test_it_pauses_on_losing_focus_and_offers_the_last_hydrant():
    arcade = resumed()
    start = arcade.state()["x"]
    hold(arcade, "ArrowRight", 40)
    arcade.send(Window.LOST_FOCUS)
    assert arcade.choose("Last hydrant")["x"] == start


def test_the_last_blow_leads_to_the_ending_the_credits_a_best_time_and_the_boss_rush():
    arcade = before_the_duchess(visited=["landing"])
    assert play_along(arcade, "unhit-duchess")["screen"] == "story"
    assert read_through(arcade, "story")["screen"] == "credits"
    assert read_through(arcade, "credits")["screen"] == "results"
    assert all(card.words in " ".join(arcade.announcements) for card in ENDING)
    assert stored(arcade, GAME)["best_adventure"] == stored(arcade)["splits"] != {}

    arcade.choose("Title")
    assert arcade.choose("Boss rush")["room"] == "broom-cupboard"
    assert play_along(arcade, "boss-rush")["screen"] == "results"
    assert list(stored(arcade, GAME)["best_rush"]) == ["vacuum", "duck", "postmaster", "duchess"]


def test_an_assisted_ending_counts_but_sets_no_best():
    arcade = before_the_duchess(visited=["landing"], was_assisted=True)
    play_along(arcade, "unhit-duchess")
    assert (stored(arcade, GAME)["has_finished"], stored(arcade, GAME)["best_adventure"]) == (
        True,
        {},
    )


def test_a_lost_boss_rush_sets_no_best_and_can_be_tried_again():
    progress = json.dumps({"format": 1, "data": {"has_finished": True}})
    arcade = Headless(GAME, storage=Shelf({GAME: progress}))
    arcade.choose("Boss rush")
    while after(arcade, 60)["screen"] == "play":
        assert arcade.state()["tick"] < 6000
    assert after(arcade, 40)["screen"] == "results"
    assert arcade.storage.texts[GAME] == progress
    assert arcade.choose("Again")["hp"] == 140


@settings(max_examples=5)
@given(
    st.sampled_from([name for name, room in CASTLE.items() if room.cells(Mark.HYDRANT)]),
    st.integers(0, 2**32),
)
def test_no_keys_break_it(hydrant, seed):
    arcade, dice = resumed(IN_THE_HALL._replace(hydrant=hydrant)), Dice(seed)
    keys = [*KEYS.values(), *list(KEYS.values())[:10] * 5]
    for _ in range(500):
        arcade.send(KeyUp(dice.pick(keys)), KeyUp(dice.pick(keys)), KeyDown(dice.pick(keys), ""))
        assert after(arcade, 1)["screen"] != "error"
