"""The training dummy. Each of its modes is a kind of enemy, all with the one rig."""

from game.small_wiener.content.enemies import EnemyKind, Guard
from game.small_wiener.content.enemy_moves import (
    BASH,
    CATCH,
    FIRE_BALL,
    FIRE_DART,
    SHOVE,
    SMASH,
    SWING,
    SWING_AND_THRUST,
    THRUST,
)

DUMMIES = {
    kind.name: kind
    for kind in (
        EnemyKind("stand", "Stand", "It takes whatever it is given."),
        EnemyKind(
            "guard",
            "Guard",
            "It blocks your chain, and shoves back after three hits. Grab it.",
            guard=Guard.ORDINARY,
            answer=SHOVE,
            blocks_to_answer=3,
        ),
        EnemyKind(
            "shield",
            "Shield",
            "It knocks you back, then charges. Parry, or roll behind it.",
            turn_ticks=50,
            guard=Guard.SHIELD,
            answer=BASH,
        ),
        EnemyKind(
            "counter",
            "Counter",
            "It commits when it sees a wind-up. Feint with a Time Cancel.",
            guard=Guard.DUELLIST,
            answer=THRUST,
        ),
        EnemyKind("swing", "Swing", "One slow swing, again and again. Parry it.", pattern=(SWING,)),
        EnemyKind(
            "attack",
            "Attack",
            "A swing, a swing with a thrust, and a smash that knocks you down.",
            pattern=(SWING, SWING_AND_THRUST, SMASH),
        ),
        EnemyKind(
            "light",
            "Light shots",
            "Run or slide through darts, or cut them down. No parry stops one.",
            pattern=(FIRE_DART,),
            rest_ticks=24,
        ),
        EnemyKind(
            "heavy",
            "Heavy shots",
            "Jump a spiked ball, or parry it. A perfect parry sends it back.",
            pattern=(FIRE_BALL,),
        ),
    )
}

DUMMY_MOVES = (SWING, THRUST, SMASH, SHOVE, BASH, CATCH, FIRE_DART, FIRE_BALL)
"""One for each set of pictures."""
