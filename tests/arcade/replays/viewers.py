import json
from pathlib import Path

from game.engine.replay import read_replay
from game.engine.signals import FileGiven, Pointer, PointerUp
from tests.headless import Headless

TESTS = Path(__file__).parents[2]
MATCH, DUCK, PARRY, LEVEL_1 = (
    TESTS / "replays" / f"{name}.replay"
    for name in (
        "man-over-board-format-2-match",
        "small-wiener-unhit-duck",
        "small-wiener-parry",
        "tower-defender-level-1",
    )
)
FEWEST_FRAMES = {"refresh_rate": 10}


def altered(file, **changes):
    return json.dumps({**json.loads(file.read_text()), **changes}).encode()


def drop(arcade, content, name="mine.replay"):
    arcade.send(FileGiven(name, content.read_bytes() if isinstance(content, Path) else content))
    return arcade.state()


def watching(content, **how):
    arcade = Headless(**how)
    drop(arcade, content)
    return arcade


def wind_to(arcade, share):
    bar = arcade.widget("Position")
    arcade.send(Pointer(bar["x"] + share * (bar["w"] - 1), bar["y"] + 9, pressed=True), PointerUp())
    return until(arcade, lambda state: not state["replay"]["winding"])


def until(arcade, holds, most_frames=3000):
    for _ in range(most_frames):
        if holds(state := arcade.state()):
            return state
    raise AssertionError(f"It never happened: {state}")


def run_on_screen(arcade):
    return read_replay(arcade.ask("replay").encode())


def labels(state):
    return [widget["label"] for widget in state["widgets"]]
