"""Small inputs that once hung a screen or filled the memory."""

import pytest

from game.arcade.preferences import CONTROLS
from game.engine.dice import Dice
from game.engine.fields import Fields, UnreadableError
from game.engine.packing import packed
from game.engine.replay import Outcome
from game.man_over_board.coach.word_list import read_word_list
from game.man_over_board.content.choices import Mode
from game.man_over_board.rules import keys
from game.man_over_board.rules.book import new_run
from game.man_over_board.rules.command import Command
from game.man_over_board.rules.setup import Setup
from game.tower_defender.content.levels.sandbox import SANDBOX
from game.tower_defender.content.towers import TOWERS
from game.tower_defender.rules.commands import WAIT, Build, Send
from game.tower_defender.rules.snapshots import restored, snapshot_of
from game.tower_defender.rules.step import begin, step
from tests.fuzz.caps import capped
from tests.tower_defender.rules.saved import PARADE, busy_save, inside


def test_a_button_with_thousands_of_keys_is_refused_before_it_can_hang_the_controls_screen():
    with pytest.raises(UnreadableError, match="one button more than 16 controls"):
        CONTROLS.read(Fields({"keys": {"cross": [f"Key{n}" for n in range(40_000)]}}))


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
