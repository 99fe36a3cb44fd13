"""Whatever is pressed, in any room and against any dummy."""

from hypothesis import given
from hypothesis import strategies as st

from game.engine.dice import Dice
from game.engine.replay import read_replay
from game.engine.run import play_back
from game.small_wiener.content.actions import Ability, Action
from game.small_wiener.content.combat import COMBO_LIMIT
from game.small_wiener.content.dummies import DUMMIES
from game.small_wiener.content.happenings import What
from game.small_wiener.content.room import TILE, Mark
from game.small_wiener.content.stats import MOST_POINTS, Build, Stat
from game.small_wiener.content.trials import TRIALS
from game.small_wiener.rules import RULEBOOK, terrain
from game.small_wiener.rules.command import LETTERS
from game.small_wiener.rules.enemy import Condition
from game.small_wiener.rules.setup import Setup, Supply
from game.small_wiener.saves.assists import CHOICES, Assists
from tests.bots.trainee import CROSS, DOWN, L1, LEFT, R1, RIGHT, SQUARE, TRIANGLE, UP, Trainee
from tests.small_wiener.dojo import alone, facing

LONGEST_HELPLESS_TICKS = 25 * 60

seeds = st.integers(0, 2**32)
abilities = st.frozensets(st.sampled_from(Ability)) | st.just(frozenset(Ability))
setups = st.builds(
    Setup,
    st.sampled_from(list(DUMMIES)),
    abilities,
    st.sampled_from(Supply),
    st.booleans(),
    st.booleans(),
    st.sampled_from([""] * len(TRIALS) + list(TRIALS)),
    st.builds(Assists, *map(st.sampled_from, CHOICES.values())),
    st.builds(Build, *[st.integers(0, MOST_POINTS)] * len(Stat)),
)


def mash(bot, seed, ticks):
    """Each button is held and let go at a pace of its own. Yields after every tick."""
    dice = Dice(seed)
    paces = {button: dice.pick((3, 8, 20, 60)) for button in LETTERS}
    for _ in range(ticks):
        for button, pace in paces.items():
            if not dice.below(pace):
                (bot.release if dice.below(5) > 1 else bot.hold)(button)
        yield bot.wait()


def check(bot):
    state = bot.state
    for body in (bot.body, *(enemy.body for enemy in state.enemies)):
        assert not terrain.is_blocked(state.room, body.box)
    assert 0 <= bot.art.meter <= 100
    assert 0 <= bot.art.hp <= 100
    assert len(set(bot.art.chain)) == len(bot.art.chain)


@given(setups, seeds, st.sampled_from([100, 700, 1290]))
def test_no_fight_puts_anyone_in_a_wall_or_meter_out_of_range(setup, seed, x):
    bot = Trainee(setup)
    bot.body.x, bot.dummy.body.x = x, x - 10
    for _ in mash(bot, seed, 600):
        check(bot)


@given(abilities, seeds, st.sampled_from("12345678B"))
def test_no_input_puts_him_in_the_belfrys_walls(abilities, seed, sign):
    bot = facing(abilities=abilities, meter=100)
    bot.go_to(bot.state.room.spots(Mark.DOOR)[0].x).tap(UP).until_heard(What.ENTERED)
    bot.body.x, bot.body.y = bot.state.room.spots(sign)[0]
    for _ in mash(bot, seed, 600):
        check(bot)


@given(seeds)
def test_nor_in_those_of_a_room_of_rubble_and_he_is_never_stuck_in_a_move(seed):
    dice = Dice(seed)
    rows = ["".join(dice.pick("." * 18 + "####==Ho") for _ in range(14)) for _ in range(12)]
    rows[5:8] = [row[:6] + mark + row[7:] for row, mark in zip(rows[5:8], ".A#", strict=True)]
    bot = alone("\n".join(rows), Ability, meter=100)
    for _ in mash(bot, seed, 600):
        check(bot)
    assert bot.release().wait(150).art.action in {Action.FREE, Action.CLIMB}


TECHNIQUES = st.sampled_from([(SQUARE,), (UP, SQUARE), (DOWN, SQUARE), (TRIANGLE,), (CROSS,)])


@given(st.lists(st.tuples(TECHNIQUES, st.integers(0, 12)), min_size=1, max_size=3), st.booleans())
def test_no_loop_is_an_endless_combo_even_with_endless_meter_in_a_corner(loop, cancels):
    bot = Trainee(Setup(meter=Supply.ENDLESS))
    bot.dummy.body.x = 2 * TILE + bot.dummy.body.width / 2
    bot.body.x = bot.dummy.body.x + 50
    bot.hold(LEFT, R1)
    while bot.state.tick < LONGEST_HELPLESS_TICKS and not bot.heard(What.COMBO_ENDED):
        for buttons, pause in loop:
            bot.tap(*buttons).until(lambda: bot.art.phase != "startup").thaw()
            bot.tap(*[L1] * cancels).wait(pause)
            assert bot.dummy.combo_hits <= COMBO_LIMIT
    assert bot.heard(What.COMBO_ENDED) or not bot.dummy.combo_hits


def test_the_twentieth_hit_throws_it_clear_until_it_is_back_on_its_feet():
    bot = Trainee(Setup(meter=Supply.ENDLESS)).close_in().hold(RIGHT)
    while bot.dummy.combo_hits < COMBO_LIMIT:
        bot.tap(TRIANGLE).until_heard(What.HIT).thaw().tap(L1)
    while bot.dummy.condition is not Condition.RISING:
        bot.tap(SQUARE).wait(7).tap(L1)
    assert len(bot.heard(What.HIT)) == COMBO_LIMIT


@given(setups, setups, seeds)
def test_a_replay_ends_as_its_run_did(setup, changed_to, seed):
    bot = Trainee(setup)
    for tick, _ in enumerate(mash(bot, seed, 200)):
        if tick == 90:
            bot.tap(setup=changed_to)
    replay = read_replay(bot.run.replay().written().encode())
    assert play_back(RULEBOOK, replay).state_hash() == bot.run.state_hash()
