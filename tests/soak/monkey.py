"""Decides what happens next, from its dice and from what `window.arcade.state()` says."""

from collections import Counter

from game.engine.geometry import PICTURE_HEIGHT, PICTURE_WIDTH
from game.engine.input import DIRECTIONS, Button
from game.engine.pacer import TICKS_PER_SECOND
from game.engine.signals import Window
from tests.soak import clutter, shelves
from tests.soak.acts import GoTo, OtherTabSaves, Upset, Wait
from tests.soak.hands import Fingers, Keys, Mouse, Pads, centre, tap

LEAVING_LABELS = ("Quit", "Arcade", "Title", "Back", "Cancel", "Pause", "Menu")
ACTIONS = [button for button in Button if button not in {*DIRECTIONS, Button.START, Button.SELECT}]
GESTURES_IN_A_MOOD = (4, 40)
BORED_AFTER_GESTURES = 15
LONG_HOLD_TICKS = 6 * TICKS_PER_SECOND
"""Enough to set a pad up afresh."""
LONG_IDLE_TICKS = 32 * TICKS_PER_SECOND
"""Enough for a title to begin its demo."""


class Monkey:
    """Noise alone never gets deep, so it also explores menus and plays, more or less by mood."""

    def __init__(self, dice):
        self._dice = dice
        self._keys, self._mouse = Keys(dice), Mouse(dice)
        self._fingers, self._pads = Fingers(dice), Pads(dice)
        self._devices = [self._keys, self._mouse, self._fingers, self._pads]
        self._chosen = Counter()
        self._state, self._gestures_here = {}, 0
        self._change_mood()

    def gesture(self, state):
        is_new = state["screen"] != self._state.get("screen")
        self._state, self._gestures_here = state, 1 if is_new else self._gestures_here + 1
        self._gestures_left -= 1
        if not self._gestures_left:
            self._change_mood()
        is_playing = state["screen"] == "play"
        urges = {
            self._play: 12 if is_playing else 0.5,
            self._explore: 0.5 if is_playing else 10,
            self._fidget: self._restlessness,
            self._flail: self._restlessness / 4,
            self._upset: self._restlessness / 8,
            self._idle: 0.4,
        }
        return self._dice.choices(list(urges), list(urges.values()))[0]()

    def _change_mood(self):
        self._gestures_left = self._dice.randint(*GESTURES_IN_A_MOOD)
        self._device = self._dice.choice(self._devices)
        self._restlessness = self._dice.choice([0.5, 2, 6, 40])

    def _fidget(self):
        return self._device.fidget(self._somewhere)

    def _flail(self):
        """Several devices in one tick, where a screen can change under the second."""
        doings = [lambda d=device: d.fidget(self._somewhere) for device in self._devices]
        several = self._dice.choices([*doings, self._explore, self._upset], k=3)
        return [act for doing in several for act in doing() if not isinstance(act, Wait)]

    def _idle(self):
        dice = self._dice
        if dice.random() < 0.02:
            return dice.choice(
                [[Wait(LONG_IDLE_TICKS)], self._pads.hold([Button.SQUARE], LONG_HOLD_TICKS)]
            )
        return [Wait(dice.randint(10, 90))]

    def _explore(self):
        """It likes what it has not tried, and the way out more as time goes on."""
        dice, state = self._dice, self._state
        if state["screen"] == "pad-setup" and dice.random() < 0.9:
            return self._pads.hold([state["asking"]], 1)
        if state["screen"] == "loading" and dice.random() < 0.1:
            return [Upset.PACKS_COME]
        if self._device in {self._keys, self._pads} and dice.random() < 0.7:
            return self._device.hold([dice.choice([*DIRECTIONS, Button.CROSS, Button.CROSS])], 1)
        if not (widgets := state["widgets"]):
            return [*self._fidget(), Wait(10)]
        names = [(state["game"], state["screen"], widget["label"]) for widget in widgets]
        boredom = 1 / BORED_AFTER_GESTURES
        if state["screen"] != "play":
            boredom *= self._gestures_here
        appeal = [boredom if n[-1] in LEAVING_LABELS else 1 / (1 + self._chosen[n]) for n in names]
        (index,) = dice.choices(range(len(widgets)), appeal)
        self._chosen[names[index]] += 1
        return self._point_at(centre(widgets[index]))

    def _play(self):
        dice, state = self._dice, self._state
        if "row" in state and self._device is not self._pads:
            swimmer = state.get("rival", state) if dice.random() < 0.4 else state
            return self._keys.type(swimmer["row"][swimmer["pointer"] :][: dice.randint(1, 3)])
        if "shapes" in state:
            return self._pads.hold(state["shapes"][state["pointer"] :][:1], 1)
        if "sites" in state and self._device in {self._mouse, self._fingers}:
            if dice.random() < 0.3:
                return self._mouse.drag(self._somewhere(), self._somewhere())
            return [*self._explore(), Wait(), *self._point_at(self._somewhere())]
        way = dice.choice([*DIRECTIONS, Button.LEFT, Button.RIGHT, Button.RIGHT])
        buttons = [way, *dice.sample([*ACTIONS, Button.CROSS, Button.SQUARE], dice.randint(0, 2))]
        hand = self._keys if self._device is self._mouse else self._device
        return hand.hold(list(dict.fromkeys(buttons)), dice.choice([1, 6, 12, 40]))

    def _upset(self):
        dice = self._dice
        upsets = [
            lambda: GoTo(dice.choice(clutter.ADDRESSES)),
            lambda: clutter.any_file(dice),
            lambda: clutter.any_file(dice),
            lambda: OtherTabSaves(*dice.choice(sorted(shelves.mid_campaign().items()))),
            lambda: Window.LOST_FOCUS,
            *[lambda: dice.choice(list(Upset))] * 5,
        ]
        return [dice.choice(upsets)()]

    def _point_at(self, at):
        return self._fingers.tap(at) if self._device is self._fingers else tap(at)

    def _somewhere(self):
        dice, state = self._dice, self._state
        anywhere = dice.uniform(-20, PICTURE_WIDTH + 20), dice.uniform(-20, PICTURE_HEIGHT + 20)
        places = [
            [centre(widget) for widget in state["widgets"]],
            *([(it["x"], it["y"]) for it in state.get(key, ())] for key in ("towers", "sites")),
            [anywhere],
        ]
        return dice.choice(dice.choice([each for each in places if each]))
