"""The art and sound of Small Wiener."""

from fnmatch import fnmatchcase

from assets.bakery.recipes import Font, Recipe
from assets.small_wiener import castle, dummy, effects, hero, interface, sound

FONTS = (Font("display", "Chakra Petch", weight=700), Font("text", "Chakra Petch", weight=500))

FOR_THE_TITLE = """
    logo title-* castle-mote castle-lamp-post castle-pool castle-halo castle-lantern
    button button-small row tab panel switch arrow medal
"""
"""The pictures that the title and its menus cannot do without."""

INDEXED = True


def recipes() -> list[Recipe]:
    parts = (castle, hero, dummy, effects, interface, sound)
    return [*FONTS, *(recipe for part in parts for recipe in part.recipes())]


def comes_late(name: str) -> bool:
    early = (*FOR_THE_TITLE.split(), *sound.TITLE_SOUNDS)
    return not any(fnmatchcase(name, pattern) for pattern in early)
