"""The README's animation: a few seconds of each game, played with real keys and clicks."""

from random import Random

from PIL import Image

from game.engine.pacer import TICKS_PER_SECOND
from tests.gallery.studio import studio
from tests.soak.hands import stroke, tap
from tests.soak.shelves import about_to_win, beside
from tests.soak.steps import clicking, recorded_keys

SIZE, QUALITY = (576, 324), 45
TICKS_A_FRAME = 5
CLIP_TICKS = 4 * TICKS_PER_SECOND

KEYS_BEFORE_THE_DIVE = 62
KEY_GAPS_TICKS = (7, 14)
DUEL_FROM_TICK = 620
LEVEL, BATTLE_TICKS_LEFT = 3, 1500
TOWER = "Lazer"


def save_trailer(browser, url, file):
    first, *rest = (
        frame for clip in (_swim, _duel, _battle) for frame in _filmed(clip(browser, url))
    )
    milliseconds = round(1000 * TICKS_A_FRAME / TICKS_PER_SECOND)
    first.save(file, append_images=rest, duration=milliseconds, quality=QUALITY, method=6)


def _filmed(clip):
    """A clip gives its studio after each tick."""
    for tick, shoot in enumerate(clip):
        if tick % TICKS_A_FRAME == 0:
            yield shoot.picture().resize(SIZE, Image.Resampling.LANCZOS)


def _swim(browser, url):
    fingers, next_key_tick = Random(4), 0
    with studio(browser, url, "man-over-board") as shoot:
        shoot.click("Records")
        shoot.wait(TICKS_PER_SECOND)
        shoot.click("Badges")  # It waits for the whole pack, so that the swim need not.
        shoot.hurry(*stroke("Escape"))
        shoot.click("1 Player")

        def type_a_key():
            wanted = shoot.latest["row"][shoot.latest["pointer"]]
            shoot.send(*stroke("Space" if wanted == " " else f"Key{wanted.upper()}"))

        for _ in range(KEYS_BEFORE_THE_DIVE):
            type_a_key()
            shoot.wait(KEY_GAPS_TICKS[-1])
        shoot.wait_until(lambda state: state["depth"] > 0.5, step_ticks=4)
        for tick in range(CLIP_TICKS):
            if tick >= next_key_tick and (next_key_tick or shoot.latest["depth"] > 0.97):
                type_a_key()
                next_key_tick = tick + fingers.randint(*KEY_GAPS_TICKS)
            shoot.hurry()
            yield shoot


def _duel(browser, url):
    with studio(browser, url, "small-wiener", beside("duck")) as shoot:
        shoot.click("Adventure")
        shoot.wait(TICKS_PER_SECOND)
        clicking("Slot 1")(shoot)
        for tick, keys in enumerate(recorded_keys("unhit-duck")[: DUEL_FROM_TICK + CLIP_TICKS]):
            shoot.hurry(*keys)
            if tick >= DUEL_FROM_TICK:
                yield shoot


def _battle(browser, url):
    shelf = about_to_win(LEVEL, BATTLE_TICKS_LEFT)
    with studio(browser, url, f"tower-defender/level-{LEVEL}", shelf) as shoot:
        shoot.click("Resume")
        shoot.wait(TICKS_PER_SECOND * 2)
        for tick in range(CLIP_TICKS):
            if tick == CLIP_TICKS // 2:
                tower = next(each for each in shoot.latest["towers"] if each["kind"] == TOWER)
                shoot.send(*tap((tower["x"], tower["y"])))
            shoot.hurry()
            yield shoot
