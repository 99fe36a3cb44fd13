"""The page calls Python as it goes, and what is saved then is there on the next visit."""

import pytest

from tests.browser.player import Player
from tests.browser.test_runtime import CATCH_PYTHON

KEY = "three-credits/last-words"
LAST_WORDS = """
import js
from game.engine.scene import Scene
from game.host.browser import LocalStorage
storage = LocalStorage(js.arcadeBridge)
Scene.put_away = lambda scene: storage.write("last-words", scene.screen)"""
HIDE = """
Object.defineProperty(document, "hidden", { value: true });
document.dispatchEvent(new Event("visibilitychange"));"""
HIDE_AND_READ = f"{HIDE} localStorage.getItem('{KEY}')"


def run_python(player, code):
    player.page.evaluate("(code) => pyodideApi.public_api.runPython(code)", code)


@pytest.fixture
def leaver(player, host):
    player.page.add_init_script(CATCH_PYTHON)
    player.open(host.url)
    run_python(player, LAST_WORDS)
    return player


@pytest.mark.parametrize(
    "leave",
    [lambda page: page.reload(), lambda page: page.goto("about:blank"), lambda page: page.close()],
    ids=["reload", "another site", "close"],
)
def test_what_a_scene_saves_as_the_page_goes_is_kept(leaver, host, leave):
    screen, context = leaver.state()["screen"], leaver.page.context
    assert leaver.page.evaluate(f"localStorage.getItem('{KEY}')") is None
    leave(leaver.page)
    later = Player(context.new_page())
    later.open(host.url)
    assert later.page.evaluate(f"localStorage.getItem('{KEY}')") == screen


def test_hiding_the_page_saves_before_the_event_is_over(leaver):
    assert leaver.page.evaluate(HIDE_AND_READ) == leaver.state()["screen"]


def test_nothing_is_saved_after_a_crash(leaver):
    leaver.page.evaluate("arcadePage.fail('crash', 'A test')")
    assert leaver.page.evaluate(HIDE_AND_READ) is None


def test_a_fault_in_saving_is_shown_as_a_crash(leaver):
    run_python(leaver, "Scene.put_away = lambda scene: 1 / 0")
    leaver.page.evaluate(HIDE)
    assert leaver.state()["screen"] == "error"


def test_leaving_before_python_has_asked_to_be_told_does_no_harm(leaver):
    leaver.page.evaluate("delete arcadeBridge.last_call")
    assert leaver.page.evaluate(HIDE_AND_READ) is None
    assert (leaver.state()["screen"], leaver.problems) == ("title", [])
