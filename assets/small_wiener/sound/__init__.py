"""The castle's songs, the band that plays them, and the sound effects.

Effects are baked at the levels that the game plays them. Pitched ones share the theme's key,
D minor.
"""

from assets.bakery.recipes import Recipe
from assets.small_wiener.sound import (
    blows,
    defence,
    downfalls,
    fittings,
    foes,
    great_clock,
    guests,
    instruments,
    jingles,
    latches,
    machines,
    movement,
    rewards,
    shots,
    swings,
    tells,
    voices,
)
from assets.small_wiener.sound.songs import (
    baths,
    castle,
    duchess,
    duck,
    ending,
    kitchen,
    postmaster,
    rookery,
    title,
    training,
    vacuum,
)

TITLE_SOUNDS = {note.sound for note in title.song().notes} | set(jingles.MENU_SOUNDS)
"""All that the title screen plays. The other sounds can come late."""


def recipes() -> list[Recipe]:
    band = (instruments, guests, great_clock)
    fighting = (swings, tells, latches, foes, blows, defence, shots, downfalls, voices)
    exploring = (movement, fittings, machines, rewards, jingles)
    areas = (castle, kitchen, baths, rookery)
    bosses = (vacuum, duck, postmaster, duchess)
    return [
        *(sound for part in (*band, *fighting, *exploring) for sound in part.sounds()),
        *(score.song() for score in (title, training, *areas, *bosses, ending)),
    ]
