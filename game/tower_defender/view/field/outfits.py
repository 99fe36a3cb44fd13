"""How a peep looks in its present condition. A crowd shares a few of these."""

from functools import cache, lru_cache
from typing import NamedTuple

from game.kit.sprites import Pictures, Sprite, Stamp
from game.tower_defender.content.figures import FIGURES, GROUNDED_DROP
from game.tower_defender.content.layout import slug
from game.tower_defender.content.peeps import PeepKind

WORN = (
    *("asleep", "blazing", "burning", "frozen", "poisoned", "drained", "silenced"),
    *("mending", "guarded", "brittle", "wet", "snowed", "slowed", "hurried"),
)
"""Every effect has a badge. The first of these that a peep has shows on its body too."""
WORN_UNDERFOOT = ("frozen", "snowed", "slowed", "wet", "hurried")

BADGE_PITCH, BADGES_IN_A_ROW = 10, 4
BIG_HALF_WIDTH = 16
WALK_FRAMES = 8

Stamps = tuple[Stamp, ...]


class Outfit(NamedTuple):
    """Heights are pixels above its feet."""

    sprites: tuple[tuple[Sprite, ...], ...]
    """Its walk, facing right and facing left."""
    gaits: tuple[Stamps, ...]
    frames_per_tile: float
    """0 for one that moves by the clock instead."""
    chest: int
    top: int
    health_bars: Stamps
    shield_bars: Stamps
    badges: Stamp | None
    wear: Stamps
    bubble: Stamp | None
    aura: Stamps


class Wardrobe:
    """Makes each outfit once."""

    def __init__(self, pictures: Pictures) -> None:
        self._pictures = pictures
        self._stamps = cache(self._find_stamps)
        self._badges = lru_cache(512)(self._join_badges)
        self.outfit = lru_cache(2048)(self._dress)

    def _dress(self, kind: PeepKind, effects: tuple[str, ...], has_shield: bool) -> Outfit:
        figure, name = FIGURES[kind.name], f"peep-{slug(kind.name)}"
        poses = (f"{name}-{pose}" for pose in _poses(effects, has_shield=has_shield))
        pose = next((pose for pose in poses if f"{pose}-right" in self._pictures), name)
        gaits = [f"{pose}-right", f"{pose}-left"]
        drop = GROUNDED_DROP if pose.endswith("grounded") else 0
        is_big = figure.half_width >= BIG_HALF_WIDTH
        width = "wide" if is_big else "narrow"
        worn = next(filter(effects.__contains__, WORN), None)
        aura = kind.aura if not {"silenced", "asleep"}.intersection(effects) else None
        return Outfit(
            sprites=tuple(map(self._pictures.frames, gaits)),
            gaits=tuple(map(self._stamps, gaits)),
            frames_per_tile=0 if "asleep" in effects else WALK_FRAMES / figure.stride_tiles,
            chest=figure.chest - drop,
            top=figure.top - drop,
            health_bars=self._stamps(f"health-{width}"),
            shield_bars=self._stamps(f"shield-{width}"),
            badges=self._badges(effects) if effects else None,
            wear=self._wear(worn, figure.chest - drop) if worn else (),
            bubble=self._stamps("bubble")[is_big] if has_shield else None,
            aura=self._stamps(f"aura-{aura.effect.name}") if aura else (),
        )

    def _wear(self, effect: str, chest: int) -> Stamps:
        """What lies on the ground stays there, however tall the peep."""
        lower = chest - FIGURES["Walker"].chest if effect in WORN_UNDERFOOT else 0
        stamps = self._stamps(f"wear-{effect}")
        return tuple((surface, left, top + lower) for surface, left, top in stamps)

    def _find_stamps(self, name: str) -> Stamps:
        return tuple(frame.stamp for frame in self._pictures.frames(name))

    def _join_badges(self, effects: tuple[str, ...]) -> Stamp:
        parts = []
        for index, name in enumerate(effects):
            row, column = divmod(index, BADGES_IN_A_ROW)
            in_row = min(BADGES_IN_A_ROW, len(effects) - row * BADGES_IN_A_ROW)
            x = BADGE_PITCH * column - BADGE_PITCH * (in_row - 1) // 2
            parts.append((self._pictures.sprite(f"badge-{name}"), x, -BADGE_PITCH * row))
        return Sprite.joined(parts).stamp


def _poses(effects: tuple[str, ...], *, has_shield: bool) -> list[str]:
    """A peep takes the first of these that it has been drawn in."""
    poses = {
        "grounded": "snowed" in effects,
        "hidden": "wet" not in effects,
        "asleep": "asleep" in effects,
        "stripped": "stripped" in effects,
        "dashing": "dashing" in effects,
        "broken": not has_shield,
    }
    return [pose for pose, holds in poses.items() if holds]
