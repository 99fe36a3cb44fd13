"""Every save as one file, for the player to keep or to carry to another browser."""

import json
from functools import partial
from typing import Any

from game.arcade.catalogue import GAMES
from game.arcade.preferences import CONTROLS, SETTINGS
from game.arcade.progress import all_saves_of
from game.engine.fields import Fields, UnreadableError, decoded, quoted
from game.engine.files import LARGEST_OWN_FILE_BYTES, largest_bytes_of
from game.engine.saves import LARGEST_VERSION, NewerSaveError, SaveFormat, Saves

FILE_NAME = "three-credits-save.json"
MARK = "three_credits_save"
FORMAT = 1

_NOT_A_SAVE = "it is not a Three Credits save"

Contents = list[tuple[SaveFormat[Any], object]]


def exported(saves: Saves) -> str:
    """What was set aside goes along to be mended, unless the file would be too large to import."""
    opened = [saves.open(form) for form in every_format().values()]
    set_aside = {key: text for save in opened for key, text in save.set_aside.items()}
    contents: Contents = [(save.form, save.value) for save in opened]
    for extra in ({"set_aside": set_aside}, {}):
        if len(file := json.dumps(_whole(contents) | extra, indent=2)) <= LARGEST_OWN_FILE_BYTES:
            return file
    return _squeezed(contents)


def import_file(saves: Saves, name: str, content: bytes) -> str:
    """Takes in all of the file or none of it, and gives the message for the player."""
    try:
        found = _read(content, largest_bytes_of(name))
        _check_room(saves, found)
    except UnreadableError as error:
        return f"“{quoted(name)}” was not imported, because {error}. Nothing has changed."
    for form, value in found:
        saves.open(form).change(partial(_merged, form, value))
    return f"Imported “{quoted(name)}”. Your best scores are kept."


def every_format() -> dict[str, SaveFormat[Any]]:
    forms: list[SaveFormat[Any]] = [SETTINGS, CONTROLS]
    forms += [form for game in GAMES for form in all_saves_of(game)]
    return {form.name: form for form in forms}


def _whole(contents: Contents) -> dict[str, object]:
    return {MARK: FORMAT, "saves": {form.name: form.wrapped(value) for form, value in contents}}


def _squeezed(contents: Contents) -> str:
    return json.dumps(_whole(contents), separators=(",", ":"))


def _check_room(saves: Saves, found: Contents) -> None:
    """Whatever is taken in must fit in the next export, or it would strand all the rest."""
    after = {name: (form, saves.open(form).value) for name, form in every_format().items()}
    after |= {form.name: (form, form.merge(after[form.name][1], value)) for form, value in found}
    if len(_squeezed(list(after.values()))) > LARGEST_OWN_FILE_BYTES:
        raise UnreadableError(f"it would take your saves past {_limit(LARGEST_OWN_FILE_BYTES)}")


def _limit(largest_bytes: int) -> str:
    return f"the limit of {largest_bytes // 10**6} MB"


def _read(content: bytes, largest_bytes: int) -> Contents:
    if len(content) > largest_bytes:
        raise UnreadableError(f"it is larger than {_limit(largest_bytes)}")
    if not (text := decoded(content)).lstrip().startswith("{"):
        raise UnreadableError(_NOT_A_SAVE)
    whole = Fields.parse(text)
    version = whole.whole(MARK, 0, LARGEST_VERSION)
    if not version or "saves" not in whole.data:
        raise UnreadableError(_NOT_A_SAVE)
    if version > FORMAT:
        raise NewerSaveError
    saved, formats = whole.table("saves"), every_format()
    for name in saved.data:
        if name not in formats:
            raise UnreadableError(f"it holds “{quoted(name)}”, which this version does not have")
    return [(formats[name], formats[name].unwrapped(saved.table(name))) for name in saved.data]


def _merged(form: SaveFormat[Any], imported: object, own: object) -> object:
    return form.merge(own, imported)
