import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.engine.devices.bindings import Controls, rebound
from game.engine.devices.hub import Devices
from game.engine.devices.keyboard import USUAL_KEYS
from game.engine.devices.touch_pad import BUTTONS_AT, D_PAD_AT
from game.engine.input import Button, Input, Nav, Stroke
from game.engine.signals import (
    KeyDown,
    KeyUp,
    PadChanged,
    PadGone,
    Pointer,
    PointerUp,
    RightClick,
    Window,
)
from tests.pad_models import DUALSHOCK, EVERY_MODEL, UNKNOWN, XBOX, raw


def devices_after(*signals, devices=None):
    devices = devices or Devices()
    for signal in signals:
        devices.receive(signal)
    return devices


def holding(model, *names, slot=0):
    return PadChanged(slot, model.identity, model.standard, *model.reading(*names))


def stick(x, y):
    return PadChanged(0, DUALSHOCK.identity, standard=True, axes=(x, y, 0, 0))


class TestKeysAndPointer:
    def test_a_press_shorter_than_a_tick_counts_once(self):
        devices = devices_after(KeyDown("Enter"), KeyUp("Enter"))
        assert devices.held() == []
        one, _ = devices.take().players
        assert (one.pressed, one.held) == ((Button.CROSS,), {Button.CROSS})
        assert devices.take() == Input()

    def test_overlapping_keys_are_typed_in_the_order_that_they_went_down(self):
        devices = devices_after(KeyDown("KeyT", "t"), KeyDown("KeyH", "h"), KeyUp("KeyT"))
        assert devices.take().typed == "th"

    def test_a_button_is_held_until_the_last_of_its_keys_comes_up(self):
        devices = devices_after(KeyDown("Enter"), KeyDown("Space", " "), KeyUp("Enter"))
        assert devices.held() == [Button.CROSS]

    def test_losing_focus_releases_every_key_but_keeps_what_was_typed(self):
        devices = devices_after(KeyDown("ArrowUp"), KeyDown("KeyA", "a"), Window.LOST_FOCUS)
        taken = devices.take()
        assert (devices.held(), taken.typed, taken.interrupted) == ([], "a", True)

    def test_a_click_stays_where_it_was_made_though_the_pointer_moves_on(self):
        taken = devices_after(Pointer(1, 2, pressed=True), PointerUp(), Pointer(50, 60)).take()
        assert (taken.clicked_at, taken.pointed_at, taken.dragged_to) == ((1, 2), (50, 60), None)

    def test_a_held_direction_repeats_in_menus_only_and_confirm_never_does(self):
        devices = devices_after(KeyDown("Enter"), KeyDown("ArrowDown"))
        second = [devices.take() for _ in range(60)]
        assert [nav for taken in second for nav in taken.nav] == [Nav.CONFIRM, *[Nav.DOWN] * 7]
        assert sum(len(taken.players[0].pressed) for taken in second) == 2

    def test_prompts_name_a_key_by_what_it_types(self):
        devices = devices_after(KeyDown("KeyZ", "w"))
        assert devices.in_use.legend(Button.CROSS).mark == "W"


class TestStrokes:
    def test_those_of_one_tick_keep_their_order_and_their_places(self):
        drag = (Pointer(1, 2, pressed=True), Pointer(3, 4), PointerUp(), Pointer(5, 6))
        devices = devices_after(*drag, RightClick(7, 8))
        assert devices.take().strokes == (
            (Stroke.PRESS, (1, 2)),
            (Stroke.RELEASE, (3, 4)),
            (Stroke.RIGHT_CLICK, (7, 8)),
        )
        assert devices.take().strokes == ()

    def test_a_right_click_is_not_a_click(self):
        taken = devices_after(RightClick(7, 8)).take()
        assert (taken.clicked_at, taken.taps) == (None, ())

    @pytest.mark.parametrize(
        ("ending", "strokes"),
        [
            ([PointerUp(0, was_taken=True), PointerUp(0)], [Stroke.PRESS, Stroke.LOST]),
            ([PointerUp(1)], [Stroke.PRESS]),
            ([Window.LOST_FOCUS, PointerUp(0)], [Stroke.PRESS]),
        ],
        ids=["taken by the system", "another finger", "focus lost"],
    )
    def test_only_the_finger_that_is_dragging_can_let_go(self, ending, strokes):
        devices = devices_after(Pointer(1, 2, pressed=True, finger=0), *ending)
        assert devices.take().strokes == tuple((stroke, (1, 2)) for stroke in strokes)

    def test_a_mouse_that_has_left_the_picture_lets_go_outside_it(self):
        leaving = Pointer(-1, -1, finger=-2)
        devices = devices_after(Pointer(1, 2, pressed=True), leaving, PointerUp())
        assert devices.take().strokes[-1] == (Stroke.RELEASE, (-1, -1))


