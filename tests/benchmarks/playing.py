"""Ways about the arcade, and stints of each game by real keys and clicks.

A stint starts anywhere, and yields the state a few times a second for as long as it is asked.
"""

import json
import time
from itertools import cycle

from game.arcade.catalogue import MAN_OVER_BOARD, SMALL_WIENER, TOWER_DEFENDER
from game.small_wiener.content.stats import EXP_FOR_LEVEL
from game.small_wiener.saves.journey import Journey
from game.small_wiener.saves.slots import SLOTS
from tests.benchmarks.bench import require

KEY_MILLISECONDS = 100
"""120 words a minute."""
GLANCE_MILLISECONDS = 250
FIGHTING_KEYS = ("xxx", "xqx", "xzx", "vxc")
IN_THE_HALL = Journey("hall", visited=frozenset({"hall"}), exp=EXP_FOR_LEVEL[1])
GLANCES_BETWEEN_WAVES = 12

# Both in one task, so that the answer is of the first tick at the new address.
GO_TO = """(fragment) => new Promise((answer) => {
  if (location.hash.slice(1) === fragment) history.replaceState(null, "", "#elsewhere");
  addEventListener("hashchange", () => answer(arcade.state()), { once: true });
  location.hash = fragment;
})"""


def go_to(player, fragment):
    """As by the address bar, with no new page."""
    state = player.page.evaluate(GO_TO, fragment)
    if state["screen"] == "loading":
        return player.wait_until(lambda state: state["screen"] != "loading")
    return state


def wait_for_packs(player, game):
    for pack in (game.package, game.late_pack):
        player.wait_until(
            lambda _, pack=pack: (
                player.page.evaluate("(p) => arcadeBridge.fetch_pack(p)", pack) == 1
            )
        )


def wait_for_offline_copy(player):
    """The page itself is kept last."""
    is_kept = "caches.match(new URL('index.html', location.href)).then(Boolean)"
    player.wait_until(lambda _: player.page.evaluate(is_kept))


def start_sound(player):
    """A browser wants a gesture first. This key does nothing in a menu."""
    player.press("KeyP")


def saving_in_the_hall():
    """A script that fills Small Wiener's first slot."""
    key, text = f"three-credits/{SLOTS[0].name}", json.dumps(SLOTS[0].wrapped(IN_THE_HALL))
    return f"location.host && (localStorage[{json.dumps(key)}] ??= {json.dumps(text)});"


def states_over(stint, seconds):
    """The clock starts once the stint is in play."""
    states = [next(stint)]
    until = time.monotonic() + seconds
    while time.monotonic() < until:
        states.append(next(stint))
    stint.close()
    return states


def watching(player):
    while True:
        yield player.state()
        player.page.wait_for_timeout(GLANCE_MILLISECONDS)


def watching_demo(player, game):
    go_to(player, f"{game.address}/demo")
    for state in watching(player):
        require((state["game"], state["screen"]) == (game.address, "play"), "the demo had stopped")
        yield state


def typing(player):
    while True:
        go_to(player, MAN_OVER_BOARD.address)
        player.choose("1 Player")
        state = player.wait_for_screen("play")
        while state["screen"] == "play":
            yield state
            keys = state["row"][state["pointer"] :][:3]
            player.page.keyboard.type(keys, delay=KEY_MILLISECONDS)
            state = player.state()


def sparring(player):
    go_to(player, f"{SMALL_WIENER.address}/training")
    player.page.keyboard.down("ArrowRight")
    try:
        for keys in cycle(FIGHTING_KEYS):
            yield player.state()
            player.page.keyboard.type(keys, delay=KEY_MILLISECONDS)
    finally:
        player.page.keyboard.up("ArrowRight")


def walking(player):
    """To and fro between the Great Hall and the lodge. It needs `saving_in_the_hall`."""
    go_to(player, SMALL_WIENER.address)
    player.choose("Adventure")
    player.choose("Slot 1")
    player.wait_for_screen("play")
    for key, room in cycle((("ArrowLeft", "lodge"), ("ArrowRight", "hall"))):
        player.page.keyboard.down(key)
        try:
            for state in watching(player):
                yield state
                if state.get("room") == room:
                    break
        finally:
            player.page.keyboard.up(key)


def defending(player):
    """Level 1, at its usual speed: builds what it can afford, and calls each wave early."""
    while True:
        state = go_to(player, f"{TOWER_DEFENDER.address}/level-1")
        if state["screen"] == "paused":
            state = player.press("Escape")
        require(state["screen"] == "play", f"level 1 opened at {state['screen']}")
        if state["speed"] == 0:
            player.press("m")
        for glance, state in enumerate(watching(player)):
            if state["screen"] != "play":
                break
            yield state
            if glance % GLANCES_BETWEEN_WAVES == 1:
                _build(player, state["sites"][len(state["sites"]) // 2])
                player.press("c")


def _build(player, site):
    player.press("1")
    player.page.mouse.click(site["x"], site["y"])
    if player.state().get("placing"):
        player.press("Escape")
