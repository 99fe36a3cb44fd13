"""Four players. Each has one device, and goes by what is on the screen."""

from dataclasses import replace

from game.engine.input import Input
from game.engine.signals import MOUSE, Pointer, PointerUp, RightClick
from game.engine.stage import DOUBLE_CLICK_TICKS
from game.tower_defender.content.layout import BOARD_BOTTOM, BOARD_TOP
from game.tower_defender.content.levels import LEVELS
from game.tower_defender.content.towers import TOWERS
from tests.headless import Headless, HeadlessPad
from tests.pad_models import raw
from tests.steering import focused, steer

GAME = "tower-defender"


def centre(widget):
    return widget["x"] + widget["w"] / 2, widget["y"] + widget["h"] / 2


def place(thing):
    return thing["x"], thing["y"]


def labels(state):
    return [widget["label"] for widget in state["widgets"]]


def shop(player):
    return {label for label in labels(player.state()) if label in TOWERS}


def built(state):
    return [(tower["kind"], place(tower)) for tower in state["towers"]]


def scene_of(arcade):
    return arcade._loop._stage.scene


def table_of(arcade):
    return scene_of(arcade)._table


def cabinet_of(arcade):
    scene = scene_of(arcade)
    return getattr(scene, "routes", None) or scene._routes


def props_of(arcade):
    return cabinet_of(arcade).props


def alter_level(monkeypatch, address, **changes):
    monkeypatch.setitem(LEVELS, address, replace(LEVELS[address], **changes))


def run_until(arcade, holds, most_frames=2000):
    for _ in range(most_frames):
        if holds(state := arcade.state()):
            return state
    raise AssertionError(f"It never happened: {state}")


def play_out(arcade, most_ticks=20_000):
    """To the results, with nothing drawn on the way."""
    for _ in range(most_ticks):
        if scene_of(arcade).screen == "results":
            return arcade.state()
        pass_ticks(arcade, 1)
    raise AssertionError(f"The battle never ended: {arcade.state()}")


def pass_ticks(arcade, count):
    """With no input, and nothing drawn."""
    for _ in range(count):
        arcade._loop._advance(Input())


class Player:
    def __init__(self, door="sandbox", **options):
        self.arcade = Headless(f"{GAME}/{door}", **options)
        self.state = self.arcade.state
        opening = self.state()
        self.site = place(opening["cursor"]) if "cursor" in opening else None

    def price_on(self, label):
        return int(self.arcade.value_of(label))

    def build(self, kind, at=None):
        self.use(kind)
        return self.choose_at(at or self.site or place(self.state()["sites"][0]))

    def go(self, *through):
        """Through menus, slowly enough that no two clicks are taken for a double one."""
        for label in through:
            pass_ticks(self.arcade, DOUBLE_CLICK_TICKS * isinstance(self, Mouse))
            state = self.use(label)
        return state


class Mouse(Player):
    finger = MOUSE

    def down(self, at):
        return Pointer(*at, pressed=True, finger=self.finger)

    def move(self, at):
        return Pointer(*at, finger=self.finger)

    def up(self):
        return PointerUp(self.finger)

    def do(self, *signals):
        self.arcade.send(*signals)
        return self.state()

    def middle_of(self, label):
        return centre(self.arcade.widget(label))

    def choose_at(self, at):
        return self.do(self.down(at), self.up())

    def use(self, label):
        return self.choose_at(self.middle_of(label))

    def look_at(self, label):
        return self.do(self.move(self.middle_of(label)))

    def back(self):
        return self.do(RightClick(*self.site or (1, 1)))


class Touch(Mouse):
    finger = 0

    def __init__(self, door="sandbox", **options):
        super().__init__(door, touch_screen_first=True, **options)

    def choose_at(self, at):
        """As in a browser, where a lifted finger also leaves the picture."""
        return self.do(self.down(at), self.up(), Pointer(-1, -1, finger=-2))

    def look_at(self, label):
        return self.use(label)

    def back(self):
        return self.use("Cancel")


class Keys(Player):
    def press(self, name):
        codes = {"cross": "Enter", "circle": "Escape"}
        return self.arcade.press(codes.get(name, f"Arrow{name.title()}"))

    def back(self):
        return self.press("circle")

    def walk_to(self, at):
        state = self.back() if focused(self.state()) else self.state()
        for _ in range(40):
            x, y = place(state["cursor"])
            if (x, y) == at:
                return state
            across = "right" if at[0] > x else "left"
            state = self.press(across if at[0] != x else "down" if at[1] > y else "up")
        raise AssertionError(f"The cursor never reached {at}")

    def choose_at(self, at):
        self.walk_to(at)
        return self.press("cross")

    def look_at(self, label):
        state = self.state()
        if state["screen"] == "play":
            way = self._way_to(label)
            if focused(state) and self._way_to(focused(state)) != way:
                state = self.back()
            for _ in range(24):
                state = state if focused(state) else self.press(way)
        return steer(state, label, self.press)

    def use(self, label):
        self.look_at(label)
        return self.press("cross")

    def _way_to(self, label):
        y = self.arcade.widget(label)["y"]
        return "up" if y < BOARD_TOP else "down" if y >= BOARD_BOTTOM else "right"


class Pad(Keys):
    """It has no L2 or R2."""

    def __init__(self, door="sandbox", **options):
        super().__init__(door, **options)
        self.pad = HeadlessPad(self.arcade, raw("snes")[0])
        self.pad.plug_in()

    def press(self, name):
        return self.pad.press(name)
