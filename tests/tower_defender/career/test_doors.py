"""Every address, every link, and what may be read before the late pack has come."""

import json
from datetime import date
from pathlib import Path

import pytest

from game.arcade.catalogue import TOWER_DEFENDER
from game.engine.dice import LARGEST_SEED
from game.engine.host import BAKED
from game.engine.signals import KeyDown, KeyUp, Window
from game.kit import music
from game.kit.sprites import Pictures
from game.tower_defender.content.levels import CAMPAIGN
from game.tower_defender.rules.setup import level_at
from game.tower_defender.saves.battles import SLOTS
from tests.headless import Headless, Shelf
from tests.tower_defender.career.shelves import after_winning
from tests.tower_defender.screens.players import GAME, Keys, Mouse, labels, shop

LATE = "tower_defender.late"
TITLE_KEYS = ("Continue", "Levels", "Workshop", "Almanac", "Sandbox", "Controls", "Settings")


def test_the_levels_the_doors_and_the_save_slots_agree():
    numbered = [f"level-{number}" for number in range(1, 16)]
    assert [level.address for level in CAMPAIGN] == numbered
    assert set(SLOTS) == set(TOWER_DEFENDER.doors) - {"levels", "demo"}
    assert [slot for slot in SLOTS if slot.startswith("level-")] == numbered


@pytest.mark.parametrize("number", range(2, 16))
def test_a_levels_door_opens_only_once_the_level_before_is_won(number):
    door = f"level-{number}"
    early = Keys(door, storage=after_winning(number - 2))
    assert early.state()["screen"] == "levels"
    assert early.arcade.notices == [f"Level {number} opens once level {number - 1} is won."]
    keys = Keys(door, storage=after_winning(number - 1))
    state = keys.go("Start")
    assert (state["screen"], state["level"], keys.arcade.notices) == ("play", door, [])


@pytest.mark.parametrize("door", ["map", "daily", "endless"])
def test_a_copied_link_gives_a_newcomer_the_same_map_and_towers(device, door):
    player = device(door)
    address = player.go("Copy link")["level"]
    (link,) = player.arcade.links
    friend = Mouse(link.removeprefix(f"{GAME}/"), seed="99")
    mine, theirs = player.go("Start"), friend.go("Start")
    assert (theirs["level"], theirs["sites"]) == (address, mine["sites"])
    assert shop(friend) == set(level_at(address).stock)
    assert friend.arcade.notices == []


@pytest.mark.parametrize("seed", ["0", "007", str(LARGEST_SEED), "20240229", "20230229"])
def test_any_seed_opens_and_is_saved(seed):
    mouse = Mouse(f"map/{seed}")
    assert 1 <= mouse.state()["rating"] <= 5
    assert mouse.go("Start", "Start", "Menu")["level"] == f"map/{int(seed)}"
    assert Mouse(f"MAP/{seed}", storage=mouse.arcade.storage).state()["wave"] == 1


@pytest.mark.parametrize("mode", ["map", "endless"])
@pytest.mark.parametrize(
    "seed",
    ["-1", "1.5", "²", "٣", "5/6", str(LARGEST_SEED + 1), "9" * 5000],
    ids=lambda seed: seed[:12],
)
def test_a_bad_seed_is_named_and_another_map_is_offered(mode, seed):
    keys = Keys(f"{mode}/{seed}")
    (notice,) = keys.arcade.notices
    assert f"“{seed[:20]}" in notice
    assert keys.state()["level"].startswith(f"{mode}/")


@pytest.mark.parametrize("door", ["level-0", "level-16", "stampede", "levels/3", "daily/5"])
def test_a_door_that_is_not_there_says_so(door):
    (notice,) = Keys(door).arcade.notices
    assert "There is nothing at" in notice


def test_the_daily_map_goes_by_the_date_and_not_by_chance():
    before = f"map/{date.today():%Y%m%d}"
    first, second = (Keys("daily", seed=seed).state() for seed in "12")
    assert {first["level"], second["level"]} <= {before, f"map/{date.today():%Y%m%d}"}
    assert "New map" not in labels(first)


@pytest.mark.parametrize(("door", "poster"), [("map", "Random map"), ("endless", "Endless")])
def test_a_new_map_is_another_and_stays_on_the_levels_page(door, poster):
    mouse = Mouse(door)
    dealt = [mouse.state()["level"], *(mouse.go("New map")["level"] for _ in range(3))]
    assert len(set(dealt)) == 4
    assert mouse.go("Back", poster)["level"] == dealt[-1]


class TestBeforeTheLatePack:
    @pytest.fixture
    def held_back(self, monkeypatch):
        """Opens the arcade so that reading a late picture or song too soon is an error."""
        late = set((BAKED / "tower_defender/late.txt").read_text().split())
        pictures = json.loads((BAKED / "tower_defender/pictures.json").read_text())["files"]
        assert late & set(pictures.values())
        assert any(name.endswith(".song.json") for name in late)
        on_the_way = [LATE]

        def guard(owner, name, file_at):
            real = getattr(owner, name)

            def read(*arguments):
                assert not (on_the_way and Path(arguments[file_at]).name in late)
                return real(*arguments)

            monkeypatch.setattr(owner, name, read)

        def open_(door, shelf, *keys):
            on_the_way.append(LATE)
            arcade = Headless(f"{GAME}/{door}", storage=shelf, late=[LATE])
            for key in keys:
                arcade.choose(key)
            for meanwhile in ([KeyDown("Enter"), KeyUp("Enter")], [Window.LOST_FOCUS], []):
                arcade.send(*meanwhile)
                arcade.run_frames(2)
            on_the_way.clear()
            arcade.progress.clear()
            arcade.run_frames(3)
            return arcade.state()["screen"]

        guard(Pictures, "_read", 1)
        guard(music, "_read_score", 0)
        on_the_way.clear()
        return open_

    @staticmethod
    def left_in_winter():
        mouse = Mouse("level-11", storage=after_winning(11, introduced=["level-11"]))
        mouse.go("Start", "Start", "Menu")
        return mouse.arcade.storage

    def test_no_door_reads_anything_late(self, held_back):
        texts = self.left_in_winter().texts
        doors = [d for d in TOWER_DEFENDER.doors if not d.startswith("level-")]
        for door in [*doors, "level-1", "level-11", "level-12", "level-15", "map/5"]:
            assert held_back(door, Shelf(texts)) != "loading"

    def test_no_key_of_the_title_reads_anything_late(self, held_back):
        texts = self.left_in_winter().texts
        for key in TITLE_KEYS:
            assert held_back("", Shelf(texts), key) not in {"loading", "title"}
