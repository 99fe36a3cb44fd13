"""How each event looks, sounds and feels. The bigger the moment, the more of all three."""

from enum import Enum, auto
from typing import NamedTuple

from game.small_wiener.content.attacks import ATTACKS, COUNTERATTACK, LAUNCHER
from game.small_wiener.content.combat import COUNTERATTACK_COST
from game.small_wiener.content.happenings import What
from game.small_wiener.content.palette import AMBER, DANGER, FLAME, MOONBEAM, PATINA
from game.small_wiener.rules.state import Event

HARD_LANDING_SPEED = 14
MEDIUM_DAMAGE, HEAVY_DAMAGE = 12, 20


class Layer(Enum):
    """Where an effect is drawn. A hit's sparks go between the two, so that they never hide Art."""

    BEHIND = auto()
    BETWEEN = auto()
    IN_FRONT = auto()


class Cue(NamedTuple):
    """In its sound and words, `{name}` and `{amount}` are the event's."""

    sound: str = ""
    effect: str = ""
    offset: tuple[int, int] = (0, 0)
    """Of the effect, ahead of the event and above it."""
    layer: Layer = Layer.IN_FRONT
    shake_pixels: float = 0
    flashes: bool = False
    words: str = ""
    colour: str = MOONBEAM


CHEST = (0, 36)

CUES = {
    What.JUMPED: Cue("jump", "dust-jump"),
    What.WALL_JUMPED: Cue("wall-jump", "air-ring", (-6, 10)),
    What.DOUBLE_JUMPED: Cue("double-jump", "air-ring"),
    What.LANDED: Cue("land", "dust-land"),
    What.TURNED: Cue("skid", "dust-skid"),
    What.FELL_FAST: Cue("fast-fall"),
    What.DROPPED: Cue("drop", "dust-jump"),
    What.SLID: Cue("slide", "dust-skid"),
    What.ROLLED: Cue("roll", "dust-skid"),
    What.ROLLED_PAST: Cue("graze", "graze", (0, 16)),
    What.BACKFLIPPED: Cue("backflip", "dust-jump"),
    What.DASHED: Cue("dash", "dash", CHEST, layer=Layer.BEHIND),
    What.SNAPPED: Cue("snap", "magnet"),
    What.THREW_HOOK: Cue("hook-throw"),
    What.HOOKED: Cue("hook-latch", "latch"),
    What.LOCKED_ON: Cue("lock-on"),
    What.LOCKED_OFF: Cue("lock-off"),
    What.OPENED_DOOR: Cue("door"),
    What.PULLED_LEVER: Cue("lever"),
    What.DRANK: Cue("hydrant", "heal"),
    What.RANG_BELL: Cue("bell", "ring", (0, 48), shake_pixels=2, words="Good dog.", colour=FLAME),
    What.OPENED_GATE: Cue("gate", shake_pixels=3),
    What.SHUT_IN: Cue("shutter", shake_pixels=5),
    What.CLEARED_ROOM: Cue("gate", shake_pixels=2),
    What.TRIPPED_SWITCH: Cue("switch", "reflect", shake_pixels=2),
    What.BROKE_STONE: Cue("rubble", "rubble", shake_pixels=5),
    What.PERCH_CREAKED: Cue("creak"),
    What.PERCH_FELL: Cue("drop", "puff"),
    What.WOUND_UP: Cue("winder", "air-ring"),
    What.BURNER_HISSED: Cue("burner-hiss"),
    What.BURNER_LIT: Cue("burner"),
    What.GUN_WOUND_UP: Cue("tell-fire-{name}"),
    What.GUN_FIRED: Cue("foe-fire-{name}", "muzzle", (18, 0)),
    What.TIDE_TURNED: Cue("tell-rain", shake_pixels=1),
    What.SPLASHED: Cue("splash", "splash", (0, 14)),
    What.REACHED_HYDRANT: Cue("hydrant", "heal"),
    What.FOUND: Cue("found", "found", CHEST, Layer.BEHIND),
    What.LEVELLED_UP: Cue("level-up", "level-up", words="LEVEL {amount}", colour=PATINA),
    What.RANKED_UP: Cue("rank-up"),
    What.RETURNED: Cue("recover", "puff", CHEST),
    What.DIED: Cue("death", shake_pixels=8),
    What.SWUNG: Cue("{name}"),
    What.PUNISHED: Cue("punish", "punish", layer=Layer.BEHIND, words="PUNISH", colour=AMBER),
    What.GUARDED: Cue("guard", "guard", shake_pixels=1),
    What.SHIELDED: Cue("shield", "shield", shake_pixels=4),
    What.CAUGHT: Cue("deflect", "parry", shake_pixels=4, words="COUNTERED", colour=DANGER),
    What.BROKE_GUARD: Cue(
        "guard-break", "guard-break", shake_pixels=6, words="GUARD BREAK", colour=AMBER
    ),
    What.BOUNCED: Cue("bounce"),
    What.SLAMMED: Cue("shockwave", "shockwave", shake_pixels=7),
    What.BARKED: Cue("bark", "bark", (36, 56)),
    What.TIME_CANCELLED: Cue(
        "time-cancel", "time-cancel", CHEST, layer=Layer.BEHIND, words="-{amount}%", colour=AMBER
    ),
    What.LACKED_METER: Cue("refuse"),
    What.FILLED_METER: Cue("meter-full"),
    What.RAISED_PARRY: Cue("parry-ready"),
    What.PARRIED: Cue(
        "parry",
        "parry",
        shake_pixels=3,
        words="PARRY · early by {amount} for perfect",
        colour=PATINA,
    ),
    What.PARRIED_PERFECTLY: Cue(
        "parry-perfect",
        "parry-perfect",
        shake_pixels=6,
        flashes=True,
        words="PERFECT",
        colour=FLAME,
    ),
    What.PARRIED_EARLY: Cue("trial-miss", words="Early by {amount}"),
    What.PARRIED_LATE: Cue("trial-miss", words="Late by {amount}"),
    What.PRESSED_APART: Cue("parry-locked", words="{amount} ticks apart. Press them together"),
    What.PARRY_LOCKED_OUT: Cue("parry-locked", words="Too soon to parry again"),
    What.PARRIED_A_DART: Cue("parry-locked", words="No parrying a dart. Cut it, or run"),
    What.SHOVED: Cue("blockstun", "shield", shake_pixels=3),
    What.HURT: Cue("hurt", "hurt", shake_pixels=6),
    What.KNOCKED_DOWN: Cue("knockdown", "dust-land", shake_pixels=3),
    What.RECOVERED: Cue("recover", "air-ring"),
    What.TELEGRAPHED: Cue("tell-{name}"),
    What.LATCHED: Cue("latch-{name}"),
    What.STRUCK: Cue("foe-{name}"),
    What.CRASHED: Cue("crash", "shockwave", shake_pixels=6),
    What.RAGED: Cue("voice-{name}", shake_pixels=7),
    What.DEFEATED: Cue("defeat", shake_pixels=3),
    What.VANISHED: Cue(effect="puff", offset=CHEST),
    What.FIRED: Cue(effect="muzzle"),
    What.BAITED: Cue("punish", words="FEINT", colour=PATINA),
    What.ENEMY_LANDED: Cue("thud", "dust-land", shake_pixels=3),
    What.GRAZED: Cue("graze", "graze"),
    What.CUT: Cue("cut", "cut"),
    What.REFLECTED: Cue("reflect", "reflect", shake_pixels=2),
    What.SHOT_BURST: Cue("shot-burst", "shot-burst"),
    What.TRIAL_ADVANCED: Cue("trial-step"),
    What.TRIAL_SLIPPED: Cue("trial-miss", words="Missed step {amount}. From the top!"),
    What.TRIAL_CLEARED: Cue("trial-clear", "confetti", (0, 90), Layer.BEHIND),
}

