"""What is lobbed or laid: in the air, and waiting on the road."""

from functools import partial

from assets.bakery.curves import ORIGIN, polygon, toward
from assets.bakery.recipes import Sprite, within
from assets.bakery.shapes import disc, oval, rounded, spokes
from assets.bakery.svg import glow, line, placed, shape
from assets.tower_defender import enamel
from assets.tower_defender.enamel import ball, barrelled, domed, inked, unlined
from assets.tower_defender.fire import arsenal
from assets.tower_defender.fire.motifs import motif
from assets.tower_defender.fire.motion import around, looping, played
from assets.tower_defender.fire.strokes import billow, crystal, flame, puff, twinkle
from assets.tower_defender.fire.tones import FIRE, FLASH, FROST, STEAM
from game.tower_defender.content import palette
from game.tower_defender.content.weapons import DamageType, Laid, Lobbed

CONTOUR = 2.2
FUSE_FRAMES, MINE_FRAMES = 6, 6


def recipes() -> list[Sprite]:
    types = partial(arsenal.damage_types, arsenal.weapons())
    lobbed = types(lambda weapon: isinstance(weapon.remote, Lobbed | Laid))
    fused = types(lambda weapon: isinstance(weapon.remote, Lobbed) and weapon.remote.fuse_ticks)
    laid = types(lambda weapon: isinstance(weapon.remote, Laid))
    return [
        *(looping(f"lob-{damage}", partial(_tumbling, damage), 8, 16) for damage in lobbed),
        *(played(f"fuse-{damage}", partial(_fused, damage), FUSE_FRAMES, 24) for damage in fused),
        *(looping(f"mine-{damage}", partial(_mine, damage), MINE_FRAMES, 18) for damage in laid),
        Sprite("lob-shadow", [glow(ORIGIN, (9, 5), palette.INK, 0.55)], within(10)),
    ]


def _tumbling(damage: DamageType, phase: float) -> str:
    return arsenal.drawing_for("lob", damage, _BOMBS)(phase * 360)


def _fused(damage: DamageType, progress: float) -> str:
    is_lit = round(progress * (FUSE_FRAMES - 1)) % 2
    size, squash = 1 + 0.35 * progress**2, 0.94 if is_lit else 1.06
    bomb = arsenal.drawing_for("fuse", damage, _BOMBS)(12 if is_lit else 32)
    if is_lit:
        hot = shape(disc(ORIGIN, 5), palette.WHITE if progress == 1 else FIRE.deep, opacity=0.8)
        bomb = glow(ORIGIN, (12, 12), FIRE.deep, 0.8) + bomb + hot
    shadow = glow((1.5, 5), (10, 5), palette.INK, 0.55)
    return shadow + placed(bomb, at=(0, 5 - 5 * size), scale=(size * squash, size / squash))


def _grenade(turn: float) -> str:
    cap = placed(shape(rounded((-2, -7.2), (4, 3), 0.6), palette.BRASS), turn=turn)
    wick = placed(line("M0-7Q0-9 1.6-9.4", palette.CREAM, 1.2), turn=turn)
    body = inked(cap, ball(ORIGIN, 5.4, enamel.SLATE), contour=CONTOUR)
    return wick + body + twinkle(toward(ORIGIN, turn - 78, 10), 3.2, FLASH, 6, turn)


def _flask(turn: float) -> str:
    neck = shape(rounded((-1.8, -7.4), (3.6, 4)), palette.ICE)
    cork = shape(rounded((-2.3, -9.2), (4.6, 2.4), 0.8), palette.TAN)
    glass = inked(placed(neck, cork, turn=turn), ball(ORIGIN, 5.2, enamel.ACID), contour=CONTOUR)
    return glass + motif(DamageType.POISON, 3.4, turn=turn)


def _fire_pot(turn: float) -> str:
    lip = placed(shape(rounded((-3.6, -6.4), (7.2, 2.6), 1), palette.BRASS), turn=turn)
    band = placed(line("M-4.4 1-2.2-.6 0 1.4 2.2-.6 4.4 1", palette.LEMON, 1.1), turn=turn)
    pot = inked(ball(ORIGIN, 5.2, enamel.CHERRY), lip, contour=CONTOUR)
    return placed(placed(flame(9, turn / 180), at=(0, -4.5)), turn=turn) + pot + band


