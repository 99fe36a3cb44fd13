"""The art and sound of Man Over Board."""

from fnmatch import fnmatchcase
from pathlib import Path

from assets.bakery.recipes import Font, Recipe, Recording
from assets.man_over_board import effects, interface, sea, sound, swimmer

FONTS = (
    Font("display", "Lilita One"),
    Font("letters", "IBM Plex Mono", weight=600),
    Font("letters-thin", "IBM Plex Mono", weight=400),
)

DEMO = Recording(Path(__file__).with_name("demo.replay"))

LATE = """
    sea-night-* sea-storm-* rival-* ghost-* attack-wave* wave-* divider confetti pearl* porthole
    swimmer-uneasy swimmer-frantic swimmer-flail swimmer-cheer swimmer-drown swimmer-limp
    swimmer-settle swimmer-demise soul big-bubble sand-puff rosette badge-*
    bass bongo kick ocarina pan-* shaker squeezebox ukulele glass haze growl horn-* spray
    tom tremolo win round-won record count go clam-* heartbeat gasp drown thunder nightfall
    game-over thud streak streak-lost flounder
"""
"""What neither the menus nor the first two seconds of a run for one need."""


def recipes() -> list[Recipe]:
    parts = (sea, swimmer, effects, interface, sound)
    return [*FONTS, DEMO, *(recipe for part in parts for recipe in part.recipes())]


def comes_late(name: str) -> bool:
    return any(fnmatchcase(name, pattern) for pattern in LATE.split())
