"""The toy band, its songs, and the noises of tin toys.

Effects are baked at the levels that the game plays them. Pitched ones are in C, and every song is
in a key that has C and G in it.
"""

from assets.bakery.recipes import Recipe
from assets.tower_defender.sound import (
    band,
    campaign,
    ending,
    guests,
    handling,
    jingles,
    meadow,
    peeps,
    shore,
    title,
    towers,
    winter,
)

TITLE_SOUNDS = {note.sound for note in title.song().notes} | set(handling.MENU_SOUNDS)
"""All that the title screen plays. The other sounds can come late."""


def recipes() -> list[Recipe]:
    parts = (band, guests, towers, peeps, handling, jingles, campaign)
    return [
        *(sound for part in parts for sound in part.sounds()),
        title.song(),
        *(song for table in (meadow, shore, winter) for song in table.songs()),
        ending.song(),
    ]
