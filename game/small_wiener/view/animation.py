"""Which frame of an attack shows. The frame table times it, so pictures cannot drift from rules."""

from game.kit.sprites import Pictures, Sprite, once
from game.small_wiener.content.attacks import Attack
from game.small_wiener.content.frame_data import Phase, Timing

SMEAR_LINGERS_TICKS = 6


def attack_frame(pictures: Pictures, name: str, timing: Timing, age_ticks: int) -> Sprite:
    phase = timing.phase_at(age_ticks)
    start, length = {
        Phase.STARTUP: (0, timing.startup),
        Phase.HITBOX: (timing.startup, timing.hitbox),
        Phase.RECOVERY: (timing.startup + timing.hitbox, timing.recovery),
    }[phase]
    return once(pictures.frames(f"{name}-{phase}"), (age_ticks - start) / length)


def smear_frame(pictures: Pictures, attack: Attack, age_ticks: int) -> Sprite | None:
    progress = (age_ticks - attack.timing.startup) / (attack.timing.hitbox + SMEAR_LINGERS_TICKS)
    return once(pictures.frames(f"smear-{attack.name}"), progress) if 0 <= progress < 1 else None
