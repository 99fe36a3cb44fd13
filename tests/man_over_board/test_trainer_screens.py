"""Results, records, practice, ghosts, links and word lists, as a player reaches them."""

import json
from datetime import date

import pytest

from game.arcade.save_file import FILE_NAME
from game.engine.signals import PASTED, FileGiven
from game.man_over_board.coach.challenge import code_in, ghost_of
from game.man_over_board.screens import plans
from tests.headless import GAME, Headless, Shelf
from tests.man_over_board.watching import finish, go, labels, sink, swim

pytestmark = pytest.mark.usefixtures("baked")


@pytest.fixture
def arcade():
    return Headless(GAME)


@pytest.fixture(scope="module")
def first_run(request):
    """60 keys at 60 words a minute: what it left in storage, its results and its link."""
    request.getfixturevalue("baked")
    arcade = Headless(GAME)
    arcade.click("1 Player")
    results = finish(arcade, 60)
    spoken = arcade.announcements[-1]
    arcade.click("Copy Link")
    return arcade.storage.texts, results, spoken, arcade.links[0]


@pytest.fixture
def returning(first_run):
    return Headless(GAME, seed="99", storage=Shelf(first_run[0]))


def give(arcade, content, name="words.txt"):
    arcade.send(FileGiven(name, content))
    return arcade.state()


class TestResults:
    def test_they_give_the_four_figures_aloud_too(self, first_run):
        _, results, spoken, _ = first_run
        assert [results[key] for key in ("wpm", "raw", "accuracy", "consistency")] == [
            60,
            60,
            100,
            100,
        ]
        assert "WPM 60, Raw WPM 60, Accuracy 100%, Consistency 100%. Not one miss!" in spoken

    def test_they_offer_the_speed_that_suits_the_typist(self, arcade):
        arcade.click("1 Player")
        finish(arcade, 60)
        assert arcade.choose("Try Brisk")["screen"] == "play"
        assert Headless(GAME, storage=arcade.storage).value_of("Brisk") == "Chosen"

    def test_a_run_without_a_key_leaves_nothing_to_race_or_keep(self, arcade):
        arcade.click("1 Player")
        assert labels(sink(arcade)) == ["Play Again", "Title", "Watch Replay"]
        assert arcade.storage.texts == {}


class TestRecords:
    def test_a_finished_run_is_there_tomorrow(self, returning, first_run):
        score = f"{first_run[1]['score']:,}"
        (best,) = go(returning, "Records")["lines"]
        assert best.startswith(f"Rules Deep Breath, Gentle, Best score {score}, Best WPM 60")
        (entry,) = go(returning, "History")["lines"]
        assert f"Score {score}" in entry
        assert "Accuracy 100%" in entry

    def test_a_second_run_is_compared_with_it_and_shows_progress(self, returning):
        returning.click("1 Player")
        swim(returning, 45, every_ticks=20)
        sink(returning)
        assert "24 WPM slower than your last run." in returning.announcements[-1]
        assert go(returning, "Title", "Records", "Progress")["lines"][0].startswith("From 60 to 36")

    def test_the_score_of_format_1_is_classics_record(self):
        saved = json.dumps({"format": 1, "data": {"best_score": 12480}})
        (best,) = go(Headless(GAME, storage=Shelf({GAME: saved})), "Records")["lines"]
        assert best.startswith("Rules Classic, Gentle, Best score 12,480")

    def test_an_export_carries_history_and_ghosts_and_a_second_import_adds_nothing(self, returning):
        go(returning, "Settings", "Export save")
        elsewhere = Headless(GAME)
        for _ in range(2):
            give(elsewhere, returning.storage.files[FILE_NAME].encode(), FILE_NAME)
        assert len(go(elsewhere, "Records", "History")["lines"]) == 1
        assert "ghost" in go(elsewhere, "Back", "Race Ghost")


class TestGhosts:
    def test_there_is_none_before_a_run_is_finished(self, arcade):
        assert arcade.click("Race Ghost")["screen"] == "title"
        assert arcade.audio.count("menu-refuse") == 1

    def test_the_best_run_swims_again_on_its_own_words(self, returning):
        assert returning.click("Race Ghost")["row"].startswith("jacket bubble")
        returning.run_frames(600)
        state = returning.state()
        assert state["ghost"]["depth"] < 0.1 < state["depth"]
        assert state["ghost"]["score"] > 500

    def test_a_worse_run_does_not_replace_it(self, returning, first_run):
        returning.click("Race Ghost")
        finish(returning, 3)
        assert (
            f"The ghost won by {first_run[1]['score'] - 30:,} points."
            in returning.announcements[-1]
        )
        returning.choose("Race Ghost")
        returning.run_frames(600)
        assert returning.state()["ghost"]["score"] > 500

    def test_a_friend_opens_the_link_and_races_without_losing_their_own_choices(self, first_run):
        friend = Headless(GAME, seed="5")
        friend.click("Classic")
        assert friend.navigate(first_run[3])["screen"] == "challenge"
        state = friend.press("Enter")
        assert (state["mode"], state["row"][:6], "ghost" in state) == (
            "deep-breath",
            "jacket",
            True,
        )
        friend.press("Escape")
        friend.choose("Title")
        assert friend.value_of("Classic") == "Chosen"

    def test_a_link_from_one_half_of_the_keyboard_gives_the_same_words(self, arcade):
        give(arcade, b"private")
        row = go(arcade, "Use Words", "Options", "Left Half", "Back", "1 Player")["row"]
        finish(arcade, 3)
        go(arcade, "Copy Link")
        assert Headless(arcade.links[0]).click("Race")["row"] == row
        assert ghost_of(code_in(arcade.links[0])).setup.own_words == ()

    def test_a_link_can_be_pasted_on_the_title(self, arcade, first_run):
        pasted = f"Try this: https://example.org/#{first_run[3]}"
        assert give(arcade, pasted.encode(), PASTED)["screen"] == "challenge"

    def test_a_link_opens_on_a_site_of_this_game_alone(self, first_run):
        assert Headless(first_run[3], only_game=GAME).state()["screen"] == "challenge"

    def test_a_link_that_was_cut_short_says_so_and_opens_the_title(self, first_run):
        arcade = Headless(first_run[3][:-30])
        assert (arcade.state()["screen"], arcade.state()["game"]) == ("title", GAME)
        assert arcade.notices == [
            "This challenge link cannot be opened, because it was cut short or garbled."
        ]


