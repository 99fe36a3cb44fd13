"""The Duchess's household. Each of them asks Art a different question."""

from dataclasses import replace

from game.small_wiener.content.enemies import EnemyKind, Guard
from game.small_wiener.content.enemy_moves import (
    BASH,
    DART,
    FIRE_BALL,
    FIRE_DART,
    SHOVE,
    SMASH,
    SWING,
    SWING_AND_THRUST,
    THRUST,
    EnemyMove,
    Flight,
)
from game.small_wiener.content.frame_data import Blow, Reach, Timing

FOOTCAT = EnemyKind(
    name="footcat",
    label="Footcat",
    habit="It swings an axe, slowly. Hit it first, or parry with {parry}.",
    rig="footcat",
    hp=60,
    exp=10,
    pattern=(SWING, SWING_AND_THRUST),
    rest_ticks=30,
)
DOORCAT = EnemyKind(
    name="doorcat",
    label="Doorcat",
    habit="It guards against every blow. Walk up close, and {triangle} grabs.",
    rig="doorcat",
    hp=72,
    exp=14,
    voice_semitones=-1,
    guard=Guard.ORDINARY,
    answer=SHOVE,
    blocks_to_answer=3,
    pattern=(replace(THRUST, timing=Timing(32, 5, 26), keeps_guard=True),),
    rest_ticks=70,
)
TIN_TOM = EnemyKind(
    name="tin-tom",
    label="Tin Tom",
    habit="Its shield throws you back. Roll behind it, or parry.",
    rig="tin-tom",
    width=56,
    height=108,
    hp=96,
    exp=20,
    voice_semitones=-3,
    walk_speed=1,
    turn_ticks=50,
    guard=Guard.SHIELD,
    answer=BASH,
    pattern=(replace(SMASH, keeps_guard=True),),
    rest_ticks=60,
)
FENCER = EnemyKind(
    name="fencer",
    label="Fencer",
    habit="It counters what it sees coming. Feint: {square}, then {l1}.",
    rig="fencer",
    width=40,
    hp=72,
    exp=22,
    voice_semitones=2,
    walk_speed=2,
    turn_ticks=8,
    guard=Guard.DUELLIST,
    slips_grabs=True,
    answer=THRUST,
    pattern=(replace(THRUST, timing=Timing(30, 5, 10)),),
    rest_ticks=110,
)
PEASHOOTER = EnemyKind(
    name="peashooter",
    label="Peashooter",
    habit="It blows darts. Run through them.",
    rig="peashooter",
    width=40,
    height=48,
    hp=28,
    exp=8,
    voice_semitones=3,
    walk_speed=0,
    pattern=(replace(FIRE_DART, timing=Timing(26, 26, 16), volley=(0, 12, 24)),),
    rest_ticks=44,
)
BOMBARDIER = EnemyKind(
    name="bombardier",
    label="Bombardier",
    habit="It fires spiked balls. Jump one, or parry it.",
    rig="bombardier",
    width=56,
    height=68,
    hp=56,
    exp=14,
    voice_semitones=-2,
    walk_speed=0,
    turn_ticks=30,
    pattern=(
        FIRE_BALL,
        replace(
            FIRE_BALL, name="lob", flight=Flight.LOBBED, muzzle=(24, 76), sounds_like="fire-ball"
        ),
    ),
    rest_ticks=56,
)
CROW = EnemyKind(
    name="crow",
    label="Crow",
    habit="It keeps above you. Aim up, or meet it in the air.",
    rig="crow",
    width=48,
    height=48,
    hp=32,
    exp=12,
    walk_speed=1.6,
    flies=True,
    turn_ticks=6,
    pattern=(
        EnemyMove(
            "swoop", Timing(36, 34, 30), Reach(-12, 36, 0, 40), Blow(14, 6, 22, 3), swoop=7.5
        ),
        EnemyMove(
            "spit",
            Timing(30, 2, 20),
            sounds_like="fire-dart",
            shot=DART,
            flight=Flight.AIMED,
            muzzle=(26, 10),
        ),
    ),
    rest_ticks=60,
)
BOAR = EnemyKind(
    name="boar",
    label="Wind-up Boar",
    habit="It charges. Jump it, and let the wall do the rest.",
    rig="boar",
    width=76,
    height=56,
    hp=80,
    exp=16,
    walk_speed=1,
    turn_ticks=24,
    guard=Guard.SHIELD,
    pattern=(
        EnemyMove(
            "charge",
            Timing(38, 56, 44),
            Reach(10, 54, 0, 48),
            Blow(20, 9, 30, 5, lift=7),
            lunge=8,
            charges=True,
            keeps_guard=True,
        ),
    ),
    rest_ticks=48,
)
HEDGEHOG = EnemyKind(
    name="hedgehog",
    label="Pincushion",
    habit="Its spines turn any blade. {up} and {square} launches it: keep it up.",
    rig="hedgehog",
    width=56,
    height=48,
    hp=56,
    exp=16,
    voice_semitones=4,
    walk_speed=1.2,
    guard=Guard.SHELL,
    slips_grabs=True,
    pattern=(
        EnemyMove(
            "bristle",
            Timing(36, 6, 30),
            Reach(-84, 84, 0, 92),
            Blow(16, 7, 24, 4),
            sounds_like="thrust",
        ),
    ),
    rest_ticks=60,
)

BESTIARY = {
    "F": FOOTCAT,
    "G": DOORCAT,
    "T": TIN_TOM,
    "E": FENCER,
    "P": PEASHOOTER,
    "M": BOMBARDIER,
    "C": CROW,
    "R": BOAR,
    "J": HEDGEHOG,
}
"""By the letter that stands for each in a map."""