PLAIN_WORDS = {
    What.PARRIED: "PARRY",
    What.PARRIED_EARLY: "Too early",
    What.PARRIED_LATE: "Too late",
    What.PRESSED_APART: "",
    What.LACKED_METER: "Needs {amount}% Time",
    What.TIME_CANCELLED: "-{amount}% Time",
}
"""The castle leaves the counting of ticks to the training room."""

BOSS_DOWN = Cue("boss-down", "guard-break", (0, 64), shake_pixels=12, flashes=True)
SILENCE = Cue()


def cue_for(event: Event) -> Cue:
    if event.what is What.HIT:
        return _hit_cue(event)
    if event.what is What.PARRIED and not event.amount:
        return SILENCE  # The perfect parry's own event follows.
    cue = CUES.get(event.what, SILENCE)
    if event.what is What.SWUNG and event.name == COUNTERATTACK.name:
        return cue._replace(words=f"COUNTER -{COUNTERATTACK_COST}% Time", colour=AMBER)
    if event.what is What.LANDED and event.amount >= HARD_LANDING_SPEED:
        return cue._replace(shake_pixels=2)
    if event.what is What.DEFEATED and event.whose and event.whose.kind.is_boss:
        return BOSS_DOWN
    return cue


def _hit_cue(event: Event) -> Cue:
    weights = ("light", "medium", "heavy")
    weight = weights[(event.amount >= MEDIUM_DAMAGE) + (event.amount >= HEAVY_DAMAGE)]
    shape = weight
    if attack := ATTACKS.get(event.name):
        shape = "up" if attack is LAUNCHER else "down" if attack.blow.spikes else weight
    return Cue(
        f"hit-{weight}",
        f"hit-{shape}",
        (10, 0),
        Layer.BETWEEN,
        shake_pixels=min(9, event.amount / 3.5),
    )
