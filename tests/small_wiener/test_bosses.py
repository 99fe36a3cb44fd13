"""Mashing loses, reading wins, and a win pays once."""

from functools import partial

import pytest

from game.small_wiener.content.actions import Action
from game.small_wiener.content.bosses import BOSSES
from game.small_wiener.content.castle import FINALE, openings
from game.small_wiener.content.enemy_moves import DART
from game.small_wiener.content.happenings import What
from game.small_wiener.content.room import FLOORS, SHUTTER, TILE
from game.small_wiener.rules import terrain
from game.small_wiener.rules.enemy import Condition, Shot
from tests.bots import goals
from tests.bots.bouts import ARENA_OF, at_the_door, bout, shut_in
from tests.bots.foresight import buttons, play
from tests.bots.masher import HANDS, Masher
from tests.bots.pathfinder import find
from tests.bots.reader import Reader

LEVEL_1 = (0, 0, 0, 0, 0)
WELL_FED = {
    "vacuum": (0, 0, 3, 3, 3),
    "duck": (0, 0, 3, 3, 3),
    "postmaster": (0, 1, 4, 4, 4),
    "duchess": (0, 2, 4, 4, 4),
}
"""About the most that can be had by then without farming, and spent as suits a masher."""


def has_won(state):
    return not state.enemies[0].is_alive


def at_its_last_gasp(boss):
    state = shut_in(boss, LEVEL_1)
    (foe,) = state.enemies
    foe.kind, foe.hp = foe.kind.phases[-1], 1
    foe.become(Condition.REELING, 600)
    return state, foe


def assert_paid_once(state, events, boss):
    kind, quest = BOSSES[boss], state.quest
    assert [event.name for event in events if event.what is What.FOUND] == [kind.prize] * bool(
        kind.prize
    )
    assert (quest.journey.exp, quest.journey.kills) == (pytest.approx(kind.exp, rel=0.16), 1)
    assert ARENA_OF[boss].name in quest.journey.cleared
    assert quest.is_won if ARENA_OF[boss] is FINALE else not state.room.cells(SHUTTER)


@pytest.mark.parametrize("boss", BOSSES.values(), ids=BOSSES)
def test_it_has_five_attacks_and_two_phases(boss):
    assert len([move for move in boss.moves if move.blow or move.shot]) >= 5
    assert len({phase.pattern for phase in boss.phases}) >= 2


@pytest.mark.parametrize("hand", HANDS)
@pytest.mark.parametrize("boss", BOSSES)
def test_mashing_loses(boss, hand):
    for seed in range(3):
        state = bout(boss, WELL_FED[boss], partial(Masher, seed=seed, hand=hand))
        assert (state.art.hp, has_won(state)) == (0, False)


@pytest.mark.parametrize(("swings", "gap", "pause"), [(5, 8, 14), (6, 8, 0), (6, 12, 24)])
@pytest.mark.parametrize("bosses_hit_back", [True, False])
def test_no_rhythm_of_grabs_keeps_the_duchess_reeling(swings, gap, pause, bosses_hit_back):
    """Each of these does in an older replay."""
    state = shut_in("duchess", LEVEL_1)
    state.setup = state.setup._replace(bosses_hit_back=bosses_hit_back)
    art, (foe,), first_phase = state.art, state.enemies, BOSSES["duchess"]
    while art.hp == art.full_hp and foe.kind is first_phase:
        forward = "rl"[art.body.way_to(foe.body.x) < 0]
        presses = " ".join(f"{press} .*{gap - 1}" for press in "T" + "S" * swings)
        is_near = abs(foe.body.x - art.body.x) <= 85
        play(state, buttons(f"{presses} {f'{forward} ' * pause}" if is_near else forward))
    assert (art.hp < art.full_hp and foe.kind is first_phase) is bosses_hit_back


@pytest.mark.parametrize("boss", BOSSES)
def test_answering_16_ticks_late_can_win_at_level_1(boss):
    assert any(has_won(bout(boss, LEVEL_1, partial(Reader, seed=seed))) for seed in range(5))


@pytest.mark.parametrize("boss", BOSSES)
def test_killed_from_any_floor_of_its_arena_it_pays_once_and_the_exits_open(boss):
    room = ARENA_OF[boss]
    floors = [
        (column, row)
        for row, line in enumerate(room.rows)
        for column in range(3, len(line) - 3, 4)
        if room.tile(column, row) not in FLOORS and room.tile(column, row + 1) in FLOORS
    ]
    assert floors
    for column, row in floors:
        state, foe = at_its_last_gasp(boss)
        state.art.body.x, state.art.body.y = (column + 0.5) * TILE, (row + 1) * TILE
        state.shots = [Shot(DART, *foe.body.middle, 1, is_returned=True) for _ in range(2)]
        assert_paid_once(state, play(state, buttons(".*200")), boss)
        assert not terrain.is_blocked(state.room, state.art.body.box)


@pytest.mark.parametrize("boss", BOSSES)
@pytest.mark.parametrize("ticks_after_dying", [0, 1, 40])
def test_killed_while_dying_it_pays_once_and_stays_dead(boss, ticks_after_dying):
    state, foe = at_its_last_gasp(boss)
    state.art.hp = 1
    state.shots = [Shot(DART, *state.art.body.middle, 1)]
    events = play(state, buttons(".") * ticks_after_dying)
    state.shots.append(Shot(DART, *foe.body.middle, 1, is_returned=True))
    events += play(state, buttons(".*300"))
    arena = ARENA_OF[boss]
    if arena is not FINALE:
        assert (state.art.hp, state.art.action) == (state.art.full_hp, Action.FREE)
        events += play(state, find(state, goals.into(state.room, arena)).commands)
        assert has_won(state)
        assert len(openings(arena)) == 2
    assert_paid_once(state, events, boss)


def test_a_boss_that_has_won_is_whole_again():
    bot = at_the_door("vacuum").walk_in()
    bot.state.enemies[0].hp -= 100
    while not bot.quest.journey.deaths or bot.quest.is_helpless:
        bot.press(buttons("."))
    bot.follow("broom-cupboard")
    assert (bot.state.enemies[0].hp, bot.state.room.cells(SHUTTER)) == (BOSSES["vacuum"].hp, ())
