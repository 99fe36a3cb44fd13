"""The castle's works. Each wheel's frames turn it by one spoke, which is two teeth."""

from assets.bakery.curves import Point, polygon, toward
from assets.bakery.motion import phased
from assets.bakery.recipes import Bounds, Sprite
from assets.bakery.shapes import disc, pointed_arch
from assets.bakery.svg import circle, clipped, glow, line, shape
from assets.small_wiener.castle.theme import Theme, mixed, rimmed
from game.small_wiener.content.palette import AMBER, BRASS, INK

HUB = (0, 0)
VAULT = pointed_arch((0, 34), 100, 84, 56)
VAULT_BOUNDS = Bounds(-66, -66, 132, 112)


def recipes(theme: Theme) -> list[Sprite]:
    far, near = (
        (mixed(theme.middle, theme.near, 0.15), theme.horizon),
        (mixed(theme.middle, theme.near, 0.4), theme.far),
    )
    works = phased(_vault_works, 12)
    return [
        _turning(f"{theme.name}-great-cog", 84, 9, far, frames=20),
        _turning(f"{theme.name}-cog", 50, 6, (theme.middle, theme.horizon), frames=16),
        _turning(f"{theme.name}-pinion", 32, 4, near, frames=16),
        Sprite(f"{theme.name}-vault", [_vault(theme)], VAULT_BOUNDS),
        Sprite(f"{theme.name}-vault-works", works, VAULT_BOUNDS),
    ]


def wheel(hub: Point, radius: float, teeth: int, spokes: int, turn: float) -> str:
    """To be filled even-odd. Unlike the bakery's `cog`, its teeth stay small as it grows."""
    root = radius - min(11, radius * 0.2)
    profile = ((0, root), (0.14, radius), (0.42, radius), (0.56, root))
    outline = polygon(
        [
            toward(hub, turn + (tooth + share) * 360 / teeth, reach)
            for tooth in range(teeth)
            for share, reach in profile
        ]
    )
    gap = [(0.12 + 0.19 * step, root * 0.78) for step in range(5)]
    gap += [(0.7, radius * 0.3), (0.3, radius * 0.3)]
    for spoke in range(spokes):
        outline += polygon(
            [toward(hub, turn + (spoke + share) * 360 / spokes, reach) for share, reach in gap]
        )
    return outline + disc(hub, radius * 0.1)


def _turning(name: str, radius: int, spokes: int, tints: tuple[str, str], frames: int) -> Sprite:
    fill, rim = tints
    drawings = [
        rimmed(wheel(HUB, radius, 2 * spokes, spokes, 360 / spokes * frame / frames), fill, rim)
        + circle(HUB, radius * 0.17, fill, stroke=mixed(fill, rim, 0.4), stroke_width=1.5)
        for frame in range(frames)
    ]
    return Sprite(name, drawings, Bounds(-radius - 3, -radius - 3, 2 * radius + 6, 2 * radius + 6))


def _vault(theme: Theme) -> str:
    """A furnace-lit opening in the masonry."""
    stones = mixed(theme.stone.base, INK, 0.15)
    return (
        line(VAULT, INK, 21)
        + line(VAULT, stones, 15, stroke_dasharray="13 2.4", stroke_linecap="butt")
        + shape(VAULT, theme.gloom, stroke=INK, stroke_width=3)
        + clipped(VAULT, glow((0, 18), (74, 64), AMBER, 0.55))
    )


def _vault_works(progress: float) -> str:
    wheels = wheel((-17, 18), 40, 12, 6, 60 * progress)
    wheels += wheel((33, -3), 21, 6, 3, 22 - 120 * progress)
    return clipped(VAULT, rimmed(wheels, INK, BRASS))