class TestPads:
    @pytest.mark.parametrize("model", EVERY_MODEL.values(), ids=EVERY_MODEL)
    def test_each_button_of_each_model_is_that_ps1_button_and_no_other(self, model):
        devices = devices_after(holding(model))
        assert devices.held() == []
        for name in model.names:
            assert devices_after(holding(model, name), devices=devices).held() == [name]
        assert devices_after(holding(model, "up", "left"), devices=devices).held() == ["up", "left"]

    @pytest.mark.parametrize("model", EVERY_MODEL.values(), ids=EVERY_MODEL)
    def test_the_left_stick_doubles_as_the_d_pad(self, model):
        def lean(x, y):
            axes = (x, y, *model.resting_axes[2:])
            devices.receive(PadChanged(0, model.identity, model.standard, (), axes))
            return devices.held()

        devices = devices_after(holding(model))
        assert (lean(0.3, -0.3), lean(0.7, -0.7), lean(0, 1)) == ([], ["up", "right"], ["down"])

    def test_a_stick_on_the_edge_of_the_dead_zone_does_not_chatter(self):
        devices = devices_after(*(stick(x, 0) for x in (0, 0.46, 0.44, 0.46, 0.43, 0.47)))
        assert devices.take().players[0].pressed == (Button.RIGHT,)

    @pytest.mark.parametrize("rest", [0, 9 / 7, 3.2857])
    def test_a_hat_at_rest_is_neutral(self, rest):
        model = raw("ps1-windows")[0]._replace(resting_axes=(*[0] * 9, rest))
        assert devices_after(holding(model, "cross")).held() == ["cross"]

    def test_a_press_shorter_than_a_tick_counts(self):
        taken = devices_after(holding(XBOX, "cross"), holding(XBOX)).take()
        assert (taken.players[0].pressed, taken.nav) == ((Button.CROSS,), (Nav.CONFIRM,))

    def test_the_first_pad_in_any_slot_is_player_1(self):
        devices = devices_after(holding(XBOX, "l1", slot=3), holding(DUALSHOCK, "r1", slot=0))
        assert (devices.held(0), devices.held(1)) == (["l1"], ["r1"])
        assert [player.pressed for player in devices.take().players] == [("l1",), ("r1",)]

    def test_an_adapters_empty_ports_take_no_seat(self):
        (model,) = raw("gamecube-linux")
        empty = model._replace(resting_axes=(-1,) * 6 + (0, 0))
        ports = [holding(empty, slot=slot) for slot in range(3)]
        devices = devices_after(*ports, holding(model, "cross", slot=3), PadGone(0))
        assert (devices.held(0), devices.held(1)) == (["cross"], [])
        assert not devices.take().interrupted

    def test_a_port_that_empties_holds_nothing(self):
        (model,) = raw("gamecube-linux")
        empty = model._replace(resting_axes=(-1,) * 8)
        assert devices_after(holding(model), holding(empty)).pads.seated == []

    def test_unplugging_interrupts_and_a_pad_that_returns_gets_its_seat_back(self):
        devices = devices_after(holding(XBOX, "up"), holding(DUALSHOCK, "down", slot=1), PadGone(0))
        assert (devices.take().interrupted, devices.held(0)) == (True, ["down"])
        devices.receive(holding(XBOX, "left", slot=2))
        assert (devices.held(0), devices.held(1)) == (["left"], ["down"])

    def test_a_slot_may_be_reused_by_another_model_without_warning(self):
        devices = devices_after(holding(XBOX, "cross"), holding(raw("snes")[0], "cross"))
        assert (devices.held(0), devices.held(1)) == (["cross"], [])

    def test_a_gamecubes_b_goes_back_and_is_the_prompt_for_it(self):
        devices = devices_after(holding(raw("gamecube-linux")[0], "square"))
        assert devices.take().nav == (Nav.BACK,)
        assert devices.in_use.legend(Nav.BACK).mark is Button.SQUARE

    def test_an_unknown_pad_presses_nothing(self):
        devices = devices_after(holding(UNKNOWN, "cross", "up"))
        assert (devices.held(), devices.take().nav) == ([], ())

    def test_swapping_confirm_changes_menus_and_not_games_or_keys(self):
        devices = Devices()
        devices.configure(Controls(circle_confirms=True))
        taken = devices_after(holding(XBOX, "circle"), KeyDown("Enter"), devices=devices).take()
        assert taken.nav == (Nav.CONFIRM, Nav.CONFIRM)
        assert taken.players[0].pressed == (Button.CIRCLE, Button.CROSS)

    @given(
        st.lists(
            st.builds(
                PadChanged,
                st.integers(0, 3),
                st.sampled_from([model.identity for model in EVERY_MODEL.values()]) | st.text(),
                st.booleans(),
                st.lists(st.integers(0, 40)),
                st.lists(st.floats(-4, 4), max_size=12),
            )
            | st.builds(PadGone, st.integers(0, 3))
        )
    )
    def test_whatever_pads_report_nothing_is_held_once_they_are_gone(self, signals):
        devices = devices_after(*signals, *map(PadGone, range(4)))
        devices.take()
        assert (devices.take(), devices.in_use) == (Input(), devices.keyboard)


