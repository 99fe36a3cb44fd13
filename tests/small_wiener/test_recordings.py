"""The adventure can be won, by recorded buttons under the real rules."""

from functools import cache
from typing import NamedTuple

import pytest

from game.engine.pacer import TICKS_PER_SECOND
from game.engine.replay import Outcome, read_replay
from game.engine.run import Run
from game.small_wiener.content.bestiary import BESTIARY
from game.small_wiener.content.bosses import BOSSES
from game.small_wiener.content.frame_data import Phase
from game.small_wiener.content.happenings import What
from game.small_wiener.content.prizes import PRIZES
from game.small_wiener.content.stats import Build
from game.small_wiener.rules import RULEBOOK
from game.small_wiener.rules.adventure.completion import percent_complete
from game.small_wiener.saves.journey import Journey
from game.small_wiener.view.camera import Camera
from tests.bots.record import ADVENTURES, file_of


class Watched(NamedTuple):
    run: Run
    events: list
    unseen_attacks: set


@cache
def watched(name):
    replay = read_replay(file_of(name).read_bytes())
    run = Run(RULEBOOK, replay.seed, replay.setup)
    state, events, unseen, camera = run.state, [], set(), Camera(run.state)
    for ticks, letters in replay.commands:
        for _ in range(ticks):
            command = RULEBOOK.decode(letters)
            assert command.held - command.pressed <= state.hands.held, "No hand could give that"
            events += run.advance(command)
            camera = Camera(state) if state.has_heard(What.ENTERED) else camera
            camera.update()
            for enemy in state.enemies:
                box, is_starting = (
                    enemy.body.box,
                    enemy.phase is Phase.STARTUP and not enemy.age_ticks,
                )
                is_across = box.right > camera.left and box.left < camera.left + 960
                is_seen = is_across and box.bottom > camera.top and box.top < camera.top + 540
                if is_starting and not is_seen:
                    unseen.add((state.room.name, enemy.kind.name, state.tick))
    assert run.state_hash() == replay.state_hash
    return Watched(run, events, unseen)


def named(what, events):
    return [event.name for event in events if event.what is what]


def test_the_campaign_goes_from_a_new_game_to_the_credits_unassisted():
    run, events, _ = watched("campaign")
    journey = run.state.quest.journey
    assert run.replay().setup["journey"] == Journey().written()
    assert (run.outcome, journey.was_assisted) == (Outcome.WON, False)
    assert [name for name in named(What.DEFEATED, events) if name in BOSSES] == list(BOSSES)
    assert journey.met == {kind.name for kind in BESTIARY.values()}
    assert journey.splits[-1] == ("duchess", run.state.quest.ticks)
    assert run.state.tick - run.state.quest.ticks > TICKS_PER_SECOND


def test_another_run_collects_everything_and_takes_the_first_areas_in_the_other_order():
    run, events, _ = watched("everything")
    journey = run.state.quest.journey
    assert (run.outcome, journey.was_assisted) == (Outcome.WON, False)
    assert sorted(named(What.FOUND, events)) == sorted(PRIZES)
    assert percent_complete(journey) == 100
    assert [name for name, _ in journey.splits if name in BOSSES][:2] == ["duck", "vacuum"]


@pytest.mark.parametrize("boss", BOSSES)
def test_a_boss_is_beaten_unhit_at_level_1(boss):
    run, events, _ = watched(f"unhit-{boss}")
    assert run.replay().setup["journey"]["exp"] == 0
    assert (run.state.art.build, run.state.quest.journey.was_assisted) == (Build(), False)
    assert (named(What.DEFEATED, events), named(What.HURT, events)) == ([boss], [])


def test_the_boss_rush_is_all_four_in_a_row_for_no_reward():
    run, events, _ = watched("boss-rush")
    assert (run.outcome, named(What.DEFEATED, events)) == (Outcome.WON, list(BOSSES))
    assert named(What.FOUND, events) == named(What.GAINED_EXP, events) == []


@pytest.mark.parametrize("name", ADVENTURES)
def test_nothing_winds_up_off_screen(name):
    assert watched(name).unseen_attacks == set()
