"""The four phases, gatlings, and both ways of being blocked."""

import itertools
from pathlib import Path

import pytest

from game.small_wiener.content.actions import Action
from game.small_wiener.content.attacks import ATTACKS
from game.small_wiener.content.frame_data import Phase
from game.small_wiener.content.happenings import What
from game.small_wiener.rules.enemy import Condition
from tests.bots.trainee import CROSS, DOWN, L1, LEFT, R1, R2, RIGHT, SQUARE, TRIANGLE, UP
from tests.small_wiener.dojo import alone, facing, hits, running, swings


def land(bot, *buttons):
    return bot.tap(*buttons).until(lambda: bot.state.hit_stop_ticks).thaw()


def phases(bot):
    seen = []
    while bot.art.phase:
        seen += [bot.art.phase] * bot.state.has_moved
        bot.wait()
    return [(phase, len(list(run))) for phase, run in itertools.groupby(seen)]


def in_the_air(bot):
    return bot.hold(CROSS).wait(12)


OPENINGS = {
    "slash-1": lambda: alone().tap(SQUARE),
    "launcher": lambda: alone().tap(UP, SQUARE),
    "low": lambda: alone().tap(DOWN, SQUARE),
    "slide-attack": lambda: running(alone()).tap(DOWN).wait(3).tap(SQUARE),
    "air-slash": lambda: in_the_air(alone()).tap(SQUARE),
    "air-up": lambda: in_the_air(alone()).tap(UP, SQUARE),
    "air-down": lambda: in_the_air(alone()).tap(DOWN, SQUARE),
}


@pytest.mark.parametrize("name", OPENINGS)
def test_square_gives_each_attack_with_the_frames_of_its_table(name):
    bot = OPENINGS[name]()
    assert bot.move == name
    whiffed = (Phase.STARTUP, Phase.HITBOX, Phase.RECOVERY)
    assert phases(bot) == list(zip(whiffed, ATTACKS[name].timing, strict=True))


def test_the_chain_and_launcher_have_the_frames_that_were_asked_for():
    timings = [ATTACKS[name].timing for name in ("slash-1", "slash-2", "slash-3", "launcher")]
    assert timings == [(6, 3, 12), (7, 3, 14), (12, 4, 22), (10, 4, 20)]
    assert all(4 <= attack.blow.hit_stop_ticks <= 12 for attack in ATTACKS.values())


def test_contact_turns_the_hitbox_into_the_connect_phase():
    assert phases(facing().tap(SQUARE)) == [("startup", 6), ("connect", 3), ("recovery", 12)]


def test_hit_stop_holds_everything_still():
    bot = facing().tap(SQUARE).until_heard(What.HIT)
    places = (bot.body.x, bot.dummy.body.x)
    assert (bot.wait(4).body.x, bot.dummy.body.x) == places
    assert bot.wait().dummy.body.x > places[1]


@pytest.mark.parametrize("aim", [(), (UP,), (DOWN,)])
def test_a_ground_startup_holds_him_still(aim):
    bot = running(alone())
    x = bot.body.x
    bot.tap(SQUARE, *aim)
    while bot.art.phase is Phase.STARTUP:
        assert bot.body.x == x
        bot.wait()


CANCELS = {
    Action.FREE: (CROSS,),
    Action.ROLL: (RIGHT, CROSS),
    Action.BACKFLIP: (LEFT, CROSS),
    Action.PARRY: (R2,),
}


@pytest.mark.parametrize("into", CANCELS)
@pytest.mark.parametrize("ticks", [1, 2, 3, 4, 5])
def test_only_the_first_three_ticks_cancel_and_for_free(into, ticks):
    bot = facing(gap=200, meter=60).hold(R1).tap(SQUARE).wait(ticks - 1).tap(*CANCELS[into])
    assert bot.art.action is (into if ticks <= 3 else Action.ATTACK)
    assert bot.art.meter == 60