def test_the_daily_run_has_the_same_words_for_everyone_until_tomorrow(monkeypatch):
    def row_on(day, seed):
        monkeypatch.setattr(plans, "date", type("Calendar", (), {"today": lambda: day}))
        return Headless(GAME, seed=seed).click("Daily")["row"]

    today, tomorrow = date(2031, 3, 9), date(2031, 3, 10)
    assert row_on(today, "1") == row_on(today, "") != row_on(tomorrow, "1")


def test_practice_leans_toward_the_letter_that_was_missed(arcade):
    arcade.click("1 Player")
    for _ in range(90):
        state = swim(arcade, 1)
        if state["row"][state["pointer"]] == "b":
            arcade.type("v")
    sink(arcade)
    go(arcade, "Title", "Words", "Practice")
    assert "leans toward B" in arcade.announcements[-1]
    text = go(arcade, "Back", "1 Player")["row"]
    for _ in range(4):
        text += arcade.type(arcade.state()["row"])["row"]
    assert sum("b" in word for word in text.split()) > len(text.split()) / 3


class TestWordLists:
    def test_one_is_previewed_then_played_and_kept(self, arcade):
        go(arcade, "Words", "In Order")
        preview = give(arcade, "Île;SEA\r\n猫".encode("utf-16"))
        assert (preview["screen"], preview["words"]) == ("word-preview", ["île", "sea"])
        assert [each["entry"] for each in preview["left_out"]] == ["猫"]
        assert arcade.notices == ["Left out: “猫”."]
        assert arcade.choose("Use Words")["screen"] == "title"
        assert (
            Headless(GAME, storage=arcade.storage).click("1 Player")["row"][:12] == "île sea île "
        )

    def test_the_paste_button_reads_the_clipboard(self, arcade):
        arcade.clipboard = "one two"
        go(arcade, "Words", "Paste List")
        assert arcade.state()["words"] == ["one", "two"]

    @pytest.mark.parametrize("content", [b"other words", b"%PDF-1.4", b"123 456"])
    def test_the_saved_list_outlasts_one_that_is_cancelled_or_refused(self, arcade, content):
        give(arcade, b"sea")
        arcade.choose("Use Words")
        give(arcade, content)
        while arcade.press("Escape")["screen"] != "title":
            pass
        assert arcade.click("1 Player")["row"][:8] == "sea sea "

    def test_a_refusal_names_the_file_and_the_cause(self, arcade):
        give(arcade, b"word " * 501, "class 4b.csv")
        assert arcade.notices == [
            "“class 4b.csv” was not used, because it has 501 words, and the limit is 500."
        ]

    def test_an_own_list_has_its_own_records_and_travels_in_a_link(self, arcade):
        give(arcade, b"a")
        go(arcade, "Use Words", "1 Player")
        finish(arcade, 4)
        (best,) = go(arcade, "Copy Link", "Title", "Records")["lines"]
        assert best.startswith("Rules Deep Breath, Gentle, List ")
        friend = Headless(arcade.links[0])
        assert friend.click("Race")["row"][:6] == "a a a "
        assert "man-over-board-options" not in friend.storage.texts

    def test_a_new_list_starts_without_the_last_ones_ghost(self, arcade):
        give(arcade, b"a")
        go(arcade, "Use Words", "1 Player")
        finish(arcade, 4)
        go(arcade, "Title")
        for content, screen in ((b"necessary rhythm", "title"), (b"a", "play")):
            give(arcade, content)
            assert go(arcade, "Use Words", "Race Ghost")["screen"] == screen

    def test_an_imported_save_does_not_replace_the_list_in_use(self, arcade):
        give(arcade, b"old")
        go(arcade, "Use Words", "Settings", "Export save", "Back")
        give(arcade, b"precious")
        go(arcade, "Use Words", "Words")
        assert (
            give(arcade, arcade.storage.files[FILE_NAME].encode(), "save.txt")["screen"] == "words"
        )
        assert arcade.notices[-1].startswith("Imported")
        assert go(arcade, "Back", "1 Player")["row"].startswith("precious")

    def test_a_letter_that_the_keyboard_lacks_can_be_clicked(self, arcade):
        give(arcade, "été".encode())
        assert labels(go(arcade, "Use Words", "1 Player")) == ["Pause"]
        arcade.type("e")
        state = go(arcade, "No such key? Click here.")
        assert (state["hits"], state["misses"], labels(state)) == (1, 1, ["Pause"])

    def test_a_paste_during_play_does_nothing(self, arcade):
        arcade.click("1 Player")
        state = give(arcade, b"jacket", PASTED)
        assert (state["screen"], state["hits"], arcade.notices) == ("play", 0, [])
