"""Saves in a real localStorage, and real downloads and file pickers."""

import json
import shutil

import pytest

from game.arcade.catalogue import GAMES
from game.arcade.progress import all_saves_of
from tests.browser.player import GAME, Player
from web.bundler.paths import ROOT

KEY = "three-credits/man-over-board"

BLOCK = """Object.defineProperty(window, "localStorage", {
  get() { throw new DOMException("Denied", "SecurityError"); },
});"""

FILL = """for (let size = 2 ** 22, n = 0; size >= 1; ) {
  try { localStorage.setItem(n++, "x".repeat(size)); } catch { size >>= 1; }
}"""

COLLECT_NOTICES = """
window.notices = [];
new MutationObserver((changes) => {
  for (const {target, addedNodes} of changes) {
    if (target.id === "notice") notices.push(...[...addedNodes].map((node) => node.data));
  }
}).observe(document, {childList: true, subtree: true});"""


def score(player, keys):
    player.wait_for_title("man-over-board")
    player.click("1 Player")
    player.type_right_keys(keys)
    player.press("Escape")
    player.click("Quit")
    player.wait_for_title("launcher")


def best(player):
    return player.value_of("Man Over Board").rpartition(". ")[2]


def stored(player):
    return player.page.evaluate("({...localStorage})")


def import_file(player, file):
    with player.page.expect_file_chooser() as chooser:
        player.click("Import save")
    chooser.value.set_files(file)
    player.page.get_by_text(f"“{file.name}”").wait_for()
    return player.notices()


def test_progress_outlasts_the_visit_under_our_prefix_alone(player, host):
    player.open(host.url + GAME)
    player.page.evaluate("localStorage.setItem('another game', 'its save')")
    score(player, 5)
    player.reload()
    assert best(player) == "Best score 50"
    assert set(stored(player)) == {KEY, "another game"}


def test_two_tabs_see_and_keep_each_others_progress(player, host):
    other = Player(player.page.context.new_page())
    other.open(host.url + GAME)
    player.open(host.url + GAME)
    score(player, 9)
    score(other, 2)
    other.click("Settings")
    other.click("Mute")
    player.click("Settings")
    player.wait_until(lambda _: player.value_of("Mute") == "On")
    assert json.loads(stored(player)[KEY])["data"]["best_score"] == 90


@pytest.mark.parametrize(("script", "cause"), [(BLOCK, "blocks storage"), (FILL, "is full")])
def test_blocked_or_full_storage_gives_one_notice_and_play_goes_on(player, host, script, cause):
    player.page.add_init_script(script + COLLECT_NOTICES)
    player.open(host.url + GAME)
    score(player, 3)
    assert best(player) == "Best score 30"
    player.page.get_by_text(cause).wait_for(state="hidden")
    player.click("Settings")
    player.click("Mute")
    assert [cause in notice for notice in player.page.evaluate("notices")] == [True]
    assert player.problems == []


@pytest.mark.parametrize("text", ['{"format": 1, "da\ud83d', "[" * 200_000], ids=["cut", "nested"])
def test_a_damaged_save_is_named_and_left_as_it_was(player, host, text):
    player.page.add_init_script(f"localStorage[{json.dumps(KEY)}] ??= {json.dumps(text)}")
    player.open(host.url + GAME)
    assert "is damaged" in player.notices()
    score(player, 3)
    assert player.page.evaluate(f"localStorage[{json.dumps(KEY)}] === {json.dumps(text)}")
    player.reload()
    assert best(player) == "Best score 30"


def test_a_save_is_exported_and_imported_and_bad_files_are_refused(player, host, tmp_path):
    player.open(host.url + GAME)
    score(player, 4)
    player.click("Settings")
    with player.page.expect_download() as download:
        player.click("Export save")
    file = tmp_path / download.value.suggested_filename
    file.write_text(download.value.path().read_text(), encoding="utf-16")
    player.page.evaluate("localStorage.clear()")
    player.reload()

    huge, markup = tmp_path / "film.mp4", tmp_path / "<img src=x>.json"
    huge.write_bytes(bytes(range(256)) * 200_000)
    markup.write_text('{"three_credits_save": 1, "saves": {"<b>bold</b>": {}}}')
    assert "limit of 1 MB" in import_file(player, huge)
    assert "“<b>bold</b>”" in import_file(player, markup)
    assert stored(player) == {}

    assert "Imported" in import_file(player, file)
    player.click("Back")
    assert best(player) == "Best score 40"


def export(player):
    with player.page.expect_download() as download:
        player.click("Export save")
    return download.value.path()


@pytest.mark.usefixtures("online_only")
def test_every_games_saves_go_out_and_in_with_no_game_fetched(player, host, tmp_path):
    host.faults = {game.package: "missing" for game in GAMES}
    player.open(host.url + "#settings")
    sample = ROOT / "tests/saves/format-2.json"
    assert "Imported" in import_file(player, sample)
    file = export(player)
    saves = json.loads(file.read_text())["saves"]
    assert set(saves) > {form.name for game in GAMES for form in all_saves_of(game)}
    assert saves["man-over-board"] == json.loads(sample.read_text())["saves"]["man-over-board"]

    player.page.evaluate("localStorage.clear()")
    player.reload()
    copy = shutil.copyfile(file, tmp_path / "save.json")
    assert "Imported" in import_file(player, copy)
    assert json.loads(export(player).read_text())["saves"] == saves
    assert not any(game.package in name for game in GAMES for name, _ in host.sent)


def test_a_save_may_be_dropped_on_any_screen(player, host):
    player.open(host.url)
    save = {"three_credits_save": 1, "saves": {GAME[1:]: {"format": 1, "data": {"best_score": 70}}}}
    dragged = player.page.evaluate_handle(
        """(text) => {
          const dragged = new DataTransfer();
          dragged.items.add(new File([text], "save.json"));
          return dragged;
        }""",
        json.dumps(save),
    )
    player.page.dispatch_event("#canvas", "drop", {"dataTransfer": dragged})
    player.wait_until(lambda _: best(player) == "Best score 70")
