from game.engine.input import Button, Devices, Input
from game.engine.signals import KeyDown, KeyUp, Pointer, Window


def devices_after(*signals):
    devices = Devices()
    for signal in signals:
        devices.receive(signal)
    return devices


def test_a_press_shorter_than_a_tick_counts_once():
    devices = devices_after(KeyDown("Enter"), KeyUp("Enter"))
    assert devices.held == []
    assert devices.take().pressed == (Button.CROSS,)
    assert devices.take() == Input()


def test_overlapping_keys_are_typed_in_the_order_that_they_went_down():
    devices = devices_after(KeyDown("KeyT", "t"), KeyDown("KeyH", "h"), KeyUp("KeyT"))
    assert devices.take().typed == "th"


def test_a_button_is_held_until_the_last_of_its_keys_comes_up():
    devices = devices_after(KeyDown("Enter"), KeyDown("Space", " "), KeyUp("Enter"))
    assert devices.held == [Button.CROSS]


def test_losing_focus_releases_every_key_but_keeps_what_was_typed():
    devices = devices_after(KeyDown("ArrowUp"), KeyDown("KeyA", "a"), Window.LOST_FOCUS)
    given = devices.take()
    assert (devices.held, given.typed, given.looked_away) == ([], "a", True)


def test_a_click_stays_where_it_was_made_though_the_pointer_moves_on():
    given = devices_after(Pointer(1, 2, pressed=True), Pointer(50, 60)).take()
    assert (given.clicked_at, given.pointed_at) == ((1, 2), (50, 60))
