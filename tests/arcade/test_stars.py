"""Tower Defender's save, as the arcade opens, shows and carries it."""

import json
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.arcade.content.hall import CABINET_AREAS
from game.arcade.save_file import FILE_NAME, exported, import_file
from game.engine.saves import Saves
from game.engine.signals import FileGiven, Window
from tests.headless import Headless, Shelf

pytestmark = pytest.mark.usefixtures("baked")

NAME = "tower-defender"
SAMPLE = (Path(__file__).parents[1] / "saves/tower-defender-format-1.json").read_bytes()
SAMPLE_SAVE = json.loads(SAMPLE)["saves"][NAME]

any_stars = st.dictionaries(st.sampled_from(["level-1", "level-2", "moon"]), st.integers(0, 3))


def saved(stars, version=1):
    return {"format": version, "data": {"stars": stars}}


def shelf_with(stars):
    return Shelf({NAME: json.dumps(saved(stars))})


def file_with(stars):
    return json.dumps({"three_credits_save": 1, "saves": {NAME: saved(stars)}}).encode()


def plate(arcade):
    arcade.navigate("")
    return arcade.value_of("Tower Defender").rpartition(". ")[2]


def give(arcade, content):
    arcade.send(FileGiven("stars.json", content))
    arcade.state()
    return arcade.notices[-1]


def export(arcade):
    arcade.navigate("settings")
    arcade.click("Export save")
    return arcade.storage.files[FILE_NAME].encode()


def test_format_1_opens_whole():
    arcade = Headless(storage=Shelf({NAME: json.dumps(SAMPLE_SAVE)}))
    assert plate(arcade) == "2 stars won"
    assert json.loads(export(arcade))["saves"][NAME] == SAMPLE_SAVE
    assert arcade.notices == []


@pytest.mark.parametrize(
    ("stars", "words"),
    [
        ({}, "The keep needs you"),
        ({"level-1": 0}, "The keep needs you"),
        ({"level-1": 1}, "1 star won"),
        ({"level-1": 3, "level-2": 2}, "5 stars won"),
    ],
)
def test_the_launcher_counts_the_stars(stars, words):
    assert plate(Headless(storage=shelf_with(stars))) == words


def test_the_stars_are_drawn_under_their_own_cabinet():
    def cabinets(stars):
        arcade = Headless(storage=shelf_with(stars))
        arcade.run_frames(2)
        return [arcade.pixels(area) for area in CABINET_AREAS]

    pairs = zip(cabinets({"level-1": 2}), cabinets({"level-1": 3}), strict=True)
    assert [two != three for two, three in pairs] == [False, False, True]


def test_an_export_carries_the_stars_to_another_browser():
    here, there = Headless(), Headless()
    assert give(here, SAMPLE).startswith("Imported")
    assert give(there, export(here)).startswith("Imported")
    assert plate(there) == plate(Headless(storage=there.storage)) == "2 stars won"


@given(any_stars, any_stars)
def test_an_import_keeps_the_better_result_of_each_level(own, brought):
    saves = Saves(shelf_with(own), pytest.fail)
    assert import_file(saves, "stars.json", file_with(brought)).startswith("Imported")
    kept = json.loads(exported(saves))["saves"][NAME]["data"]["stars"]
    assert kept.items() <= own.items() | brought.items()
    assert all(kept[level] >= count for level, count in [*own.items(), *brought.items()])


def test_two_tabs_keep_each_others_stars():
    shelf = Shelf()
    one, two = Headless(storage=shelf), Headless(storage=shelf)
    plate(one), plate(two)
    give(one, file_with({"level-1": 3}))
    give(two, file_with({"level-1": 1, "level-2": 1}))
    one.send(Window.STORAGE_CHANGED)
    assert plate(one) == plate(two) == "4 stars won"


@pytest.mark.parametrize(
    ("text", "named"),
    [
        (json.dumps(SAMPLE_SAVE)[:-5], "cut short"),
        (json.dumps(saved([3])), "stars"),
        *((json.dumps(saved({"level-1": bad})), "level-1") for bad in (4, -1, 1.5, "3", True)),
        (json.dumps(saved({}, version=2)), "newer version"),
    ],
)
def test_an_unreadable_save_is_set_aside_whole_and_a_new_one_begins(text, named):
    shelf = Shelf({NAME: text})
    arcade = Headless(storage=shelf)
    assert plate(arcade) == "The keep needs you"
    assert arcade.navigate(f"{NAME}/level-1")["screen"] == "play"
    (notice,) = arcade.notices
    assert all(words in notice for words in ("Tower Defender", named, "set aside"))

    give(arcade, SAMPLE)
    assert shelf.texts[NAME] == text
    tomorrow = Headless(storage=shelf)
    assert json.loads(export(tomorrow))["set_aside"] == {NAME: text}
    assert (plate(tomorrow), tomorrow.notices) == ("2 stars won", [])


def test_a_file_with_too_many_stars_changes_nothing():
    arcade = Headless(storage=shelf_with({"level-1": 1}))
    notice = give(arcade, file_with({"level-1": 3, "level-2": 4}))
    assert "not imported" in notice
    assert "level-2" in notice
    assert plate(arcade) == "1 star won"
