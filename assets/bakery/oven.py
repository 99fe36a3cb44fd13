"""Bakes a list of recipes into one folder."""

import shutil
from collections import Counter
from collections.abc import Callable, Sequence
from pathlib import Path

import fontpkg

from assets.bakery.audio import write_song, write_sound
from assets.bakery.pictures import LATE_PIXELS, write_pictures
from assets.bakery.recipes import (
    Backdrop,
    Font,
    PagePicture,
    Recipe,
    Recording,
    Song,
    Sound,
    Sprite,
)
from assets.bakery.store import LATE_FILES


def nothing(_name: str) -> bool:
    return False


def bake(
    recipes: Sequence[Recipe],
    folder: Path,
    cache: Path,
    comes_late: Callable[[str], bool] = nothing,
    *,
    indexed: bool = False,
) -> None:
    """`comes_late` picks, by name, the pictures, sounds and songs that a title can do without.

    `indexed` cuts each sprite and backdrop down to 256 colours.
    """
    _check_names(recipes)
    folder.mkdir(parents=True, exist_ok=True)
    pictures = [each for each in recipes if isinstance(each, Sprite | Backdrop | PagePicture)]
    write_pictures(pictures, folder, cache, comes_late, indexed=indexed)
    late = [
        recipe.name + (".ogg" if isinstance(recipe, Sound) else ".song.json")
        for recipe in recipes
        if isinstance(recipe, Sound | Song) and comes_late(recipe.name)
    ]
    late += [recipe.name for recipe in recipes if isinstance(recipe, Recording)]
    (folder / LATE_FILES).write_text("\n".join([LATE_PIXELS, *late]), encoding="utf-8")
    for recipe in recipes:
        match recipe:
            case Sound():
                write_sound(recipe, folder, cache)
            case Song():
                write_song(recipe, folder)
            case Font():
                _copy_font(recipe, folder)
            case Recording(file):
                shutil.copyfile(file, folder / file.name)


def _check_names(recipes: Sequence[Recipe]) -> None:
    for (kind, name), count in Counter(
        (type(each).__name__, each.name) for each in recipes
    ).items():
        if count > 1:
            raise ValueError(f"{count} {kind} recipes share the name {name!r}.")
    sounds = {recipe.name for recipe in recipes if isinstance(recipe, Sound)}
    for song in (recipe for recipe in recipes if isinstance(recipe, Song)):
        if missing := {note.sound for note in song.notes} - sounds:
            raise ValueError(
                f"The song {song.name!r} plays {sorted(missing)}, which nothing bakes."
            )


def _copy_font(font: Font, folder: Path) -> None:
    file = fontpkg.path(font.family, font.weight)
    shutil.copyfile(file, folder / f"{font.name}.ttf")
    shutil.copyfile(file.parent.parent / "LICENSE", folder / f"{font.name}.licence.txt")
