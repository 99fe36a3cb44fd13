"""The toy band, its songs, and the noises of tin toys.

Effects are baked at the levels that the game plays them. Pitched ones share the songs' key, C.
"""

from assets.bakery.recipes import Recipe
from assets.tower_defender.sound import band, handling, jingles, meadow, peeps, title, towers

TITLE_SOUNDS = {note.sound for note in title.song().notes} | set(handling.MENU_SOUNDS)
"""All that the title screen plays. The other sounds can come late."""


def recipes() -> list[Recipe]:
    return [
        *(sound for part in (band, towers, peeps, handling, jingles) for sound in part.sounds()),
        title.song(),
        *meadow.songs(),
    ]