@pytest.mark.parametrize("buttons", [(CROSS,), (LEFT,), (TRIANGLE,), (R2,), (SQUARE,)])
def test_the_recovery_of_a_miss_allows_nothing(buttons):
    bot = alone().tap(SQUARE).until_phase(Phase.RECOVERY).tap(*buttons)
    assert phases(bot) == [(Phase.RECOVERY, 11)]
    assert bot.wait(10).art.action is Action.FREE


def test_three_presses_are_a_true_combo_that_ends_in_a_knockdown():
    bot = facing()
    for _ in range(3):
        land(bot, SQUARE)
    assert hits(bot) == ["slash-1", "slash-2", "slash-3"]
    assert (bot.dummy.combo_hits, bot.dummy.combo_damage) == (3, 44)
    assert bot.until_heard(What.ENEMY_LANDED).dummy.condition is Condition.DOWN


@pytest.mark.parametrize("ticks_between_presses", [5, 7, 9, 11, 13, 15])
@pytest.mark.parametrize("gap", [46, 80, 115])
def test_pressing_steadily_at_any_human_rate_gives_the_chain(ticks_between_presses, gap):
    bot = facing(gap=gap)
    for _ in range(60 // ticks_between_presses):
        bot.tap(SQUARE).wait(ticks_between_presses - 1)
    assert hits(bot)[:3] == ["slash-1", "slash-2", "slash-3"]


def test_square_on_the_first_tick_of_hit_stop_gives_exactly_one_follow_up():
    bot = facing().tap(SQUARE).until_heard(What.HIT).tap(SQUARE).wait(90)
    assert swings(bot) == ["slash-1", "slash-2"]


def test_the_buffer_does_not_age_in_hit_stop():
    bot = facing().tap(TRIANGLE).until_heard(What.HIT)
    assert bot.state.hit_stop_ticks > 6
    assert swings(bot.tap(SQUARE).wait(90)) == ["grab", "slash-1"]


def test_a_gatling_can_come_late_in_the_recovery():
    bot = land(facing(), SQUARE).until_phase(Phase.RECOVERY).wait(9).tap(SQUARE)
    assert bot.move == "slash-2"


def test_gatlings_go_by_the_chart():
    assert land(facing(), SQUARE).tap(UP, SQUARE).move == "launcher"
    assert land(facing(), SQUARE).tap(TRIANGLE).move == "grab"
    assert land(facing(), UP, SQUARE).tap(SQUARE).wait(6).move == "launcher"
    assert all(set(attack.gatlings) <= set(ATTACKS) for attack in ATTACKS.values())


def test_no_move_repeats_in_one_chain():
    bot = facing()
    for aim in ((), (DOWN,), ()):
        land(bot, SQUARE, *aim)
    assert hits(bot) == ["slash-1", "low", "slash-2"]
    assert "low" in ATTACKS["slash-2"].gatlings
    bot.tap(DOWN, SQUARE).until_free()
    assert swings(bot) == ["slash-1", "low", "slash-2", "slash-3"]


def test_a_time_cancel_starts_a_new_chain():
    bot = land(land(facing(meter=50), SQUARE).tap(L1), SQUARE)
    assert (hits(bot), bot.dummy.combo_hits) == (["slash-1", "slash-1"], 2)


def test_the_launcher_launches():
    bot = land(facing(), UP, SQUARE).wait(25)
    assert bot.body.y - bot.dummy.body.y > 128


def test_a_down_slash_bounces():
    bot = facing(gap=50).hold(CROSS).wait(18).release().tap(DOWN, SQUARE).until_heard(What.HIT)
    y = bot.body.y
    assert y - bot.thaw().wait(14).body.y > 64


def test_a_hit_in_his_recovery_does_a_quarter_more():
    plain = facing("swing", gap=110).until_heard(What.HURT)
    bot = facing("swing", gap=110).until_struck_in(14).tap(LEFT, SQUARE).until_heard(What.HURT)
    assert (plain.art.hp, bot.art.hp) == (84, 80)


def test_a_hit_in_an_enemys_recovery_does_a_quarter_more():
    bot = facing("swing").until_struck_in(6).tap(R2).until_heard(What.PARRIED).thaw()
    assert land(bot, SQUARE).heard(What.HIT)[0].amount == 10
    assert land(facing(), SQUARE).heard(What.HIT)[0].amount == 8


def test_an_ordinary_guard_lets_gatlings_go_on():
    bot = facing("guard")
    for _ in range(3):
        assert land(bot, SQUARE).art.phase is Phase.CONNECT
    assert (swings(bot), hits(bot)) == (["slash-1", "slash-2", "slash-3"], [])


def test_only_a_guards_counter_causes_blockstun():
    bot = land(facing("guard"), SQUARE).wait(200)
    assert not bot.heard(What.SHOVED)
    for _ in range(3):
        land(bot, SQUARE)
    bot.until_heard(What.SHOVED)
    assert (bot.art.action, bot.art.hp) == (Action.BLOCKSTUN, 100)


def test_a_heavy_shield_knocks_him_back_into_blockstun_which_he_can_wait_out():
    bot = land(facing("shield"), SQUARE)
    x = bot.body.x
    assert bot.art.action is Action.BLOCKSTUN
    assert bot.until_free().body.x < x - 20
    assert bot.art.hp == 100


@pytest.mark.parametrize(
    ("buttons", "action"),
    [
        ((R2,), Action.PARRY),
        ((RIGHT, SQUARE), Action.PARRY),
        ((R1, RIGHT, CROSS), Action.ROLL),
        ((RIGHT, CROSS), Action.ROLL),
        ((CROSS,), Action.BLOCKSTUN),
        ((SQUARE,), Action.BLOCKSTUN),
        ((TRIANGLE,), Action.BLOCKSTUN),
    ],
)
def test_blockstun_allows_a_parry_or_a_roll(buttons, action):
    assert land(facing("shield"), SQUARE).wait(4).tap(*buttons).art.action is action


@pytest.mark.parametrize("dummy", ["guard", "shield"])
def test_triangle_beside_an_enemy_grabs_and_breaks_its_guard(dummy):
    bot = land(facing(dummy, gap=90), TRIANGLE).until_free()
    assert bot.heard(What.BROKE_GUARD)
    assert hits(land(bot, SQUARE)) == ["grab", "slash-1"]


@pytest.mark.parametrize(("gap", "meter"), [(150, 8), (400, 0)])
def test_otherwise_it_barks_for_meter_if_an_enemy_is_near(gap, meter):
    bot = facing(gap=gap).tap(TRIANGLE)
    assert bot.art.action is Action.BARK
    assert bot.until_free().art.meter == meter


def test_a_lunge_does_not_carry_him_off_a_ledge():
    bot = alone("....\n....\nA...\n#...\n#...")
    for _ in range(6):
        bot.tap(SQUARE).until_free()
    assert bot.body.y == 96


@pytest.mark.parametrize("attack", ATTACKS.values(), ids=ATTACKS)
def test_the_manual_has_the_true_frame_data(attack):
    manual = (Path(__file__).parents[2] / "docs/small-wiener.md").read_text(encoding="utf-8")
    row = next(line for line in manual.splitlines() if f"{attack.label} (`{attack.name}`)" in line)
    *numbers, gatlings = (cell.strip() for cell in row.split("|")[3:-1])
    blow = attack.blow
    assert list(map(int, numbers)) == [*attack.timing, blow.hit_stop_ticks, blow.damage]
    assert gatlings == ", ".join(f"`{name}`" for name in attack.gatlings)


def test_from_the_sixth_hit_each_stuns_for_less():
    bot, stuns = facing(meter=100), []
    for _ in range(7):
        bot.hold(RIGHT).tap(SQUARE).until_heard(What.HIT).thaw()
        stuns.append(bot.dummy.length_ticks)
        bot.art.meter = 100
        bot.tap(L1)
    assert stuns == [28] * 5 + [26, 24]
