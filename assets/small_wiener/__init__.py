"""The art and sound of Small Wiener."""

from fnmatch import fnmatchcase
from pathlib import Path

from assets.bakery.recipes import Font, Recipe, Recording
from assets.small_wiener import (
    beasts,
    castle,
    cats,
    duchess,
    duck,
    dummy,
    effects,
    folk,
    hero,
    interface,
    machinery,
    postmaster,
    sound,
    story,
    treasure,
    vacuum,
)

FONTS = (Font("display", "Chakra Petch", weight=700), Font("text", "Chakra Petch", weight=500))

DEMO = Recording(Path(__file__).with_name("demo.replay"))

FOR_THE_TITLE = """
    logo title-* six-title-* castle-mote castle-lamp-post castle-pool castle-halo castle-lantern
    button button-small row tab panel switch arrow medal
"""
"""The pictures that the title and its menus cannot do without."""

FIRST_SONGS = ("title", "training")
"""An address can open either screen, which reads its score before it can be made to wait."""

INDEXED = True


def recipes() -> list[Recipe]:
    actors = (hero, dummy, cats, beasts, vacuum, duck, postmaster, duchess)
    parts = (castle, machinery, treasure, *actors, folk, story, effects, interface, sound)
    return [*FONTS, DEMO, *(recipe for part in parts for recipe in part.recipes())]


def comes_late(name: str) -> bool:
    early = (*FOR_THE_TITLE.split(), *FIRST_SONGS, *sound.TITLE_SOUNDS)
    return not any(fnmatchcase(name, pattern) for pattern in early)
