"""Playing and looking at the headless arcade."""

import pygame


def sink(arcade):
    while (state := arcade.state())["screen"] == "play":
        pass
    return state


def swim(arcade, keys, every_ticks=12):
    """Types right keys, and gives the state after the last."""
    for _ in range(keys):
        arcade.run_frames(every_ticks - 2)
        state = arcade.state()
        state = arcade.type(state["row"][state["pointer"]])
    return state


def finish(arcade, keys):
    """Swims so far, drowns, and waits until the results take keys."""
    swim(arcade, keys)
    sink(arcade)
    arcade.run_frames(60)
    return arcade.state()


def go(arcade, *path):
    """Waits between clicks, or the second would be taken for half of a double click."""
    for label in path:
        arcade.run_frames(25)
        state = arcade.click(label)
    return state


def labels(state):
    return [widget["label"] for widget in state["widgets"]]


def has_colour(arcade, colour, area, share=0.25):
    found = pygame.mask.from_threshold(arcade.canvas.subsurface(area), colour, (6, 6, 6))
    return found.count() > share * area.width * area.height