def _smoke_pot(turn: float) -> str:
    can = shape("M-2.6-6H2.6L5 5H-5Z", palette.STEEL) + unlined(
        shape("M-2-5.5H-.6L-1.8 4.6H-4.2Z", palette.TIN)
    )
    rims = shape(
        rounded((-5.4, 3), (10.8, 2.6), 1) + rounded((-3.4, -6), (6.8, 2), 1), palette.SLATE
    )
    smoke = placed(puff(3.4, STEAM, turn), at=toward(ORIGIN, turn - 98, 8.6))
    return smoke + placed(inked(can, rims, contour=CONTOUR), turn=turn)


def _spark_jar(turn: float) -> str:
    jar = shape(rounded((-4.6, -4.6), (9.2, 11), 2.6), palette.COBALT)
    lid = shape(rounded((-4, -6.8), (8, 2.6), 0.8), palette.TIN)
    gleam = line("M-3.2-2.4V3", palette.ICE, 0.9)
    spark = motif(DamageType.ELECTRIC, 4.6, (0.3, 1))
    return placed(inked(jar, lid, contour=CONTOUR), gleam, spark, turn=turn)


def _flashbang(turn: float) -> str:
    can = barrelled(rounded((-5.6, -3.8), (11.2, 7.6), 1.6), enamel.BRASS)
    cap = barrelled(rounded((5, -2.2), (2.6, 4.4), 0.6), enamel.TIN)
    pin = enamel.wire(disc((8.4, 2), 1.6), palette.TIN, 0.6)
    bands = line("M-2.6-3.4V3.4M2-3.4V3.4", palette.WINE, 1.5, stroke_linecap="butt")
    return placed(pin, inked(cap, can, contour=CONTOUR), bands, turn=turn - 90)


def _snowball(turn: float) -> str:
    lumps = [
        (toward(ORIGIN, angle, 3.2), 2.8 + index % 2 * 0.6) for index, angle in around(7, turn)
    ]
    icicles = "".join(crystal(ORIGIN, angle, 9) for _, angle in around(3, turn))
    return icicles + billow([*lumps, (ORIGIN, 5)], FROST)


def _mine(damage: DamageType, phase: float) -> str:
    lamp_light = max(0.0, 1 - phase * MINE_FRAMES / 2)
    lamp = ball((0, -4), 2.4, enamel.CHERRY if lamp_light else enamel.WINE)
    rim = barrelled("M-8.6 0V2A8.6 5.4 0 0 0 8.6 2V0Z", enamel.SLATE)
    plate = shape(oval(ORIGIN, (8.6, 5.4)), palette.TIN)
    dome = domed("M-6.2 0A6.2 5.6 0 0 1 6.2 0A6.2 3.6 0 0 1-6.2 0Z", enamel.OF_DAMAGE[damage])
    horns = arsenal.drawing_for("mine", damage, _HORNS)
    wink = glow((0, -4), (9, 9), FIRE.deep, 0.8) + twinkle((0, -4), 6 * lamp_light, FLASH)
    shadow = glow((1.5, 3.5), (14, 8), palette.INK, 0.55)
    body = inked(rim, plate, dome, lamp, contour=CONTOUR)
    return shadow + horns + body + (wink if lamp_light else "")


def _prongs() -> str:
    angles = (-160, -118, -62, -20, 25, 155)
    tips = [toward(ORIGIN, angle, 10) for angle in angles]
    knobs = "".join(polygon([toward(tip, angle, 1.7) for _, angle in around(8)]) for tip in tips)
    prongs = enamel.wire(spokes(ORIGIN, 4, 10, angles), palette.TIN, 0.8)
    return placed(prongs, inked(shape(knobs, palette.BRASS), contour=1.8), scale=(1, 0.85))


_BOMBS = {
    DamageType.IMPACT: _grenade,
    DamageType.POISON: _flask,
    DamageType.FIRE: _fire_pot,
    DamageType.SMOKE: _smoke_pot,
    DamageType.ELECTRIC: _spark_jar,
    DamageType.STUN: _flashbang,
    DamageType.ICE: _snowball,
}
_HORNS = {
    DamageType.IMPACT: _prongs(),
    DamageType.ICE: "".join(
        crystal(ORIGIN, angle, 12) for angle in (-162, -122, -58, -18, 22, 158)
    ),
}
