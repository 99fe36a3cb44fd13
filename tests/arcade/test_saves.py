import json
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.arcade.save_file import FILE_NAME, exported, import_file
from game.engine.files import LARGEST_OWN_FILE_BYTES
from game.engine.saves import Saves
from game.engine.signals import FileGiven, Window
from game.man_over_board.progress import PROGRESS
from tests.headless import GAME, Headless, HeadlessPad, Shelf
from tests.pad_models import UNKNOWN, XBOX

pytestmark = pytest.mark.usefixtures("baked")

SAMPLE = (Path(__file__).parents[1] / "saves/format-1.json").read_text(encoding="utf-8")
SAMPLE_SAVES = json.loads(SAMPLE)["saves"]
MIGRATED = {
    **SAMPLE_SAVES,
    GAME: {
        "format": 2,
        "data": {"best_score": 12480, "boards": {"classic/gentle/keyboard": 12480}},
    },
}
LATER_SAMPLE = (Path(__file__).parents[1] / "saves/format-2.json").read_text(encoding="utf-8")


def score(arcade, points):
    arcade.navigate(GAME)
    row = arcade.click("1 Player")["row"]
    arcade.type(row[: points // 10])
    arcade.press("Escape")


def best(arcade):
    arcade.navigate("")
    return arcade.value_of("Man Over Board").rpartition(". ")[2]


def saved_score(points, version=1):
    return json.dumps({"format": version, "data": {"best_score": points}})


def give(arcade, content):
    arcade.send(FileGiven("my save.json", content))
    arcade.state()
    return arcade.notices[-1]


class TestKeeping:
    def test_only_a_better_score_replaces_the_best(self):
        arcade = Headless()
        for points in (30, 70, 50):
            score(arcade, points)
        assert best(Headless(storage=arcade.storage)) == "Best score 70"

    def test_a_run_left_by_the_back_button_has_kept_its_score(self):
        arcade = Headless(GAME)
        arcade.click("1 Player")
        arcade.type("jacket")
        arcade.run_frames(60)
        assert best(arcade) == "Best score 60"

    def test_looking_around_writes_nothing(self):
        arcade = Headless()
        for place in ("settings", "controls", GAME):
            arcade.navigate(place)
        assert arcade.storage.texts == {}

    def test_two_tabs_keep_each_others_progress_and_settings(self):
        shelf = Shelf()
        one, two = Headless(storage=shelf), Headless(storage=shelf)
        best(one), best(two)
        score(one, 90)
        score(two, 20)
        for tab, label in ((one, "Mute"), (two, "Rumble")):
            tab.navigate("settings")
            tab.click(label)
        one.send(Window.STORAGE_CHANGED)
        assert (one.value_of("Mute"), one.value_of("Rumble")) == ("On", "Off")
        assert best(one) == best(two) == "Best score 90"

    def test_the_later_formats_open_whole(self):
        saves = json.loads(LATER_SAMPLE)["saves"]
        shelf = Shelf({name: json.dumps(save) for name, save in saves.items()})
        arcade = Headless("settings", storage=shelf)
        arcade.click("Export save")
        exported = json.loads(shelf.files[FILE_NAME])
        exported["saves"] = {name: exported["saves"][name] for name in saves}
        assert exported == json.loads(LATER_SAMPLE)
        arcade.navigate(GAME)
        assert "ghost" in arcade.click("Race Ghost")
        assert arcade.notices == []

    def test_format_1_opens_whole(self):
        shelf = Shelf({name: json.dumps(save) for name, save in SAMPLE_SAVES.items()})
        arcade = Headless("settings", storage=shelf)
        arcade.click("Export save")
        assert MIGRATED.items() <= json.loads(shelf.files[FILE_NAME])["saves"].items()
        assert (arcade.value_of("Music"), arcade.audio.volumes) == ("30%", (0, 0))
        assert best(arcade) == "Best score 12,480"
        assert HeadlessPad(arcade, XBOX).hold("r2")["buttons"] == ["cross"]
        assert HeadlessPad(Headless(storage=shelf), UNKNOWN).hold("up")["buttons"] == ["up"]


class TestTrouble:
    @pytest.mark.parametrize(
        ("text", "named"),
        [
            (saved_score(500)[:-5], "cut short"),
            ("", "cut short"),
            ("null", "no JSON object"),
            ("[" * 100_000, "nested"),
            ('"' + '\\"[' * 100_000, "cut short"),
            ('{"best_score": 5}', "lacks its format"),
            (saved_score("500"), "best_score"),
            (saved_score(-1), "best_score"),
            (saved_score(True), "best_score"),
            (saved_score(500, version=PROGRESS.version + 1), "newer version"),
        ],
        ids=lambda text: text[:20],
    )
    def test_an_unreadable_save_is_named_once_kept_whole_and_play_goes_on(self, text, named):
        shelf = Shelf({GAME: text})
        arcade = Headless(storage=shelf)
        score(arcade, 30)
        (notice,) = arcade.notices
        assert named in notice
        assert "set aside" in notice
        assert shelf.texts[GAME] == text

        tomorrow = Headless("settings", storage=shelf)
        tomorrow.click("Export save")
        assert json.loads(shelf.files[FILE_NAME])["set_aside"] == {GAME: text}
        assert (best(tomorrow), tomorrow.notices) == ("Best score 30", [])

    def test_a_save_that_a_newer_tab_writes_meanwhile_is_not_overwritten(self):
        arcade = Headless()
        score(arcade, 20)
        newer = arcade.storage.texts[GAME] = saved_score(5, version=PROGRESS.version + 1)
        score(arcade, 40)
        assert arcade.storage.texts[GAME] == newer
        assert best(Headless(storage=arcade.storage)) == "Best score 40"

    @pytest.mark.parametrize("failing", ["read", "write"])
    def test_blocked_or_full_storage_gives_one_notice_and_catches_up_later(self, failing):
        shelf = Shelf({GAME: saved_score(10)})
        shelf.trouble[failing] = "the shelf is stuck"
        arcade = Headless("settings", storage=shelf)
        arcade.click("Mute")
        score(arcade, 30)
        score(arcade, 50)
        assert best(arcade) == "Best score 50"
        assert ["the shelf is stuck" in notice for notice in arcade.notices] == [True]
        assert shelf.texts == {GAME: saved_score(10)}

        shelf.trouble.clear()
        arcade.navigate("settings")
        arcade.click("Rumble")
        tomorrow = Headless("settings", storage=shelf)
        assert (tomorrow.value_of("Mute"), best(tomorrow)) == ("On", "Best score 50")

    @pytest.mark.parametrize("failing", ["read", "write"])
    def test_catching_up_changes_only_what_the_player_changed(self, failing):
        shelf = Shelf()
        shelf.trouble[failing] = "the shelf is stuck"
        arcade = Headless("settings", storage=shelf)
        arcade.click("Mute")
        shelf.trouble.clear()
        Headless("settings", storage=shelf).press("ArrowLeft")
        arcade.click("Rumble")
        assert (arcade.value_of("Music"), arcade.value_of("Mute")) == ("70%", "On")

    def test_progress_made_meanwhile_joins_a_save_that_is_readable_again(self):
        shelf = Shelf({GAME: saved_score(5), f"{GAME}.2": saved_score(9000)})
        assert best(Headless(storage=shelf)) == "Best score 9,000"

    def test_a_huge_damaged_save_does_not_spoil_the_export(self):
        arcade = Headless("settings", storage=Shelf({GAME: "\0" * 200_000}))
        arcade.click("Export save")
        assert give(arcade, arcade.storage.files[FILE_NAME].encode()).startswith("Imported")


class TestFiles:
    @pytest.mark.parametrize(
        "content",
        [
            SAMPLE.encode(),
            SAMPLE.replace("\n", "\r\n").encode("utf-8-sig"),
            SAMPLE.encode("utf-16"),
        ],
        ids=["clean", "notepad", "utf-16"],
    )
    def test_an_import_takes_effect_at_once_however_the_file_was_saved(self, content):
        arcade = Headless("settings")
        assert give(arcade, content).startswith("Imported")
        assert arcade.value_of("Music") == "30%"
        assert {key: json.loads(text) for key, text in arcade.storage.texts.items()} == MIGRATED

    def test_a_key_name_that_takes_no_room_can_still_be_drawn(self):
        arcade = Headless("controls")
        give(arcade, SAMPLE.replace("ö", "\ufe0f").encode())
        assert arcade.value_of("Square") == "\ufe0f or J"

    def test_an_older_file_loses_no_progress_and_no_pad(self):
        old = Headless("settings")
        old.click("Export save")
        arcade = Headless()
        give(arcade, SAMPLE.encode())
        give(arcade, old.storage.files[FILE_NAME].encode())
        assert best(arcade) == "Best score 12,480"
        assert HeadlessPad(arcade, UNKNOWN).hold("up")["buttons"] == ["up"]

    @pytest.mark.parametrize(
        ("content", "named"),
        [
            (b"", "not a Three Credits save"),
            (b"\x89PNG\r\n" + b"[" * 99, "not a Three Credits save"),
            (b"__import__('os').abort()", "not a Three Credits save"),
            (SAMPLE.encode()[:200], "cut short"),
            (b"{}", "not a Three Credits save"),
            (SAMPLE.encode().ljust(LARGEST_OWN_FILE_BYTES + 1), "limit of 8 MB"),
            (SAMPLE.replace('save": 1', 'save": 2').encode(), "newer version"),
            (SAMPLE.replace('1, "data": { "best', '9, "data": { "best').encode(), "newer version"),
            (SAMPLE.replace("man-over-board", "pinball").encode(), "pinball"),
            (SAMPLE.replace("12480", "1e999").encode(), "best_score"),
            (SAMPLE.replace('"b5"', '"b4"').encode(), "could not work a menu"),
            (SAMPLE.replace("ö", "\\u0000").encode(), "not a short name"),
        ],
        ids=lambda named: named if isinstance(named, str) else "",
    )
    def test_a_bad_file_is_refused_whole_with_its_cause(self, content, named):
        arcade = Headless()
        notice = give(arcade, content)
        assert named in notice
        assert "my save.json" in notice
        assert arcade.storage.texts == {}

    JSON = st.recursive(
        st.none() | st.booleans() | st.integers() | st.floats() | st.text(),
        lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(), inner, max_size=3),
        max_leaves=4,
    )

    @settings(max_examples=200)
    @given(st.data(), JSON)
    def test_with_any_part_replaced_a_file_is_refused_or_exports_again(self, data, junk):
        whole = parent = json.loads(SAMPLE)
        key = "saves"
        while isinstance(parent[key], dict) and data.draw(st.integers(0, 5)):
            parent, key = parent[key], data.draw(st.sampled_from(sorted(parent[key])))
        parent[key] = junk

        shelf, notices = Shelf(), []
        message = import_file(Saves(shelf, notices.append), "x", json.dumps(whole).encode())
        assert message.startswith("Imported") or shelf.texts == {}
        assert json.loads(exported(Saves(shelf, notices.append)))["set_aside"] == {}
        assert notices == []
