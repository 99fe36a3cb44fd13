"""The same monkey on the real page. Its dice are seeded, but a browser's timing is its own."""

import random

from game.engine.geometry import PICTURE_HEIGHT, PICTURE_WIDTH
from game.engine.stage import DOUBLE_CLICK_TICKS
from tests.browser.player import Player
from tests.soak import audit
from tests.soak.browser_rig import BrowserRig, stocking
from tests.soak.monkey import Monkey
from tests.soak.report import Report
from tests.soak.starts import STARTS

WINDOW = {"viewport": {"width": PICTURE_WIDTH, "height": PICTURE_HEIGHT}, "has_touch": True}
EPISODE_TICKS = 900
BY_CLICKS_ALONE = [
    name for name, start in STARTS.items() if not start.late and not any(map(callable, start.route))
]


def run_episode(browser, url, seed, number, ticks):
    dice, report = random.Random(f"{seed}/{number}"), Report(episodes=1)
    name = dice.choice(BY_CLICKS_ALONE)
    try:
        visit(browser, url, STARTS[name], dice, ticks, report)
    except Exception:
        again = f"--browser --seed {seed} --episode {number} --episode-ticks {ticks}"
        report.fail(f"Seed {seed}, episode {number}, from {name}", again)
    return report


def visit(browser, url, start, dice, ticks, report):
    with browser.new_context(**WINDOW) as context:
        player = Player(context.new_page())
        rig, monkey = BrowserRig(player), Monkey(dice)
        player.page.add_init_script(stocking(start.shelf()))
        player.open(f"{url}?seed={dice.getrandbits(32)}#{start.address}")
        for label in start.route:
            click_once_listed(player, label)
        state = player.wait_until(lambda state: state["screen"] != "loading")
        first_tick = state["tick"]
        while report.ticks < ticks:
            report.screens.add(f"{state['game']}: {state['screen']}")
            rig.do(monkey.gesture(state))
            state = player.state()
            assert state["screen"] != "error", player.frame.inner_text("#error")
            assert not player.problems, player.problems
            report.ticks = state["tick"] - first_tick
        audit.check_saves(rig.saves())
        if replay := player.page.evaluate("arcade.replay()"):
            audit.check_replay(replay)
            report.replays += 1


def click_once_listed(player, label):
    player.wait_until(lambda state: any(widget["label"] == label for widget in state["widgets"]))
    player.click(label)
    player.wait_ticks(DOUBLE_CLICK_TICKS)
