"""Each function gives the name and picture of everything of one kind."""

from itertools import groupby

from game.engine.run import Playback
from game.small_wiener.rules import RULEBOOK
from game.tower_defender.content.levels import CAMPAIGN
from tests.gallery.studio import studio
from tests.soak.hands import tap
from tests.soak.shelves import about_to_win, kept_replay
from tests.soak.starts import STARTS
from tests.soak.steps import dropping

SETTLING_TICKS = 70
TOUR = "small-wiener-everything"
TOUR_SPEED = 8
CLEAR_OF_THE_TRAY, TRAY_LEAVES_TICKS = (480, 500), 14
IN_THE_LAST_WAVE_TICKS = 1200
"""Before the end of a kept battle."""


def screens(browser, url):
    for name, start in STARTS.items():
        with studio(browser, url, start.address, start.shelf()) as shoot:
            start.lead(shoot)
            shoot.wait(SETTLING_TICKS, ticks_a_frame=1)
            yield name, shoot.picture()


def rooms(browser, url):
    """And each phase of each boss, as the replay that finds everything passes through."""
    with studio(browser, url) as shoot:
        dropping(f"replays/{TOUR}")(shoot)
        while shoot.state()["replay"]["speed"] < TOUR_SPEED:
            shoot.click("Faster")
        shoot.hurry(*tap(CLEAR_OF_THE_TRAY))
        shoot.wait(TRAY_LEAVES_TICKS)
        for tick, name in _middle_of_each_stay():
            shoot.wait_until(lambda state, tick=tick: state["replay"]["tick"] >= tick, step_ticks=4)
            yield name, shoot.picture()


def maps(browser, url):
    for number, level in enumerate(CAMPAIGN, start=1):
        shelf = about_to_win(number, IN_THE_LAST_WAVE_TICKS)
        with studio(browser, url, f"tower-defender/{level.address}", shelf) as shoot:
            shoot.click("Resume")
            shoot.wait(SETTLING_TICKS)
            yield level.name, shoot.picture()


def _middle_of_each_stay():
    replay = kept_replay(TOUR)
    playback, longest = Playback(RULEBOOK, replay), {}

    def whereabouts(_tick):
        playback.advance()
        state = playback.run.state
        kinds = (enemy.kind for enemy in state.enemies if enemy.kind.is_boss)
        return next((f"{kind.name} to {kind.becomes_at_hp}" for kind in kinds), state.room.name)

    for name, stay in groupby(range(replay.ticks), whereabouts):
        longest[name] = max(longest.get(name, []), list(stay), key=len)
    return sorted((stay[len(stay) // 2], name) for name, stay in longest.items())


SUBJECTS = {"screens": screens, "rooms": rooms, "maps": maps}
