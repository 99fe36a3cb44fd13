"""Whether a stranger with one device, who knows only Back, Start and what is listed, can leave."""

import os
import traceback
from collections import Counter
from functools import partial

from game.engine.devices.touch_pad import BUTTONS_AT
from game.engine.input import Button
from game.engine.pacer import TICKS_PER_SECOND
from game.engine.signals import MOUSE, KeyUp, PadGone, PointerUp, RightClick
from tests.pad_models import DUALSHOCK
from tests.soak.acts import Upset
from tests.soak.hands import CODES, FINGERS, PAD_MODELS, PAD_SLOTS, centre, reading, stroke, tap
from tests.soak.monkey import LEAVING_LABELS

MOST_MOVES = 40
PAUSE_TICKS = TICKS_PER_SECOND // 2
"""After each move: longer than a double click."""
MIDDLE = (480, 270)
OWN_PAD = DUALSHOCK._replace(identity="A pad that nobody has rebound (STANDARD GAMEPAD)")
OWN_SLOT = 3


class Steering:
    """Subclasses `press` a direction, `confirm`, `back` or `start`."""

    def __init__(self, rig):
        self.rig = rig

    def moves(self, state):
        has_focus = any(widget["focused"] for widget in state["widgets"])
        labels = [widget["label"] for widget in state["widgets"]] * has_focus
        chosen = {label: partial(self._choose, label) for label in labels}
        return chosen | {f"<{name}>": partial(self.press, name) for name in ("back", "start")}

    def _choose(self, label):
        """It looks for the widget as a player would, by trying another way when one leads round."""
        tried = Counter()
        for _ in range(MOST_MOVES):
            widgets = self.rig.scene.widgets()
            here = next((widget for widget in widgets if widget.focused), None)
            there = next((widget for widget in widgets if widget.label == label), None)
            if not here or not there:
                return
            if here is there:
                self.press("confirm")
                return
            right, down = there.area.centerx - here.area.centerx, there.area.y - here.area.y
            pulls = {"down": 9 * down, "up": -9 * down, "right": right, "left": -right}
            _, _, way = min((tried[here.label, way], -pull, way) for way, pull in pulls.items())
            tried[here.label, way] += 1
            self.press(way)


class ByKeys(Steering):
    def press(self, name):
        codes = {"confirm": "Enter", "back": "Escape", "start": "Escape"}
        self.rig.hurry(*stroke(codes.get(name, f"Arrow{name.title()}")))


class ByPad(Steering):
    def __init__(self, rig):
        super().__init__(rig)
        if rig.screen != "pad-setup":  # Pulling its pad out would be too easy a way out.
            rig.hurry(*map(PadGone, PAD_SLOTS))
        rig.hurry(reading(OWN_PAD, OWN_SLOT))

    def press(self, name):
        """The prompts on screen tell a player which way round these two are."""
        is_swapped = self.rig.devices._controls.circle_confirms
        confirm, back = ("circle", "cross") if is_swapped else ("cross", "circle")
        button = {"confirm": confirm, "back": back}
        self.rig.hurry(reading(OWN_PAD, OWN_SLOT, button.get(name, name)))
        self.rig.hurry(reading(OWN_PAD, OWN_SLOT))


class ByMouse:
    """Where nothing at all is listed, a press anywhere is its Back."""

    finger = MOUSE

    def __init__(self, rig):
        self.rig = rig

    def moves(self, state):
        places = {widget["label"]: centre(widget) for widget in state["widgets"]}
        places = places or {"<anywhere>": MIDDLE}
        taps = {label: partial(self.tap, at) for label, at in places.items()}
        return taps | self.unlisted_moves()

    def unlisted_moves(self):
        return {"<back>": partial(self.rig.hurry, RightClick(*MIDDLE))}

    def tap(self, at):
        self.rig.hurry(*tap(at, self.finger))


class ByTouch(ByMouse):
    finger = FINGERS[0]

    def unlisted_moves(self):
        is_offered = Button.START in self.rig.scene.touch_buttons
        return {"<start>": partial(self.tap, BUTTONS_AT[Button.START])} if is_offered else {}


STRANGERS = {"keys": ByKeys, "a pad": ByPad, "a mouse": ByMouse, "touch": ByTouch}


def check_ways_out(rig):
    """Each stranger has a copy of the process, so the episode goes on as if none had come."""
    for device in STRANGERS:
        reading_end, writing_end = os.pipe()
        if not (child := os.fork()):
            try:
                walk_out(rig, device)
            except BaseException:
                os.write(writing_end, traceback.format_exc().encode())
            finally:
                os._exit(0)
        os.close(writing_end)
        with os.fdopen(reading_end) as pipe:
            trouble = pipe.read()
        _, status = os.waitpid(child, 0)
        assert (trouble, status) == ("", 0), f"Leaving with {device} alone:\n{trouble or status}"


def walk_out(rig, device):
    _let_go(rig)
    front_page = (rig.circumstances.only_game or "launcher", "title")
    stranger, tried, trail = STRANGERS[device](rig), Counter(), []
    for _ in range(MOST_MOVES):
        state = rig._loop._state()
        if (place := (state["game"], state["screen"])) == front_page:
            return
        moves = stranger.moves(state)
        name = min(moves, key=lambda n: tried[place, n] + _reluctance(n))
        tried[place, name] += 1
        trail.append(f"{state['screen']}: {name}")
        moves[name]()
        for _ in range(PAUSE_TICKS):
            rig.hurry()
    raise AssertionError(f"No way out in {MOST_MOVES} moves: {trail}")


def _reluctance(name):
    """In tries: what sounds like a way out is tried again before anything else is tried at all."""
    likeliest = (*LEAVING_LABELS[:3], "<back>", "<start>", *LEAVING_LABELS[3:], "Levels")
    return likeliest.index(name) / len(likeliest) if name in likeliest else 2


def _let_go(rig):
    """A download that never ends is the page's to report, so here it ends."""
    rig.do([Upset.PACKS_COME, *_pads_at_rest(rig)])
    rig.hurry(*map(KeyUp, CODES), *map(PointerUp, (MOUSE, *FINGERS)))


def _pads_at_rest(rig):
    models = {model.identity: model for model in PAD_MODELS}
    return [reading(models[pad.identity], slot) for slot, pad in rig.devices.pads.by_slot.items()]
