"""Inputs that once lost a save, or left one that could not be carried away."""

import json

import pytest

from game.arcade import save_file
from game.arcade.save_file import MARK, exported, import_file
from game.engine.saves import Saves
from game.man_over_board.saves.logbook import LOGBOOK
from game.small_wiener.progress import PROGRESS, Progress
from game.small_wiener.saves.journey import LARGEST_COUNT
from game.tower_defender.career.resuming import resumed, rewound
from game.tower_defender.career.timeline import Timeline
from game.tower_defender.rules import setup as battle_setup
from game.tower_defender.rules.commands import WAIT, CallWave
from game.tower_defender.saves.battles import BATTLES
from tests.fuzz import promises
from tests.headless import Shelf


def file_of(name, **data):
    whole = {MARK: 1, "saves": {name: {"format": 1, "data": data}}}
    return json.dumps(whole, separators=(",", ":")).encode()


def names(count, beginning=""):
    return [f"{beginning}{number}" for number in range(count)]


def carried_away(saves):
    elsewhere = Saves(Shelf(), pytest.fail)
    assert import_file(elsewhere, save_file.FILE_NAME, exported(saves).encode()).startswith(
        "Imported"
    )
    return elsewhere


@pytest.mark.usefixtures("baked")
def test_an_adventure_whose_clock_is_at_its_limit_still_opens_after_more_play():
    name = "small-wiener-slot-1"
    save = json.loads(promises.SOUND_SAVES[name])
    save["data"]["ticks"] = LARGEST_COUNT - 1
    shelf = promises.play_save(name, json.dumps(save).encode()).shelf
    assert promises.read_save(name, shelf.texts[name]).ticks == LARGEST_COUNT


def test_a_best_time_past_the_clocks_limit_does_not_spoil_the_records():
    shelf, slow = Shelf(), Progress(frozenset({"parry"}), True, (("duchess", LARGEST_COUNT + 1),))
    Saves(shelf, pytest.fail).open(PROGRESS).replace(slow)
    assert Saves(shelf, pytest.fail).open(PROGRESS).value.trials == {"parry"}


@pytest.fixture
def small_limit(monkeypatch):
    monkeypatch.setattr(save_file, "LARGEST_OWN_FILE_BYTES", 1_000_000)


@pytest.mark.usefixtures("small_limit")
def test_saves_that_fit_in_a_file_only_without_its_spacing_can_be_carried_away():
    saves, trials = Saves(Shelf(), pytest.fail), names(70_000)
    assert import_file(saves, "", file_of("small-wiener", trials=trials)).startswith("Imported")
    assert carried_away(saves).open(PROGRESS).value.trials == set(trials)


@pytest.mark.usefixtures("small_limit")
def test_an_import_that_would_make_the_next_export_too_large_is_refused():
    saves = Saves(shelf := Shelf(), pytest.fail)
    import_file(saves, "", file_of("small-wiener", trials=names(70_000, "a")))
    before = dict(shelf.texts)
    message = import_file(saves, "", file_of("small-wiener", trials=names(70_000, "b")))
    assert "would take your saves past the limit" in message
    assert shelf.texts == before


def test_a_battle_of_over_a_megabyte_is_carried_away_with_all_of_its_rewinds():
    timeline = Timeline(battle_setup.Setup("level-1"))
    for command in [CallWave(), WAIT] * 3:
        timeline.advance(command)
    short = timeline.saved()._replace(saved_at_milliseconds=1)
    padded = (each._replace(snapshot=each.snapshot.ljust(350_000)) for each in short.checkpoints)
    saves = Saves(Shelf(), pytest.fail)
    saves.open(BATTLES["level-1"]).replace(short._replace(checkpoints=tuple(padded)))
    saves.open(BATTLES["level-2"]).replace(short)

    elsewhere = carried_away(saves)
    taken_up = resumed(elsewhere.open(BATTLES["level-1"]).value, pytest.fail)
    assert taken_up.run.state_hash() == timeline.run.state_hash()
    assert [bool(rewound(taken_up, wave)) for wave in (1, 2, 3)] == [True, True, True]
    assert elsewhere.open(BATTLES["level-2"]).value == short


def test_something_nested_deep_in_a_battles_set_up_does_not_spoil_the_export():
    setup = {"level": "level-1", "extra": json.loads("[" * 29 + "]" * 29)}
    save = json.dumps({"format": 1, "data": {"setup": setup}})
    saves = Saves(Shelf({BATTLES["level-1"].name: save}), pytest.fail)
    assert carried_away(saves).open(BATTLES["level-1"]).value.setup == {"level": "level-1"}


def test_an_imported_battle_that_is_garbled_does_not_replace_a_sound_one():
    name = "tower-defender-battle-level-2"
    own = json.loads(promises.SOUND_SAVES[name])["data"]
    later = own | {"saved_at_milliseconds": own["saved_at_milliseconds"] + 1}
    saves = Saves(Shelf(promises.SOUND_SAVES), pytest.fail)
    import_file(saves, "", file_of(name, **later | {"snapshot": own["snapshot"][:-40]}))
    assert saves.open(BATTLES["level-2"]).value.snapshot == own["snapshot"]


def test_an_imported_ghost_that_is_garbled_does_not_replace_a_sound_one():
    saves = Saves(Shelf(promises.SOUND_SAVES), pytest.fail)
    ((board, own),) = saves.open(LOGBOOK).value.records.items()
    better = own._replace(wpm=99, ghost_score=9999, ghost_code=own.ghost_code[:-40])
    import_file(saves, "", file_of(LOGBOOK.name, records={board: better._asdict()}))
    assert saves.open(LOGBOOK).value.records == {board: own._replace(wpm=99)}
