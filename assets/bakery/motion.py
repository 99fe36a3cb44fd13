"""From one drawing or a few key poses to an animation's frames, for a rig with any type of pose."""

from collections.abc import Callable, Sequence
from dataclasses import fields, is_dataclass, replace
from typing import Any, TypeVar, cast

Part = TypeVar("Part")


def phased(draw: Callable[[float], Part], count: int) -> list[Part]:
    """`draw` is given 0 for the first frame, and would be given 1 for the one after the last."""
    return [draw(frame / count) for frame in range(count)]


def blend(parts: Sequence[Part], weights: Sequence[float]) -> Part:
    """A weighted sum of poses, joint by joint. What is not a number comes from the heaviest."""
    heaviest: Any = parts[weights.index(max(weights))]
    alike = cast("Sequence[Any]", parts)
    blended = heaviest
    if isinstance(heaviest, int | float) and not isinstance(heaviest, bool):
        blended = sum(part * weight for part, weight in zip(alike, weights, strict=True))
    elif isinstance(heaviest, tuple):
        blended = tuple(blend(column, weights) for column in zip(*alike, strict=True))
    elif is_dataclass(heaviest) and not isinstance(heaviest, type):
        joints = {
            field.name: blend([getattr(part, field.name) for part in parts], weights)
            for field in fields(heaviest)
        }
        blended = replace(heaviest, **joints)
    return cast("Part", blended)


def on_loop(keys: Sequence[Part], phase: float) -> Part:
    """The pose at `phase`, from 0 to 1, on a closed curve through evenly spaced keys."""
    key, share = divmod(phase * len(keys), 1)
    nearest = [keys[(int(key) + step) % len(keys)] for step in (-1, 0, 1, 2)]
    return blend(nearest, _catmull_rom(share))


def _catmull_rom(share: float) -> list[float]:
    """Weights for four keys, `share` of the way from the second to the third."""
    return [
        (-(share**3) + 2 * share**2 - share) / 2,
        (3 * share**3 - 5 * share**2 + 2) / 2,
        (-3 * share**3 + 4 * share**2 + share) / 2,
        (share**3 - share**2) / 2,
    ]
