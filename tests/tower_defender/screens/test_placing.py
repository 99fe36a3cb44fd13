"""Setting a tower down by mouse or finger."""

import pytest

from game.engine.signals import Pointer, PointerUp, RightClick, Window
from game.tower_defender.content.layout import TILE, on_picture
from tests.headless import HeadlessPad
from tests.pad_models import DUALSHOCK
from tests.tower_defender.screens.players import Mouse, Touch, built, place, run_until, table_of

ROAD, CARD, BAR = on_picture(8, 2), (850, 300), (230, 20)


@pytest.mark.parametrize("held_frames", [0, 1, 40])
def test_placing_takes_one_click_however_short_or_long(pointer, held_frames):
    for at in (pointer.middle_of("Bullet"), pointer.site):
        pointer.arcade.send(pointer.down(at))
        pointer.arcade.run_frames(held_frames)
        state = pointer.do(pointer.up())
    assert (built(state), state["placing"]) == ([("Bullet", pointer.site)], "")


def test_both_clicks_can_fall_in_one_tick(pointer):
    slot, up = pointer.middle_of("Bullet"), pointer.up()
    state = pointer.do(pointer.down(slot), up, pointer.down(pointer.site), up)
    assert built(state) == [("Bullet", pointer.site)]


def test_a_click_builds_where_it_was_made_though_the_mouse_moves_on_in_that_tick():
    mouse = Mouse()
    mouse.use("Bullet")
    state = mouse.do(mouse.down(mouse.site), mouse.up(), mouse.move(ROAD))
    assert built(state) == [("Bullet", mouse.site)]


@pytest.mark.parametrize("frames_apart", [0, 3])
def test_a_tower_can_be_dragged_from_the_shop(pointer, frames_apart):
    slot = pointer.middle_of("Saw")
    for signal in (pointer.down(slot), pointer.move(ROAD), pointer.move(pointer.site)):
        pointer.arcade.send(signal)
        pointer.arcade.run_frames(frames_apart)
    assert built(pointer.do(pointer.up())) == [("Saw", pointer.site)]


def test_peeps_under_a_drag_or_a_drop_do_not_break_it(pointer):
    pointer.use("Brute")
    pointer.use("4×")
    table = table_of(pointer.arcade)
    run_until(pointer.arcade, lambda _: any(peep.distance > 3 for peep in table.state.peeps()))
    pointer.use("Pause")
    x, y = table.view.field.crowd.chest_of(next(table.state.peeps()))
    pointer.do(pointer.down(pointer.middle_of("Bullet")))
    assert pointer.do(pointer.move((x, y)))["placing"] == "Bullet"
    over_its_head = (x, ROAD[1] - TILE / 2 - 1)
    assert len(pointer.do(pointer.move(over_its_head), pointer.up())["towers"]) == 1

    pointer.use("Bullet")
    state = pointer.do(pointer.down((x, y)))
    assert (state["placing"], state["card"]["title"]) == ("Bullet", "Bullet")
    assert len(pointer.do(pointer.move(pointer.site), pointer.up())["towers"]) == 2


@pytest.mark.parametrize("at", [ROAD, CARD, BAR], ids=["road", "card", "bar"])
def test_a_tower_dropped_where_it_cannot_stand_stays_in_hand(pointer, at):
    state = pointer.do(pointer.down(pointer.middle_of("Bullet")), pointer.move(at), pointer.up())
    assert (state["towers"], state["placing"]) == ([], "Bullet")
    assert built(pointer.choose_at(pointer.site)) == [("Bullet", pointer.site)]


def test_a_slip_from_the_top_of_a_slot_builds_nothing(pointer):
    x, y = place(pointer.arcade.widget("Lazer"))
    state = pointer.do(pointer.down((x + 5, y + 1)), pointer.move((x + 5, y - 8)), pointer.up())
    assert (state["towers"], state["placing"]) == ([], "Lazer")


def test_a_second_click_on_the_slot_puts_the_tower_back(pointer):
    assert [pointer.use("Bullet")["placing"] for _ in range(2)] == ["Bullet", ""]


def test_a_right_click_ends_a_drag():
    mouse = Mouse()
    mouse.do(mouse.down(mouse.middle_of("Bullet")), mouse.move(mouse.site))
    state = mouse.do(RightClick(*mouse.site), mouse.up())
    assert (state["towers"], state["placing"]) == ([], "")


def test_a_touch_that_the_system_takes_builds_nothing():
    touch = Touch()
    touch.do(touch.down(touch.middle_of("Bullet")), touch.move(touch.site))
    assert touch.do(PointerUp(touch.finger, was_taken=True))["towers"] == []


def test_a_mouse_let_go_outside_the_picture_builds_nothing():
    mouse = Mouse()
    mouse.do(mouse.down(mouse.middle_of("Bullet")), mouse.move(mouse.site))
    assert mouse.do(Pointer(-1, -1, finger=-2), mouse.up())["towers"] == []


@pytest.mark.parametrize("by_pad", [False, True], ids=["focus lost", "Start"])
def test_the_click_on_resume_does_not_finish_a_drag_that_the_menu_cut_short(by_pad):
    mouse = Mouse()
    pad = HeadlessPad(mouse.arcade, DUALSHOCK)
    pad.plug_in()
    mouse.do(mouse.down(mouse.middle_of("Bullet")), mouse.move(mouse.site))
    assert (pad.press("start") if by_pad else mouse.do(Window.LOST_FOCUS))["screen"] == "paused"
    mouse.do(mouse.up())
    mouse.do(mouse.down(mouse.middle_of("Resume")))
    state = mouse.do(mouse.up())
    assert (state["screen"], state["towers"]) == ("play", [])


def test_the_ghost_shows_its_range_and_whether_it_can_stand_there():
    mouse = Mouse()
    reach = float(dict(row[:2] for row in mouse.use("Bullet")["card"]["rows"])["Range"]) * TILE
    mouse.arcade.run_frames(20)  # The table is laid out over the first few.

    def tint_at(at, across):
        mouse.do(mouse.move(at))
        return mouse.arcade.canvas.get_at((round(mouse.site[0] + across), mouse.site[1]))

    inside, outside = -(reach - 8), -(reach + 8)
    assert tint_at(mouse.site, inside) != tint_at(BAR, inside)
    assert tint_at(mouse.site, outside) == tint_at(BAR, outside)
    mouse.do(mouse.move(ROAD))
    assert table_of(mouse.arcade).view.hud.prospect.objection == "Not on the road"
