"""What a newcomer is told: a note as play starts, the pause menu's advice, and shared hints."""

from game.kit.prompts import Prompts
from game.man_over_board.content.choices import Mode, Seat
from game.man_over_board.rules.setup import Setup

RACE_HINT = "Race your best run, on the same words."


def opening_note(setup: Setup, prompts: Prompts) -> str:
    seat = setup.entrants[0].seat
    if seat is Seat.PAD and prompts.family_of_pad(0) is None:
        return "Wake your pad, or change Options."
    if not seat.has_letters:
        return f"Press these {'arrows' if seat is Seat.ARROWS else 'buttons'} to swim up!"
    if prompts.is_by_touch:
        return "Tap out these words to swim up!"
    if seat is not Seat.KEYBOARD:
        return "Type these, with no spaces, to swim!"
    return "Type these words to swim up!"


def advice(setup: Setup) -> tuple[str, ...]:
    seats = [entrant.seat for entrant in setup.entrants]
    has_letters = any(seat.has_letters for seat in seats)
    lift = "Each right letter lifts him." if has_letters else "Each right button lifts him."
    is_deep = setup.mode is Mode.DEEP_BREATH
    goal = "His air refills only at the surface." if is_deep else "Keep him off the sea floor!"
    if setup.is_match:
        return lift, goal, "Three clean words send a wave.", "Last afloat wins. Best of three."
    if is_deep:
        return (
            "To rise, beat the sea's WPM.",
            goal,
            "Clean words multiply the score.",
            "Stop, and he dives for pearls.",
        )
    if not has_letters:
        return lift, goal, "A wrong one costs half a stroke."
    return lift, goal, "Mashing the keys gets him nowhere."
