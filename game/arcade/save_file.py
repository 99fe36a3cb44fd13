"""Every save as one file, for the player to keep or to carry to another browser."""

import json
from functools import partial
from typing import Any

from game.arcade.catalogue import GAMES
from game.arcade.preferences import CONTROLS, SETTINGS
from game.arcade.progress import all_saves_of
from game.engine.fields import Fields, UnreadableError, decoded, quoted
from game.engine.host import LARGEST_FILE_BYTES
from game.engine.saves import LARGEST_VERSION, NewerSaveError, SaveFormat, Saves

FILE_NAME = "three-credits-save.json"
MARK = "three_credits_save"
FORMAT = 1

_NOT_A_SAVE = "it is not a Three Credits save"


def exported(saves: Saves) -> str:
    """What was set aside goes along to be mended, unless the file would be too large to import."""
    opened = [saves.open(form) for form in _formats().values()]
    whole = {
        MARK: FORMAT,
        "saves": {save.form.name: save.form.wrapped(save.value) for save in opened},
    }
    set_aside = {key: text for save in opened for key, text in save.set_aside.items()}
    written = json.dumps(whole | {"set_aside": set_aside}, indent=2)
    return written if len(written) <= LARGEST_FILE_BYTES else json.dumps(whole, indent=2)


def import_file(saves: Saves, name: str, content: bytes) -> str:
    """Takes in all of the file or none of it, and gives the message for the player."""
    try:
        found = _read(content)
    except UnreadableError as error:
        return f"“{quoted(name)}” was not imported, because {error}. Nothing has changed."
    for form, value in found:
        saves.open(form).change(partial(_merged, form, value))
    return f"Imported “{quoted(name)}”. Your best scores are kept."


def _formats() -> dict[str, SaveFormat[Any]]:
    forms: list[SaveFormat[Any]] = [SETTINGS, CONTROLS]
    forms += [form for game in GAMES for form in all_saves_of(game)]
    return {form.name: form for form in forms}


def _read(content: bytes) -> list[tuple[SaveFormat[Any], object]]:
    if len(content) > LARGEST_FILE_BYTES:
        raise UnreadableError(f"it is larger than the limit of {LARGEST_FILE_BYTES // 10**6} MB")
    if not (text := decoded(content)).lstrip().startswith("{"):
        raise UnreadableError(_NOT_A_SAVE)
    whole = Fields.parse(text)
    version = whole.whole(MARK, 0, LARGEST_VERSION)
    if not version or "saves" not in whole.data:
        raise UnreadableError(_NOT_A_SAVE)
    if version > FORMAT:
        raise NewerSaveError
    saved, formats = whole.table("saves"), _formats()
    for name in saved.data:
        if name not in formats:
            raise UnreadableError(f"it holds “{quoted(name)}”, which this version does not have")
    return [(formats[name], formats[name].unwrapped(saved.table(name))) for name in saved.data]


def _merged(form: SaveFormat[Any], imported: object, own: object) -> object:
    return form.merge(own, imported)
