"""A badge for every effect that a tower or a peep can cause."""

from collections.abc import Iterator
from dataclasses import fields, is_dataclass

from assets.bakery.recipes import Bounds, Sprite
from assets.bakery.svg import placed
from assets.tower_defender.peeps.glyphs import GLYPHS, glyph
from game.tower_defender.content.effects import Effect
from game.tower_defender.content.peeps import PEEPS
from game.tower_defender.content.towers import TOWERS

BOUNDS = Bounds(-5, -5, 11, 11)


def badges() -> Iterator[Sprite]:
    in_play = _effect_names((*TOWERS.values(), *PEEPS.values()))
    for name in sorted({*GLYPHS, *in_play}):
        # An odd width is centred on the middle of a pixel.
        yield Sprite(f"badge-{name}", [placed(glyph(name), at=(0.5, 0.5))], BOUNDS)


def _effect_names(entry: object) -> Iterator[str]:
    if isinstance(entry, Effect):
        yield entry.name
    if is_dataclass(entry):
        entry = tuple(getattr(entry, field.name) for field in fields(entry))
    if isinstance(entry, tuple):
        for part in entry:
            yield from _effect_names(part)
