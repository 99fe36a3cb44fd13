"""Moves a menu's focus by looking at the screen, as a player does."""


def focused(state):
    return next((widget["label"] for widget in state["widgets"] if widget["focused"]), None)


def steer(state, label, press):
    """`press` takes up, down, left or right, and gives the state after it."""
    for _ in range(2 * len(state["widgets"])):
        if focused(state) == label:
            return state
        here = next(widget for widget in state["widgets"] if widget["focused"])
        there = next(widget for widget in state["widgets"] if widget["label"] == label)
        if there["y"] >= here["y"] + here["h"]:
            state = press("down")
        elif there["y"] + there["h"] <= here["y"]:
            state = press("up")
        else:
            state = press("right" if there["x"] > here["x"] else "left")
    raise AssertionError(f"The focus never reached {label}: {state}")


class AtTheKeys:
    """Subclasses give the screen's `state`, and `press` a key and give the state after that."""

    def widget(self, label):
        return next(w for w in self.state()["widgets"] if w["label"] == label)

    def value_of(self, label):
        return self.widget(label)["value"]

    def steer_to(self, label):
        return steer(self.state(), label, lambda way: self.press(f"Arrow{way.title()}"))

    def choose(self, label):
        self.steer_to(label)
        return self.press("Enter")


class PadInHand:
    """A pad of some `PadModel`. Subclasses `set` its state, and give the screen's after that."""

    def __init__(self, model, slot):
        self.model = model
        self.slot = slot

    def hold(self, *names):
        return self.set(*self.model.reading(*names))

    def plug_in(self):
        return self.hold()

    def press(self, *names):
        for name in names:
            self.hold(name)
            state = self.hold()
        return state

    def choose(self, label):
        steer(self.plug_in(), label, self.press)
        return self.press("cross")

    def answer_the_set_up_screen(self):
        state = self.plug_in()
        while state["screen"] == "pad-setup":
            state = self.press(state["asking"] if state["asking"] in self.model.names else "cross")
        return state
