"""The player's marks on the table: the cursor, ranges, and the ghost of a tower to be built."""

import math
from functools import cache, lru_cache
from typing import NamedTuple

import pygame

from game.engine.geometry import Point
from game.engine.replay import Outcome
from game.kit.sprites import Sprite, looped
from game.tower_defender.content import palette
from game.tower_defender.content.layout import CARD_LEFT, DASH_ANGLES, TILE, on_picture, slug
from game.tower_defender.content.muzzles import MUZZLES, REST_FRAME
from game.tower_defender.content.weapons import Neighbours, TowerKind, Weapon
from game.tower_defender.rules.board import Tile
from game.tower_defender.rules.boosts import is_in_range
from game.tower_defender.rules.state import Peep, State, Tower
from game.tower_defender.view.field.field import Field
from game.tower_defender.view.hand import Hand
from game.tower_defender.view.props import Props

DASH_PITCH, WASH_OPACITY, GHOST_OPACITY, CURSOR_CYCLE_TICKS = 19, 34, 0.8, 48
OBJECTION_BELOW, LOW_Y = 40, 390


class Prospect(NamedTuple):
    """A tower whose range is on show: one that stands, or one that might."""

    tile: Tile
    weapon: Weapon
    ghost: TowerKind | None = None
    objection: str = ""
    """Why the ghost cannot be built there."""
    next_range_tiles: float = 0
    """After the upgrade that has the focus."""


class Guides:
    """Good and bad differ by a cross as well as by colour."""

    def __init__(self, props: Props, state: State, hand: Hand, field: Field) -> None:
        self._props = props
        self._sprite = props.pictures.sprite
        self._state = state
        self._hand = hand
        self._field = field
        self._ghost = cache(self._make_ghost)

    def draw_beneath(self, canvas: pygame.Surface, prospect: Prospect | None) -> None:
        peep = self._hand.selected or self._hand.hovered
        if isinstance(peep, Peep):
            x, y = self._field.crowd.feet_of(peep)
            self._sprite("chosen").draw(canvas, x, y - 6)
        if not prospect:
            return
        centre, radius = on_picture(*prospect.tile), round(prospect.weapon.range_tiles * TILE)
        verdict = "bad" if prospect.objection else "good"
        _wash(radius, palette.CHERRY if prospect.objection else palette.LEMON).draw(canvas, *centre)
        self._draw_ring(canvas, centre, radius, f"dash-{verdict}")
        if prospect.next_range_tiles not in {0, prospect.weapon.range_tiles}:
            self._draw_ring(canvas, centre, prospect.next_range_tiles * TILE, "dash-next")
        self._sprite(f"site-{verdict}" if prospect.ghost else "chosen").draw(canvas, *centre)
        if isinstance(prospect.weapon.footprint, Neighbours):
            for tower in self._state.towers:
                is_helped = not isinstance(tower.weapon.footprint, Neighbours)
                if is_helped and is_in_range(prospect.weapon, prospect.tile, tower.tile):
                    self._sprite("site-good").draw(canvas, *on_picture(*tower.tile))

    def tower_of(self, prospect: Prospect | None) -> Tower | None:
        is_shown = prospect and not prospect.ghost and self._state.outcome is Outcome.UNFINISHED
        return self._state.tower_on(prospect.tile) if prospect and is_shown else None

    def draw_above(self, canvas: pygame.Surface, prospect: Prospect | None, ticks: int) -> None:
        hand = self._hand
        if self._state.outcome is not Outcome.UNFINISHED:
            return
        if prospect and prospect.ghost:
            x, y = on_picture(*prospect.tile)
            self._ghost(prospect.ghost).draw(canvas, x, y)
            if prospect.objection:
                self._sprite("cross").draw(canvas, x, y)
                words = self._props.outlined(self._props.small, prospect.objection, palette.WHITE)
                within = max(words.width / 2, min(CARD_LEFT - words.width / 2, x))
                words.draw(canvas, within, y + (OBJECTION_BELOW if y < LOW_Y else -OBJECTION_BELOW))
        if hand.pointer is None and (hand.is_shopping or not hand.focus):
            cursor = looped(self._props.pictures.frames("cursor"), ticks / CURSOR_CYCLE_TICKS)
            cursor.draw(canvas, *on_picture(*hand.cursor))

    def _make_ghost(self, kind: TowerKind) -> Sprite:
        heads = self._props.pictures.frames(f"head-{slug(kind.name)}")
        base, head = (
            self._props.base_of(kind, 1, ""),
            heads[REST_FRAME if MUZZLES[kind.name].reach else 0],
        )
        return Sprite.joined([(base, 0, 0), (head, 0, 0)]).faded(GHOST_OPACITY)

    def _draw_ring(self, canvas: pygame.Surface, centre: Point, radius: float, name: str) -> None:
        dashes, count = self._props.pictures.frames(name), round(math.tau * radius / DASH_PITCH)
        for index in range(count):
            angle = math.tau * index / count
            dash = dashes[round((angle / math.pi + 0.5) * DASH_ANGLES) % DASH_ANGLES]
            dash.draw(
                canvas, centre[0] + radius * math.cos(angle), centre[1] + radius * math.sin(angle)
            )


@lru_cache(maxsize=8)
def _wash(radius: int, colour: str) -> Sprite:
    """A range can be any size, so it is not baked."""

    def pixels() -> pygame.Surface:
        surface = pygame.Surface((2 * radius, 2 * radius), pygame.SRCALPHA)
        pygame.draw.circle(
            surface, (*pygame.Color(colour)[:3], WASH_OPACITY), (radius, radius), radius
        )
        return surface

    return Sprite(pixels, (-radius, -radius, 2 * radius, 2 * radius))
