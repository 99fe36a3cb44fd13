"""The words of the move list. A button's name in braces is shown as its prompt."""

from typing import NamedTuple

from game.small_wiener.content import attacks, combat
from game.small_wiener.content.attacks import Attack
from game.small_wiener.content.frame_data import Phase


class Entry(NamedTuple):
    """It shows an attack's own pictures and frame data, or else the picture named."""

    label: str
    buttons: str
    words: str
    shows: Attack | str


def _attack(attack: Attack, buttons: str, words: str) -> Entry:
    return Entry(attack.label, buttons, words, attack)


_COSTS = combat.TIME_CANCEL_COSTS

MOVE_LIST = {
    "On the ground": (
        _attack(attacks.NIP, "{square}", "The quick one. Press again once it lands."),
        _attack(attacks.TUCK, "{square}{square}", "Second in the chain."),
        _attack(attacks.LAST_WORD, "{square}{square}{square}", "Ends the chain in a knockdown."),
        _attack(attacks.LAUNCHER, "{up}{square}", "The launcher. Jump after it."),
        _attack(attacks.LOW, "{down}{square}", "The low. It fits in a tunnel."),
        _attack(attacks.SLIDE_ATTACK, "slide, {square}", "Goes a long way, through darts."),
        _attack(attacks.GRAB, "{triangle} up close", "The grab. It breaks any guard."),
    ),
    "In the air": (
        _attack(attacks.AIR_SLASH, "{square}", "Keeps you both aloft."),
        _attack(attacks.AIR_UP, "{up}{square}", "Covers all that is overhead."),
        _attack(attacks.AIR_DOWN, "{down}{square}", "Bounces off whatever it hits."),
        _attack(attacks.SLAM, "{down}{square}", "With Magnetic Boots: slams to the ground."),
        Entry("Dash", "{circle}", "With Thrust Boots. A double tap does it too.", "dash"),
        Entry(
            "Hook",
            "{triangle}",
            "With the Grappling Hook, at a lit anchor. {cross} lets go early.",
            "hook-fly",
        ),
        Entry(
            "Double jump",
            "{cross}",
            "With Double Jump, once until you land or bounce.",
            "double-jump",
        ),
    ),
    "Getting about": (
        Entry("Jump", "{cross}", "Hold it to go higher. {down} falls faster.", "jump"),
        Entry(
            "Wall jump", "{cross} at a wall", "Press into the wall to slide down it.", "wall-jump"
        ),
        Entry("Slide", "run, {down}", "Goes under low roofs, and through darts.", "slide"),
        Entry(
            "Drop", "{down}{cross}", "Through a platform. Holding {down} does it too.", "fast-fall"
        ),
        Entry(
            "Climb, enter",
            "{up}",
            "At a ladder or a door. {circle} works levers and the like.",
            "climb",
        ),
        Entry("Lock on", "{r1}", "Face the enemy and walk. Double tap to run.", "walk"),
        Entry(
            "Roll",
            "{r1} forward {cross}",
            "Through an enemy and its blows, but not a spiked ball.",
            "roll",
        ),
        Entry(
            "Backflip", "{r1} back {cross}", "Out of reach, and unhurt as it starts.", "backflip"
        ),
    ),
    "Defence and Time": (
        Entry(
            "Parry",
            "forward {square}",
            f"Tap both together as an attack comes, or press {{r2}}. It lasts {combat.PARRY_TICKS} "
            "ticks, and works while you are stunned. Miss, and you must wait.",
            "parry",
        ),
        Entry(
            "Perfect parry",
            "forward {square}",
            f"Within {combat.PERFECT_PARRY_TICKS} ticks of the hit. It gives "
            f"{combat.PERFECT_PARRY_METER}% Time, and sends a spiked ball back.",
            "parried",
        ),
        _attack(
            attacks.COUNTERATTACK,
            "parry, {square}",
            f"The counterattack, for {combat.COUNTERATTACK_COST}% Time.",
        ),
        Entry(
            "Time Cancel",
            "{l1}",
            f"Ends any move: {_COSTS[Phase.STARTUP]}% in startup or recovery, "
            f"{_COSTS[Phase.HITBOX]}% with the hitbox out, {combat.TIME_CANCEL_HITSTUN_COST}% in "
            f"hitstun, and otherwise {combat.TIME_CANCEL_OTHER_COST}%.",
            "stance",
        ),
        Entry(
            "Feint",
            "{square}{l1}",
            "Cancel a startup, and an enemy that counters is left swinging at nothing.",
            "slash-1-startup",
        ),
        Entry(
            "Take it back",
            "{square}{cross}",
            f"In its first {combat.FREE_CANCEL_TICKS} ticks, a ground attack gives way to a jump, "
            "roll, backflip or parry, for nothing.",
            "jump",
        ),
        Entry("Recover", "{cross} or {square}", "Springs up from a knockdown.", "recover"),
        Entry(
            "Bark",
            "{triangle}",
            "Earns a little Time, if an enemy is near enough to be insulted.",
            "bark",
        ),
    ),
}
