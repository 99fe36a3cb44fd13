"""The steps of a route to a start. Each gives a function of the rig."""

from itertools import pairwise

from game.engine.signals import FileGiven, KeyDown, KeyUp
from game.small_wiener.rules import RULEBOOK
from game.small_wiener.rules.command import Command
from tests.small_wiener.hands import KEYS
from tests.soak import shelves
from tests.soak.clutter import TESTS
from tests.soak.hands import centre, stroke, tap

PATIENCE_TICKS = 20_000


def giving(*signals):
    return lambda rig: rig.hurry(*signals)


def going_to(fragment):
    return lambda rig: rig.navigate(fragment)


def dropping(replay):
    return lambda rig: rig.hurry(FileGiven("a.replay", (TESTS / f"{replay}.replay").read_bytes()))


def until(screen, *, pressing="", holding=""):
    def wait(rig):
        rig.hurry(*[KeyDown(holding)] * bool(holding))
        for tick in range(PATIENCE_TICKS):
            if rig.screen == screen:
                return rig.hurry(*[KeyUp(holding)] * bool(holding))
            rig.hurry(*stroke(pressing) * bool(pressing and tick % 10 == 0))
        raise AssertionError(f"The way to this start never came to “{screen}”.")

    return wait


def walking_right(ticks):
    def walk(rig):
        rig.send(KeyDown("ArrowRight"))
        for _ in range(ticks):
            rig.hurry()
        rig.hurry(KeyUp("ArrowRight"))

    return walk


def recorded_keys(name):
    """For each tick of one of Small Wiener's recordings, the keys that go up and down."""
    written = shelves.kept_replay(f"small-wiener-{name}").commands
    commands = [RULEBOOK.decode(letters) for ticks, letters in written for _ in range(ticks)]
    return [
        [
            *(KeyUp(KEYS[button]) for button in before.held - (now.held - now.pressed)),
            *(KeyDown(KEYS[button]) for button in sorted(now.pressed)),
        ]
        for before, now in pairwise([Command(), *commands])
    ]


def playing(name, but_for_ticks=0):
    def play(rig):
        ticks = recorded_keys(name)
        for keys in ticks[: len(ticks) - but_for_ticks]:
            rig.hurry(*keys)
        rig.hurry(*map(KeyUp, KEYS.values()))

    return play


def clicking(label):
    """With no tick after it, so that a recording can begin on its first."""
    return lambda rig: rig.hurry(*tap(centre(rig.widget(label))))
