"""Inputs that once hung a screen, filled the memory or lost a save."""

import json

import pytest

from game.arcade.save_file import MARK, exported, import_file
from game.engine.dice import Dice
from game.engine.fields import UnreadableError
from game.engine.packing import packed
from game.engine.replay import Outcome
from game.engine.saves import Saves
from game.man_over_board.coach.word_list import read_word_list
from game.man_over_board.content.choices import Mode
from game.man_over_board.rules import keys
from game.man_over_board.rules.book import new_run
from game.man_over_board.rules.command import Command
from game.man_over_board.rules.setup import Setup
from game.small_wiener.progress import PROGRESS, Progress
from game.small_wiener.saves.journey import LARGEST_COUNT
from game.tower_defender.career.resuming import resumed, rewound
from game.tower_defender.career.timeline import Timeline
from game.tower_defender.content.levels.sandbox import SANDBOX
from game.tower_defender.content.towers import TOWERS
from game.tower_defender.rules import setup as battle_setup
from game.tower_defender.rules.commands import WAIT, Build, CallWave, Send
from game.tower_defender.rules.snapshots import restored, snapshot_of
from game.tower_defender.rules.step import begin, step
from game.tower_defender.saves.battles import BATTLES
from tests.fuzz import promises
from tests.fuzz.caps import capped
from tests.headless import Shelf
from tests.tower_defender.rules.saved import PARADE, busy_save, inside


def file_of(name, **data):
    whole = {MARK: 1, "saves": {name: {"format": 1, "data": data}}}
    return json.dumps(whole, separators=(",", ":")).encode()


def names(count, beginning=""):
    return [f"{beginning}{number}" for number in range(count)]


def carried_away(saves):
    elsewhere = Saves(Shelf(), pytest.fail)
    assert import_file(elsewhere, "export", exported(saves).encode()).startswith("Imported")
    return elsewhere


def test_a_button_with_thousands_of_keys_is_refused_before_it_can_hang_the_controls_screen():
    with pytest.raises(UnreadableError, match="one button more than 16 controls"):
        promises.read_file(file_of("controls", keys={"cross": names(40_000)}))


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


def test_saves_that_fit_in_a_file_only_without_its_spacing_can_be_carried_away():
    saves, trials = Saves(Shelf(), pytest.fail), names(70_000)
    assert import_file(saves, "", file_of("small-wiener", trials=trials)).startswith("Imported")
    assert carried_away(saves).open(PROGRESS).value.trials == set(trials)


def test_an_import_that_would_make_the_next_export_too_large_is_refused():
    saves = Saves(shelf := Shelf(), pytest.fail)
    import_file(saves, "", file_of("small-wiener", trials=names(70_000, "a")))
    before = dict(shelf.texts)
    message = import_file(saves, "", file_of("small-wiener", trials=names(70_000, "b")))
    assert "would take your saves past the limit of 1 MB" in message
    assert shelf.texts == before


def test_a_battle_too_long_to_export_whole_gives_up_only_some_of_its_rewinds():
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
    assert [bool(rewound(taken_up, wave)) for wave in (1, 2, 3)] == [True, False, True]
    assert elsewhere.open(BATTLES["level-2"]).value == short


def test_something_nested_deep_in_a_battles_set_up_does_not_spoil_the_export():
    setup = {"level": "level-1", "extra": json.loads("[" * 29 + "]" * 29)}
    save = json.dumps({"format": 1, "data": {"setup": setup}})
    saves = Saves(Shelf({BATTLES["level-1"].name: save}), pytest.fail)
    assert carried_away(saves).open(BATTLES["level-1"]).value.setup == {"level": "level-1"}


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("a" + "\u0301" * 24_000 + "\u0316" * 24_000, "over 30 accents"),
        ("\u0f73" * 49_000, "over 30 accents"),
        ("\u0301\uff9e\u200b" * 16_000, "over 30 accents"),
        ("\ufdfa" * 49_000, "larger than the limit"),
    ],
    ids=["out of order", "two in one", "disguised", "a phrase in each"],
)
def test_a_list_that_would_be_dear_to_normalise_is_refused(text, cause):
    with capped(), pytest.raises(UnreadableError, match=cause):
        read_word_list(text.encode("utf-16"))


def test_a_swimmer_who_types_more_than_anyone_could_runs_out_of_keys_and_sinks(monkeypatch):
    monkeypatch.setattr(keys, "MOST_KEYSTROKES", 1000)
    run = new_run(7, Setup(Mode.CLASSIC, own_words=("a",)))
    for _ in range(3000):
        run.advance(Command("a " * 4))
    assert len(run.state.round.swimmers[0].keystrokes) == 1000
    assert run.outcome is Outcome.LOST


@pytest.mark.parametrize(
    ("kind", "peeps", "clouds"), [("Medic", 2000, 0), ("Walker", 2000, 1900), ("Splitter", 2000, 0)]
)
def test_a_made_up_crowd_that_would_take_seconds_a_tick_is_refused(kind, peeps, clouds):
    saved = inside(busy_save())
    headings, first, *_ = saved["arrivals"]
    first[headings.index("kind")] = kind
    saved["arrivals"] += [first] * peeps
    saved["clouds"] += saved["clouds"][1:2] * clouds
    with pytest.raises(UnreadableError, match="more crowded than any battle can be"):
        restored(PARADE, packed(saved))


@pytest.mark.parametrize("kind", ["Splitter", "Queen"])
def test_a_sandbox_that_a_player_has_filled_to_the_brim_is_not_too_crowded(kind):
    state, dice = begin(SANDBOX), Dice(1)
    smoky = [name for name, tower in TOWERS.items() if tower.weapon.linger_ticks]
    orders = [Build(site, dice.pick(smoky)) for site in state.board.sites]
    for command in [*orders, *[Send(kind)] * 400, *[WAIT] * 150]:
        step(state, command)
    assert len(state.towers) == len(state.board.sites)
    assert state.clouds
    assert state.peep_count() + len(state.arrivals) >= 400
    assert restored(SANDBOX, snapshot_of(state)).peep_count() == state.peep_count()
