"""The trimmed runtime, reached through the page's own Python."""

import re

import pytest

from game.arcade.catalogue import GAMES
from game.engine.replay import read_replay
from web.bundler.bytecode import module_name
from web.bundler.paths import ROOT
from web.bundler.staging import game_sources

DESKTOP_ONLY = ("game.checkout", "game.host.desktop")

KEPT_REPLAYS = sorted([*ROOT.glob("tests/replays/*.replay"), *ROOT.glob("assets/*/demo.replay")])

# The page keeps its interpreter to itself, so this catches it as it is made.
CATCH_PYTHON = """
let create;
Object.defineProperty(globalThis, "_createPyodideModule", {
  set(real) { create = real; },
  get: () => create && ((settings) => {
    window.pyodideApi = settings.API;
    return create(settings);
  }),
});"""


@pytest.fixture
def run_python(player, host):
    player.page.add_init_script(CATCH_PYTHON)
    player.open(host.url)
    return lambda code: player.page.evaluate(
        "(code) => pyodideApi.public_api.runPython(code)", code
    )


@pytest.fixture
def every_game_fetched(player, run_python):  # noqa: ARG001  It opens the page.
    for game in GAMES:
        player.page.wait_for_function(
            "(pack) => arcadeBridge.fetch_pack(pack) === 1", arg=game.package
        )


def test_it_is_pygame_ce_on_webassembly_with_all_of_its_parts(run_python):
    assert run_python("import sys, pygame; f'{sys.platform} {pygame.IS_CE}'") == "emscripten 1"
    parts = "display draw event font image mask math sprite transform"
    assert run_python(f"all(getattr(pygame, part) for part in {parts.split()})")


@pytest.mark.usefixtures("every_game_fetched")
def test_every_module_of_the_game_imports(run_python):
    modules = set(map(module_name, game_sources()))
    modules = {module for module in modules if not module.startswith(DESKTOP_ONLY)}
    imported = run_python(f"import importlib; len([*map(importlib.import_module, {modules})])")
    assert imported == len(modules) > 40


@pytest.mark.usefixtures("every_game_fetched")
def test_a_traceback_quotes_code_that_came_with_a_pack(run_python):
    shown = run_python("""
import traceback
from game.man_over_board.cabinet import Cabinet
try:
    Cabinet(None, None)
except AttributeError:
    shown = traceback.format_exc()
shown""")
    place, quoted = shown.splitlines()[2:4]
    file, number = re.search(r'"(game/man_over_board/cabinet.py)", line (\d+)', place).groups()
    lines = (ROOT / file).read_text(encoding="utf-8").splitlines()
    assert quoted.strip() == lines[int(number) - 1].strip()


@pytest.mark.usefixtures("every_game_fetched")
@pytest.mark.parametrize("file", KEPT_REPLAYS, ids=lambda file: f"{file.parent.name}/{file.stem}")
def test_a_kept_replay_ends_in_the_same_state_as_it_did_natively(run_python, file):
    content = file.read_bytes()
    package = next(game.package for game in GAMES if game.address == read_replay(content).game)
    ended_in = run_python(f"""
from game.engine.replay import read_replay
from game.engine.run import play_back
from game.{package}.rules import RULEBOOK
play_back(RULEBOOK, read_replay({content})).state_hash()""")
    assert ended_in == read_replay(content).state_hash
