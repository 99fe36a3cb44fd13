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