class TestTouch:
    @pytest.fixture
    def devices(self):
        devices = Devices(touch_screen_first=True)
        devices.touch_pad.offered = frozenset(Button) - {Button.L2}
        return devices

    def test_two_thumbs_hold_and_slide_apart_from_each_other(self, devices):
        x, y = D_PAD_AT
        left_thumb = Pointer(x + 60, y, pressed=True, finger=1)
        right_thumb = Pointer(*BUTTONS_AT[Button.CROSS], pressed=True, finger=2)
        assert devices_after(left_thumb, right_thumb, devices=devices).held() == ["right", "cross"]
        slides = Pointer(x - 300, y - 300, finger=1), Pointer(*BUTTONS_AT[Button.SQUARE], finger=2)
        assert devices_after(*slides, devices=devices).held() == ["up", "left", "square"]
        assert devices_after(PointerUp(1), devices=devices).held() == ["square"]
        assert devices.take().clicked_at is None

    def test_a_finger_elsewhere_or_on_a_button_not_offered_is_a_click(self, devices):
        devices.receive(Pointer(*BUTTONS_AT[Button.L2], pressed=True, finger=1))
        assert (devices.held(), devices.take().clicked_at) == ([], BUTTONS_AT[Button.L2])

    def test_a_pad_that_is_not_showing_takes_no_finger(self, devices):
        finger = Pointer(*BUTTONS_AT[Button.CROSS], pressed=True, finger=1)
        assert devices_after(KeyDown("KeyP"), finger, devices=devices).held() == []

    def test_losing_focus_lifts_every_finger(self, devices):
        finger = Pointer(*BUTTONS_AT[Button.CROSS], pressed=True, finger=1)
        assert devices_after(finger, Window.LOST_FOCUS, devices=devices).held() == []


KEYS = st.sampled_from(["KeyP", "Enter", "Space", *(keys[0] for keys in USUAL_KEYS.values())])


@given(st.lists(st.tuples(st.sampled_from(Button), KEYS)))
def test_after_any_rebinding_every_button_has_a_key_of_its_own_and_menus_work(changes):
    bindings = USUAL_KEYS
    for button, key in changes:
        bindings = rebound(bindings, button, key)
        assert bindings[button][0] == key
    keys = [key for button in Button for key in bindings[button]]
    assert all(bindings.values())
    assert len(keys) == len(set(keys))

    devices = Devices()
    devices.configure(Controls(keys=bindings))
    taken = devices_after(*map(KeyDown, ("ArrowUp", "Enter", "Escape")), devices=devices).take()
    assert (taken.nav, taken.started) == ((Nav.UP, Nav.CONFIRM, Nav.BACK), True)
