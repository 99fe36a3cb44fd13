"""The design's table of controls, on the ground and in the air, and what forgives a late thumb."""

import pytest

from game.small_wiener.content.actions import Action, Gait
from game.small_wiener.content.happenings import What
from game.small_wiener.content.movement import HEIGHT, LOW_HEIGHT, WIDTH
from game.small_wiener.content.room import TILE, Mark
from game.small_wiener.rules import terrain
from game.small_wiener.rules.body import Body
from tests.bots.trainee import CIRCLE, CROSS, DOWN, LEFT, RIGHT, SQUARE, UP
from tests.small_wiener.dojo import alone, facing, highest_point, running, swings

CLIFF = "\n".join(["." * 30] * 6 + ["..A" + "." * 27] + ["#####" + "." * 25] * 12)
TUNNEL = """
    ......##########......
    ......##########......
    ......##########......
    ..A...................
"""
SHELVES = """
    ........................
    ........................
    ..A.....................
    ========================
    ========================
    ........................
    ========================
    ........................
"""
LADDER = """
    ........
    ........
    ........
    ..H#####
    ..H#####
    ..H#####
    ..H#####
    .AH#####
"""
SHAFT = "\n".join(["...."] * 24 + ["..A."])


def tiles_a_second(bot):
    return bot.body.vx * 60 / TILE


@pytest.mark.parametrize(("button", "way"), [(LEFT, -1), (RIGHT, 1)])
def test_left_and_right_run_at_8_tiles_a_second_within_a_tenth_of_one(button, way):
    bot = alone().hold(button).wait(5)
    assert abs(tiles_a_second(bot)) < 8
    assert tiles_a_second(bot.wait()) == pytest.approx(8 * way)
    assert (bot.art.gait, bot.body.facing) == (Gait.RUN, way)
    assert bot.release().wait(6).body.vx == 0


def test_the_later_of_two_opposite_keys_wins():
    bot = running(alone()).hold(LEFT).wait(12)
    assert bot.body.vx < 0
    assert bot.release(LEFT).wait(12).body.vx > 0


def test_up_looks_up():
    assert alone().hold(UP).wait().art.gait is Gait.LOOK_UP


def test_down_crouches():
    bot = alone().hold(DOWN).wait()
    assert (bot.art.gait, bot.body.height) == (Gait.CROUCH, LOW_HEIGHT)
    assert bot.release().wait().body.height == HEIGHT


def test_down_at_a_run_slides_faster_and_lower():
    bot = running(alone()).tap(DOWN)
    assert (bot.art.action, bot.body.height) == (Action.SLIDE, LOW_HEIGHT)
    assert tiles_a_second(bot) > 12


@pytest.mark.parametrize(("way", "out_at"), [(LEFT, 6 * TILE), (RIGHT, 16 * TILE)])
def test_a_slide_that_ends_in_a_tunnel_stays_low_and_can_crawl_out(way, out_at):
    bot = running(alone(TUNNEL)).wait(12).tap(DOWN).release().until_free().wait(30)
    assert 7 * TILE < bot.body.x < 15 * TILE
    assert (bot.art.gait, bot.body.height) == (Gait.CROUCH, LOW_HEIGHT)
    assert bot.tap(CROSS).wait(8).body.is_grounded
    assert swings(bot.tap(UP, SQUARE).until_free()) == ["low"]
    bot.hold(way).until(lambda: bot.body.height == HEIGHT)
    assert abs(bot.body.x - out_at) < WIDTH


def test_a_held_jump_is_three_and_a_half_tiles():
    assert highest_point(alone().hold(CROSS)) == pytest.approx(3.5, abs=0.03)


def test_the_longer_cross_is_held_the_higher_he_goes():
    def height(ticks):
        bot = alone()
        floor = bot.body.y
        bot.hold(CROSS).wait(ticks).release()
        return (floor - bot.body.y) / TILE + highest_point(bot)

    heights = [height(ticks) for ticks in (1, 4, 8, 12, 20)]
    assert heights == sorted(set(heights))
    assert heights[0] < 1.3


