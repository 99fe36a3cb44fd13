"""The words of the move list. A button's name in braces is shown as its prompt."""

from typing import NamedTuple

from game.engine.pacer import TICKS_PER_SECOND
from game.small_wiener.content import attacks, combat, stages
from game.small_wiener.content.actions import Ability
from game.small_wiener.content.attacks import Attack
from game.small_wiener.content.frame_data import Phase

_BESIDE = stages.BESIDE_THE_DUMMY


class Entry(NamedTuple):
    """Its performance goes by its label."""

    label: str
    buttons: str
    words: str
    stage: stages.Stage = _BESIDE
    attack: Attack | None = None


def _attack(attack: Attack, buttons: str, words: str, stage: stages.Stage = _BESIDE) -> Entry:
    return Entry(attack.label, buttons, words, stage, attack)


def _seconds(ticks: int) -> str:
    return f"{round(ticks / TICKS_PER_SECOND, 2)} s"


_COSTS = combat.TIME_CANCEL_COSTS

MOVE_LIST = {
    "On the ground": (
        _attack(attacks.NIP, "{square}", "The quick one. Press again once it lands."),
        _attack(attacks.TUCK, "{square}{square}", "Second in the chain."),
        _attack(attacks.LAST_WORD, "{square}{square}{square}", "Ends the chain in a knockdown."),
        _attack(attacks.LAUNCHER, "{up}{square}", "The launcher. Jump after it."),
        _attack(attacks.LOW, "{down}{square}", "The low. It fits in a tunnel."),
        _attack(
            attacks.SLIDE_ATTACK,
            "slide, {square}",
            "Goes a long way, through darts.",
            stages.A_RUN_FROM_THE_DUMMY,
        ),
        _attack(
            attacks.GRAB,
            "{triangle} up close",
            "The grab. It breaks any guard.",
            _BESIDE._replace(dummy="guard"),
        ),
    ),
    "In the air": (
        _attack(attacks.AIR_SLASH, "{square}", "Keeps you both aloft."),
        _attack(attacks.AIR_UP, "{up}{square}", "Covers all that is overhead."),
        _attack(
            attacks.AIR_DOWN, "{down}{square}", "Bounces off a foe. Magnetic Boots make it Stay."
        ),
        _attack(
            attacks.SLAM,
            "in boots, {down}{square}",
            "With Magnetic Boots, a slam takes Sit's place.",
            _BESIDE._replace(ability=Ability.MAGNETIC_BOOTS),
        ),
        Entry(
            "Dash",
            "{circle}",
            "With Thrust Boots. A double tap does it too.",
            stages.OPEN_FLOOR._replace(ability=Ability.THRUST_BOOTS),
        ),
        Entry(
            "Hook",
            "{triangle}",
            "With the Grappling Hook, at a lit anchor. {cross} lets go early.",
            stages.UNDER_THE_ANCHOR,
        ),
        Entry(
            "Double jump",
            "{cross}",
            "With Double Jump, once until you land or bounce.",
            stages.OPEN_FLOOR._replace(ability=Ability.DOUBLE_JUMP),
        ),
    ),
    "Getting about": (
        Entry("Jump", "{cross}", "Hold it to go higher. {down} falls faster.", stages.OPEN_FLOOR),
        Entry(
            "Wall jump",
            "{cross} at a wall",
            "Press into the wall to slide down it.",
            stages.IN_THE_SHAFT,
        ),
        Entry(
            "Slide",
            "run, {down}",
            "Goes under low roofs, and through darts.",
            stages.BEFORE_THE_TUNNEL,
        ),
        Entry(
            "Drop",
            "{down}{cross}",
            "Through a platform. Holding {down} does it too.",
            stages.ON_A_PLATFORM,
        ),
        Entry(
            "Climb, enter",
            "{up}",
            "At a ladder or a door. {circle} works levers and the like.",
            stages.AT_THE_LADDER,
        ),
        Entry("Lock on", "hold {r1}", "Face the enemy and walk. Double tap to run."),
        Entry(
            "Roll",
            "locked, forward {cross}",
            "Through an enemy and its blows, but not a spiked ball.",
            stages.UNDER_THE_AXE,
        ),
        Entry(
            "Backflip",
            "locked, back {cross}",
            "Out of reach, and unhurt as it starts.",
            stages.UNDER_THE_AXE,
        ),
    ),
    "Defence and Time": (
        Entry(
            "Parry",
            "forward {square}",
            f"Tap {{parry}} as the ring closes on Art. It lasts {_seconds(combat.PARRY_TICKS)}, "
            "and works while you are stunned. Miss, and you must wait.",
            stages.UNDER_THE_AXE,
        ),
        Entry(
            "Perfect parry",
            "a late parry",
            f"Within {_seconds(combat.PERFECT_PARRY_TICKS)} of the hit. It gives "
            f"{combat.PERFECT_PARRY_METER}% Time, and sends a spiked ball back.",
            stages.UNDER_FIRE,
        ),
        _attack(
            attacks.COUNTERATTACK,
            "parry, {square}",
            f"The counterattack, for {combat.COUNTERATTACK_COST}% Time.",
            stages.UNDER_THE_AXE,
        ),
        Entry(
            "Time Cancel",
            "{l1}",
            f"Ends any move. It costs {_COSTS[Phase.STARTUP]}% in a wind-up or recovery, "
            f"{_COSTS[Phase.HITBOX]}% in a strike, {combat.TIME_CANCEL_HITSTUN_COST}% when "
            f"hurt, and otherwise {combat.TIME_CANCEL_OTHER_COST}%. "
            "A cell is 25%.",
        ),
        Entry(
            "Feint",
            "{square}{l1}",
            "Cancel a wind-up, and an enemy that counters is left swinging at nothing.",
            _BESIDE._replace(dummy="counter"),
        ),
        Entry(
            "Take it back",
            "{square}{cross}",
            f"In its first {_seconds(combat.FREE_CANCEL_TICKS)}, a ground attack gives way to a "
            "jump, roll, backflip or parry, for nothing.",
        ),
        Entry("Recover", "{cross} or {square}", "Springs up from a knockdown.", stages.UNDER_FIRE),
        Entry(
            "Bark",
            "{triangle}",
            "Earns a little Time, if an enemy is near enough to be insulted.",
            stages.A_RUN_FROM_THE_DUMMY,
        ),
    ),
}
