"""Every screen that the code has, found by importing it all."""

import importlib
import inspect
import pkgutil

import game
from game.engine.scene import Scene

NOT_SCREENS = ("game.__main__", "game.host")


def name_of(kind):
    return f"{kind.__module__}.{kind.__name__}"


def every_screen():
    for module in pkgutil.walk_packages(game.__path__, "game."):
        if not module.name.startswith(NOT_SCREENS):
            importlib.import_module(module.name)
    return {name_of(kind) for kind in _descendants(Scene) if _can_be_shown(kind)}


def _descendants(kind):
    for child in kind.__subclasses__():
        yield child
        yield from _descendants(child)


def _can_be_shown(kind):
    """A base may have no abstract method left, but then it has no name for `window.arcade`."""
    is_ours = kind.__module__.startswith("game.")
    return is_ours and not inspect.isabstract(kind) and hasattr(kind, "screen")