def test_gravity_is_halved_at_the_apex():
    bot = alone().hold(CROSS).wait(2)
    before = bot.body.vy
    rising = bot.wait().body.vy - before
    before = bot.until(lambda: bot.body.vy > -1).body.vy
    assert bot.wait().body.vy - before == pytest.approx(rising / 2)


@pytest.mark.parametrize(("ticks_late", "jumps"), [(1, True), (6, True), (7, False)])
def test_coyote_time_is_six_ticks(ticks_late, jumps):
    bot = alone(CLIFF).hold(RIGHT)
    bot.until(lambda: not bot.body.is_grounded).wait(ticks_late - 1).tap(CROSS)
    assert bool(bot.heard(What.JUMPED)) == jumps


@pytest.mark.parametrize(("ticks_early", "jumps"), [(1, True), (6, True), (7, False)])
def test_a_jump_is_buffered_for_six_ticks(ticks_early, jumps):
    rehearsal = alone().tap(CROSS)
    ticks_in_air = rehearsal.ticks_until(lambda: rehearsal.body.is_grounded)
    bot = alone().tap(CROSS).wait(ticks_in_air - ticks_early).tap(CROSS).wait(10)
    assert len(bot.heard(What.JUMPED)) == 1 + jumps


@pytest.mark.parametrize(("clipped_pixels", "gets_past"), [(3, True), (10, True), (12, False)])
def test_a_jump_that_clips_a_corner_is_moved_round_it(clipped_pixels, gets_past):
    bot = alone("....\n....\n....\n#...\n....\n....\n.A..")
    bot.body.x = TILE + WIDTH / 2 - clipped_pixels
    assert (highest_point(bot.hold(CROSS)) > 3) == gets_past


@pytest.mark.parametrize(("tiles", "gets_up"), [(3, True), (4, False)])
def test_a_jump_climbs_three_tiles_but_not_four(tiles, gets_up):
    bot = alone("\n".join(["." * 9] * 5 + ["...######"] * (tiles - 1) + ["A..######"]))
    floor = bot.body.y
    bot.hold(RIGHT, CROSS).wait().until_landed()
    assert bot.body.y == floor - tiles * TILE * gets_up


def test_down_in_the_air_falls_faster():
    def ticks_to_land(*held):
        bot = alone().hold(CROSS).wait(20).release().hold(*held)
        return bot.ticks_until(lambda: bot.body.is_grounded)

    assert ticks_to_land(DOWN) <= ticks_to_land() - 4


def test_cross_at_a_wall_jumps_off_it_and_climbs_a_shaft():
    bot = alone(SHAFT)
    floor = bot.body.y
    bot.hold(RIGHT, CROSS).wait(22)
    for way in (LEFT, RIGHT, LEFT, RIGHT):
        bot.release().hold(way, CROSS).wait(26)
    assert len(bot.heard(What.WALL_JUMPED)) == 4
    assert floor - bot.body.y > 10 * TILE


def test_pressing_into_a_wall_slows_a_fall():
    bot = alone(SHAFT).hold(RIGHT, CROSS).wait(40)
    assert (bot.art.gait, bot.body.vy < 3) == (Gait.WALL_SLIDE, True)


def test_cross_in_open_air_does_nothing_without_double_jump():
    bot = alone().hold(CROSS).wait(15).release().wait()
    assert bot.tap(CROSS).body.vy > -3


@pytest.mark.parametrize("speed", [0.1, 1, 7.3, 31.9, 32, 33, 47.5, 63.9, 64])
@pytest.mark.parametrize("tile", "#=")
def test_a_fall_onto_one_tile_lands_flush_at_any_speed(speed, tile):
    room = alone("\n".join(["A.."] + ["..."] * 8 + [f".{tile}."] + ["..."] * 4)).state.room
    body = Body(1.5 * TILE, 70.3, WIDTH, HEIGHT, vy=speed, is_grounded=False)
    while not body.is_grounded:
        terrain.move(room, body)
    assert body.y == 9 * TILE


