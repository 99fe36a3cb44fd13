"""What must hold for each kind of input, whether it is accepted or refused."""

import json

from game.arcade.save_file import every_format, exported, import_file
from game.engine.fields import Fields, UnreadableError, decoded
from game.engine.files import LARGEST_OWN_FILE_BYTES
from game.engine.saves import Saves
from game.engine.signals import PASTED
from game.man_over_board.coach.challenge import ADDRESS
from tests.fuzz import samples, tours
from tests.fuzz.tours import Tourist, check_wording
from tests.headless import Shelf

FORMATS = every_format()
SOUND_SAVES = {name: json.dumps(found[-1]) for name in FORMATS if (found := samples.saves_of(name))}
"""A player who has done something in every game."""

TOURS = {
    "settings": tours.SETTINGS,
    "controls": tours.CONTROLS,
    "man-over-board": tours.RECORDS,
    "man-over-board-logbook": f"{tours.RECORDS}, {tours.RACE}",
    "man-over-board-options": tours.SWIM,
    "small-wiener": tours.RUSH,
    "small-wiener-options": tours.ADVENTURE,
    "small-wiener-slot-1": tours.ADVENTURE,
    "tower-defender": tours.DESK,
    "tower-defender-kit": tours.DESK,
    "tower-defender-records": tours.DESK,
    "tower-defender-battle-level-2": tours.BATTLE,
}
"""The other slots and battles have the same readers as these."""


def read_save(name, content):
    return FORMATS[name].unwrapped(Fields.parse(content))


def check_nothing_is_lost(shelf, may_be_swollen=False):
    """Every save opens on the next visit, and their export opens in another browser."""
    notices = []
    file = exported(Saves(shelf, notices.append)).encode()
    assert notices == []
    message = import_file(Saves(Shelf(), notices.append), "export.json", file)
    is_swollen_by_hand = sum(map(len, shelf.texts.values())) > LARGEST_OWN_FILE_BYTES
    assert message.startswith("Imported") or (may_be_swollen and is_swollen_by_hand), message


def play_save(name, content, tour=None):
    tourist = Tourist(SOUND_SAVES | {name: decoded(content)})
    tourist.follow(tour or TOURS[name]).leave()
    check_nothing_is_lost(tourist.shelf, may_be_swollen=True)
    return tourist


def set_save_aside(name, content):
    shelf, notices = Shelf({name: decoded(content)}), []
    Saves(shelf, notices.append).open(FORMATS[name]).change(lambda value: value)
    (notice,) = notices
    check_wording(notice)
    assert shelf.texts[name] == decoded(content)
    assert read_save(name, shelf.texts[f"{name}.2"]) == FORMATS[name].blank


def read_file(content):
    shelf = Shelf(SOUND_SAVES)
    message = import_file(Saves(shelf, check_wording), "save.json", content)
    if not message.startswith("Imported"):
        assert shelf.texts == SOUND_SAVES
        raise UnreadableError(message)


def play_file(content):
    tourist = Tourist(SOUND_SAVES)
    tourist.drop("save.json", content)
    changed = [name for name in TOURS if tourist.shelf.texts[name] != SOUND_SAVES[name]]
    for tour in dict.fromkeys(TOURS[name] for name in changed):
        tourist.follow(tour)
    tourist.leave()
    check_nothing_is_lost(tourist.shelf)
    return tourist


def play_snapshot(content):
    battle = samples.battle_at(decoded(content)) | {"saved_at_milliseconds": 2 * 10**12}
    save = json.dumps({"format": 1, "data": battle}).encode()
    return play_save("tower-defender-battle-sandbox", save, tours.BATTLE)


def play_challenge(content):
    tourist = Tourist(SOUND_SAVES, ADDRESS + decoded(content))
    tourist.follow("Race, type, wait, <Escape>").leave()
    check_nothing_is_lost(tourist.shelf)
    return tourist


def play_words(content):
    tourist = Tourist(SOUND_SAVES, "man-over-board")
    tourist.drop("words.txt", content)
    tourist.follow("Use Words, 1 Player, type").leave()
    check_nothing_is_lost(tourist.shelf)
    return tourist


def refuse_on_title(content):
    """A file and a paste may each be a list, a link or a save."""
    tourist = Tourist(SOUND_SAVES, "man-over-board")
    tourist.drop("words.txt", content)
    assert tourist.arcade.notices
    tourist.drop(PASTED, decoded(content).encode(errors="replace"))
    tourist.leave()
    assert tourist.shelf.texts == SOUND_SAVES


def open_address(content):
    """Every address opens something. One that gets a notice counts as refused."""
    seed, _, fragment = content.decode(errors="surrogateescape").partition("#")
    tourist = Tourist(SOUND_SAVES, fragment, seed)
    tourist.follow("<Enter>, wait").leave()
    check_nothing_is_lost(tourist.shelf)
    if tourist.arcade.notices:
        raise UnreadableError(tourist.arcade.notices[0])
