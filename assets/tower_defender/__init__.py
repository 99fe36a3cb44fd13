"""The art and sound of Tower Defender."""

from fnmatch import fnmatchcase
from pathlib import Path

from assets.bakery.recipes import Font, Recipe, Recording
from assets.tower_defender import fire, interface, peeps, sound, tabletops, title, towers

FONTS = (Font("display", "Lilita One"), Font("text", "Atkinson Hyperlegible", weight=700))

DEMO = Recording(Path(__file__).with_name("demo.replay"))

FOR_THE_TITLE = ("logo", "title-*", "key-*", "star-*")
"""The pictures that the title cannot do without."""

FIRST_SONGS = ("title", "meadow-calm", "meadow-march")
"""An address can open a screen that reads one of these before it can be made to wait."""

INDEXED = True


def recipes() -> list[Recipe]:
    parts = (tabletops, towers, peeps, fire, interface, title, sound)
    return [*FONTS, DEMO, *(recipe for part in parts for recipe in part.recipes())]


def comes_late(name: str) -> bool:
    early = (*FOR_THE_TITLE, *FIRST_SONGS, *sound.TITLE_SOUNDS)
    return not any(fnmatchcase(name, pattern) for pattern in early)
