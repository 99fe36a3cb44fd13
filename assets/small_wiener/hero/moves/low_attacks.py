"""Attacks that fit in a tunnel. The blade is held flat, so it looks narrow."""

from assets.small_wiener.hero.clips import Swing
from assets.small_wiener.hero.moves.low import BELLY_DOWN
from assets.small_wiener.hero.moves.stances import ALL_FOURS
from assets.small_wiener.hero.pose import Face
from game.small_wiener.content import attacks

FLAT_BLADE = 0.62


def swings() -> dict[str, Swing]:
    return {attacks.LOW.name: _sweep(), attacks.SLIDE_ATTACK.name: _torpedo()}


def _sweep() -> Swing:
    coiled = ALL_FOURS.body((-31, -14), (7, -16), -4).head(4, Face.GRIT)
    wound = coiled.sword((-11, 5), 181).foreshortened(1, FLAT_BLADE)
    cut = (
        ALL_FOURS.body((-22, -13), (21, -15.8), -30)
        .head(-8, Face.SHOUT)
        .feet((-35, -2, 55), (-21, 0, 0))
        .sword((24, 8), 0)
        .foreshortened(1, FLAT_BLADE)
        .free_paw((-4, 7))
        .sleeked(0.4, 22)
    )
    spent = cut.head(-4, Face.GRIT).sword((23, 8), -3).foreshortened(0.85, FLAT_BLADE)
    drawn_in = ALL_FOURS.sword((10, 9), 2).foreshortened(0.55, FLAT_BLADE)
    stowing = ALL_FOURS.sword((-7, 2), 186).foreshortened(0.8, FLAT_BLADE)
    return Swing(
        [stowing, wound, drawn_in.head(0, Face.GRIT)],
        [cut, cut.toward(spent, 0.6)],
        [spent, spent.toward(drawn_in, 0.6), stowing, ALL_FOURS],
    )


def _torpedo() -> Swing:
    coiled = (
        ALL_FOURS.body((-26, -12), (1, -17.5), 22)
        .head(-2, Face.GRIT)
        .feet((-28, 0, 0), (-21, 0, 0))
        .sword((10, 11), 0)
        .foreshortened(0.9, FLAT_BLADE)
        .two_pawed()
    )
    shot = (
        BELLY_DOWN.body((-43, -10), (8, -15.5), -26)
        .head(-4, Face.SHOUT)
        .feet((-58, -5, 160), (-56, -9, 170))
        .sword((27, 5), -1)
        .foreshortened(0.92, FLAT_BLADE)
        .two_pawed()
        .sleeked(0.3, 24)
    )
    braking = coiled.body((-30, -14), (9, -17), 0).feet((-31, 0, 0), (-22, 0, -15))
    return Swing(
        [braking.toward(coiled, 0.5), coiled],
        [shot, shot.head(-2, Face.GRIT), shot.toward(braking, 0.1).head(-2, Face.GRIT)],
        [shot.toward(braking, 0.45), braking, braking.foreshortened(0.55, FLAT_BLADE), ALL_FOURS],
    )
