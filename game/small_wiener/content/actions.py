"""All that Art can be doing. Each value is also the name of its pictures."""

from enum import StrEnum, auto


class Ability(StrEnum):
    """What he can unlock."""

    AIR_PARRY = "air-parry"
    REFLECTOR_BLADE = "reflector-blade"
    THRUST_BOOTS = "thrust-boots"
    MAGNETIC_BOOTS = "magnetic-boots"
    GRAPPLING_HOOK = "grappling-hook"
    DOUBLE_JUMP = "double-jump"

    @property
    def label(self) -> str:
        return self.replace("-", " ").title()


class Gait(StrEnum):
    """How he is getting about while he is free."""

    IDLE = auto()
    STANCE = auto()
    LOOK_UP = "look-up"
    RUN = auto()
    WALK = auto()
    CROUCH = auto()
    CRAWL = auto()
    JUMP = auto()
    FALL = auto()
    FAST_FALL = "fast-fall"
    WALL_SLIDE = "wall-slide"


class Action(StrEnum):
    """What has hold of him."""

    FREE = auto()
    CLIMB = auto()
    ATTACK = auto()
    SLIDE = auto()
    ROLL = auto()
    BACKFLIP = auto()
    DASH = auto()
    SNAP = auto()
    HOOK_THROW = "hook-throw"
    HOOK_FLY = "hook-fly"
    BARK = auto()
    INTERACT = auto()
    ENTER = auto()
    PARRY = auto()
    PARRY_MISS = "parry-miss"
    PARRIED = auto()
    BLOCKSTUN = auto()
    HURT = auto()
    TUMBLE = auto()
    DOWN = auto()
    RISE = auto()
    RECOVER = auto()


ACTION_TICKS = {
    Action.SLIDE: 24,
    Action.ROLL: 22,
    Action.BACKFLIP: 24,
    Action.DASH: 9,
    Action.SNAP: 16,
    Action.HOOK_THROW: 6,
    Action.HOOK_FLY: 30,
    Action.BARK: 30,
    Action.INTERACT: 14,
    Action.ENTER: 14,
    Action.PARRY_MISS: 14,
    Action.PARRIED: 12,
    Action.DOWN: 50,
    Action.RISE: 18,
    Action.RECOVER: 14,
}
"""The rest take their length from their cause, or last until something ends them."""

DODGE_TICKS = {Action.ROLL: 17, Action.BACKFLIP: 14}
"""For so long, blows and darts pass through him. A spiked ball does not."""

KNOCKED_DOWN = frozenset({Action.TUMBLE, Action.DOWN})
HITSTUN = KNOCKED_DOWN | {Action.HURT}
OUT_OF_HARMS_WAY = KNOCKED_DOWN | {Action.RISE, Action.RECOVER, Action.ENTER}
LOW_ACTIONS = frozenset({Action.SLIDE, Action.ROLL, Action.DOWN})
