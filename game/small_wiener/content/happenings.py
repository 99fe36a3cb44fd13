"""Everything that the rules can say has happened. Views cue from these, and trials count them."""

from enum import Enum, auto


class What(Enum):
    """Beside each is what its event's `name` and `amount` hold, if anything."""

    # Moving
    JUMPED = auto()
    WALL_JUMPED = auto()
    DOUBLE_JUMPED = auto()
    LANDED = auto()  # the speed
    TURNED = auto()
    FELL_FAST = auto()
    DROPPED = auto()
    SLID = auto()
    ROLLED = auto()
    ROLLED_PAST = auto()
    BACKFLIPPED = auto()
    DASHED = auto()
    SNAPPED = auto()
    THREW_HOOK = auto()
    HOOKED = auto()
    LOCKED_ON = auto()
    LOCKED_OFF = auto()

    # The room
    OPENED_DOOR = auto()
    ENTERED = auto()
    PULLED_LEVER = auto()
    DRANK = auto()
    RANG_BELL = auto()
    TALKED = auto()
    OPENED_GATE = auto()
    SHUT_IN = auto()
    CLEARED_ROOM = auto()
    TRIPPED_SWITCH = auto()
    BROKE_STONE = auto()
    PERCH_CREAKED = auto()
    PERCH_FELL = auto()
    WOUND_UP = auto()
    BURNER_HISSED = auto()
    BURNER_LIT = auto()
    GUN_WOUND_UP = auto()  # the shot
    GUN_FIRED = auto()  # the shot
    TIDE_TURNED = auto()
    SPLASHED = auto()

    # The adventure
    REACHED_HYDRANT = auto()
    FOUND = auto()  # the prize
    MET = auto()  # the kind of enemy
    GAINED_EXP = auto()  # the EXP
    LEVELLED_UP = auto()  # the level
    RANKED_UP = auto()  # the rank
    RETURNED = auto()
    DIED = auto()

    # Attacking
    SWUNG = auto()  # the attack
    HIT = auto()  # the attack or shot; the damage
    PUNISHED = auto()
    GUARDED = auto()
    SHIELDED = auto()
    CAUGHT = auto()
    BROKE_GUARD = auto()
    BOUNCED = auto()
    SLAMMED = auto()
    BARKED = auto()  # the meter gained
    COMBO_ENDED = auto()
    TIME_CANCELLED = auto()  # the phase or action; the cost
    LACKED_METER = auto()  # the cost
    FILLED_METER = auto()

    # Defending
    RAISED_PARRY = auto()
    PARRIED = auto()  # the ticks by which it was too early to be perfect
    PARRIED_PERFECTLY = auto()
    PARRIED_EARLY = auto()  # the ticks by which it missed
    PARRIED_LATE = auto()  # likewise
    PRESSED_APART = auto()  # the ticks between forward and Square, too many for a parry
    PARRY_LOCKED_OUT = auto()
    PARRIED_A_DART = auto()  # in vain
    SHOVED = auto()
    HURT = auto()  # the move or shot; the damage
    KNOCKED_DOWN = auto()
    RECOVERED = auto()

    # Enemies and their shots
    TELEGRAPHED = auto()  # the move's sound
    LATCHED = auto()  # likewise
    STRUCK = auto()  # likewise
    CRASHED = auto()
    RAGED = auto()  # the boss
    DEFEATED = auto()  # the kind
    VANISHED = auto()
    FIRED = auto()
    BAITED = auto()
    ENEMY_LANDED = auto()
    GRAZED = auto()
    CUT = auto()
    REFLECTED = auto()
    SHOT_BURST = auto()

    # Trials
    TRIAL_ADVANCED = auto()  # the steps done
    TRIAL_SLIPPED = auto()  # the step that was missed, from 1
    TRIAL_CLEARED = auto()
