"""The castle's theme in two arrangements, the band that plays it, and the sound effects.

Effects are baked at the levels that the game plays them. Pitched ones share the theme's key,
D minor.
"""

from assets.bakery.recipes import Recipe
from assets.small_wiener.sound import (
    blows,
    defence,
    fittings,
    foes,
    instruments,
    jingles,
    movement,
    shots,
    swings,
    tells,
    title,
    training,
)

TITLE_SOUNDS = {note.sound for note in title.song().notes} | set(jingles.MENU_SOUNDS)
"""All that the title screen plays. The other sounds can come late."""


def recipes() -> list[Recipe]:
    parts = (instruments, swings, tells, foes, blows, defence, shots, movement, fittings, jingles)
    return [*(sound for part in parts for sound in part.sounds()), title.song(), training.song()]
