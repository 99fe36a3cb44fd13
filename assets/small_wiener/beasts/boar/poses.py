"""The Boar ticks over, rears and paws while its key spins, and charges with its head down."""

from dataclasses import replace

from assets.bakery.recipes import Sprite
from assets.small_wiener.beasts.boar.rig import TUSK_TIP, Pose, draw, head_of
from assets.small_wiener.beasts.faces import Mood
from assets.small_wiener.beasts.marks import bow_wave, puff, reach_of, streak, warning
from assets.small_wiener.beasts.puppet import spun
from assets.small_wiener.beasts.repertoire import Mishaps, Performance, named
from assets.small_wiener.ink import Joint
from assets.small_wiener.knight.skeleton import on
from game.small_wiener.content.bestiary import BOAR
from game.small_wiener.content.enemy_moves import EnemyMove
from game.small_wiener.content.palette import MOONBEAM

KEY_TURN = (1, 0.7, 0.25, 0.7)
STRIDES = ((24, -24), (4, -4), (-22, 20), (-4, 4))

TICKING = Pose()
STRUCK = Pose(
    mood=Mood.STRUCK, body=Joint((-23, -13), -12), nod=-16, trotters=(-30, -50), key_lift=4
)
RUN_DOWN = Pose(mood=Mood.STRUCK, body=Joint((-20, -13), 8), nod=-24, trotters=(-72, -84), key=0.7)
CRASHED = replace(RUN_DOWN, mood=Mood.DAZED, nod=-30, crumple=0.3, key_lift=7)
FLAILING = replace(STRUCK, body=TICKING.body, trotters=(30, -45))
MISHAPS = Mishaps(
    hurt=[STRUCK, replace(TICKING, mood=Mood.STRUCK, nod=-9)],
    broken=[CRASHED, replace(CRASHED, nod=-20, key=0.3)],
    stars_at=(18, -64),
    flailing=FLAILING,
    down=replace(FLAILING, whole=spun(-176, 28, (0, -1)), mood=Mood.DAZED, nod=8, key_lift=-9),
    rise=[RUN_DOWN, replace(TICKING, body=Joint((-20, -13), 4), nod=-12, trotters=(-30, -40))],
)


def recipes() -> list[Sprite]:
    walk = [
        replace(TICKING, trotters=stride, wheel=frame / len(STRIDES), key=key)
        for frame, (stride, key) in enumerate(zip(STRIDES, KEY_TURN, strict=True))
    ]
    animations = {
        "shield": [draw(replace(TICKING, key=key)) for key in KEY_TURN],
        "shield-block": [draw(Pose(body=Joint((-23, -13), 3), nod=16, trotters=(-24, -34)))],
        "walk": [draw(pose) for pose in walk],
        **MISHAPS.animations(draw, BOAR),
    }
    return named(BOAR, animations, {"charge": _charge})


def _charge(move: EnemyMove) -> Performance:
    reach = reach_of(move)
    rearing = Pose(
        mood=Mood.FIERCE, body=Joint((-16, -13), -42), nod=24, trotters=(-30, 20), key_lift=3
    )
    pawing = replace(rearing, body=Joint((-24, -13), -3), nod=18, trotters=(58, -14), key=0.3)
    wound = replace(pawing, body=Joint((-27, -15), 7), nod=12, trotters=(-44, -54), key=1)
    charging = Pose(mood=Mood.FIERCE, body=Joint((-22, -14), 2), nod=10, trotters=(55, 40))

    def warned(pose: Pose, radius: float) -> str:
        return draw(pose) + warning(on(head_of(pose), TUSK_TIP), radius)

    def rush(pose: Pose, depth: float, trail: float) -> str:
        wake = "".join(streak(tip, 0, trail, 3, MOONBEAM) for tip in ((-42, -18), (-38, -6)))
        return bow_wave(reach, depth) + wake + draw(pose)

    return Performance(
        [warned(rearing, 10), warned(pawing, 12) + puff((-44, -6), 5), warned(wound, 17)],
        [
            rush(charging, 22, 24),
            rush(replace(charging, trotters=(-50, -66), wheel=0.5, key=0.3), 16, 36),
        ],
        [
            draw(RUN_DOWN) + puff((-48, -44), 4),
            draw(RUN_DOWN) + puff((-54, -54), 6),
            draw(MISHAPS.rise[-1]),
        ],
    )