def test_down_right_and_cross_drops_through_exactly_one_platform():
    bot = alone(SHELVES)
    for row in (4, 6):
        bot.hold(DOWN, RIGHT, CROSS).wait(60)
        assert bot.body.y == row * TILE
        bot.release().wait(10)


def test_holding_down_drops_through_exactly_one_platform():
    bot = alone(SHELVES).hold(DOWN)
    assert bot.wait(12).body.y == 3 * TILE
    assert bot.wait(120).body.y == 4 * TILE


def test_a_low_attack_on_a_platform_does_not_drop():
    assert alone(SHELVES).hold(DOWN).wait(5).tap(SQUARE).wait(90).body.y == 3 * TILE


def test_he_jumps_up_through_a_platform():
    bot = alone("...\n...\n...\n===\n...\n.A.").hold(CROSS).wait().until_landed()
    assert bot.body.y == 3 * TILE


def test_up_climbs_a_ladder_to_its_top_and_down_climbs_back():
    bot = alone(LADDER).hold(RIGHT).wait(20).release().hold(UP).wait(10)
    assert (bot.art.action, bot.body.x) == (Action.CLIMB, 2.5 * TILE)
    hanging = bot.release().wait().body.y
    assert bot.wait(30).body.y == hanging
    bot.hold(UP).wait(90)
    assert (bot.body.y, bot.body.is_grounded) == (3 * TILE, True)
    assert bot.release().hold(DOWN).wait(10).art.action is Action.CLIMB
    assert (bot.wait(90).body.y, bot.art.action) == (8 * TILE, Action.FREE)


def test_cross_jumps_off_a_ladder():
    bot = alone(LADDER).hold(RIGHT).wait(20).release().hold(UP).wait(20).hold(CROSS, LEFT).wait(12)
    assert (bot.art.action, bot.body.x < 2 * TILE) == (Action.FREE, True)


def test_up_at_a_door_enters_and_comes_back():
    bot = facing()
    bot.go_to(bot.state.room.spots(Mark.DOOR)[0].x)
    assert bot.hold(UP).wait(90).state.room.name == "belfry"
    assert bot.release().wait().tap(UP).wait(20).state.room.name == "training"
    assert len(bot.heard(What.ENTERED)) == 2


def test_circle_works_what_is_at_hand():
    bot = facing()
    assert bot.tap(CIRCLE).art.action is Action.FREE
    bot.go_to(bot.state.room.spots(Mark.LEVER)[0].x).tap(CIRCLE).until_free()
    assert bot.dummy.kind.name == "guard"
    assert bot.go_to(bot.state.room.spots(Mark.HYDRANT)[0].x).tap(CIRCLE).art.meter == 100


def test_he_cannot_walk_through_the_dummy_but_can_jump_over_it():
    bot = facing(gap=200).hold(RIGHT).wait(90)
    assert bot.body.x < bot.dummy.body.x
    assert bot.hold(CROSS).wait(60).body.x > bot.dummy.body.x


@pytest.mark.parametrize(("clipped_pixels", "gets_up"), [(8, True), (12, False)])
def test_a_jump_that_clips_a_ledge_is_lifted_onto_it(clipped_pixels, gets_up):
    bot = alone("...... ...... ...... ...... ...### ...### A..###").hold(RIGHT)
    body = bot.body
    body.x, body.y = 3 * TILE - WIDTH / 2 - 1, 4 * TILE + clipped_pixels
    body.vx, body.is_grounded = 4, False
    assert (bot.wait(30).body.y == 4 * TILE) == gets_up


@pytest.mark.parametrize(("ticks_late", "jumps"), [(6, True), (7, False)])
def test_a_wall_has_coyote_time_too(ticks_late, jumps):
    bot = alone("\n".join(["......"] * 8 + ["A....."])).hold(LEFT, CROSS).wait(14).release()
    bot.hold(RIGHT).until(lambda: bot.body.x > WIDTH / 2 + 5)
    assert bool(bot.wait(ticks_late - 1).tap(CROSS).heard(What.WALL_JUMPED)) == jumps
