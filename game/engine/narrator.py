"""Tells a screen reader where the player is and what has the focus."""

from collections.abc import Callable, Sequence

from game.engine.scene import Widget


class Narrator:
    """It speaks only of what has changed."""

    def __init__(self, announce: Callable[[str], None]) -> None:
        self._announce = announce
        self._heading = ""
        self._focus = ""

    def follow(self, heading: str, widgets: Sequence[Widget]) -> None:
        spoken = (f"{w.label}: {w.value}" if w.value else w.label for w in widgets if w.focused)
        focus = next(spoken, "")
        if (heading, focus) == (self._heading, self._focus):
            return
        news = [heading if heading != self._heading else "", focus]
        self._heading, self._focus = heading, focus
        self._announce(" ".join(map(_sentence, filter(None, news))))


def _sentence(words: str) -> str:
    return words if words.endswith((".", "!")) else f"{words}."
