"""Fire that stays joined to its tower: beams, sprays and orbiting blades."""

import math
from typing import NamedTuple

import pygame

from game.engine.geometry import Point
from game.engine.strain import Detail
from game.kit.easing import mix
from game.kit.sprites import Frames, looped, once
from game.tower_defender.content.layout import TILE, on_picture
from game.tower_defender.content.weapons import Blade, Category, Chain, Fan
from game.tower_defender.rules.footprints import blade_at
from game.tower_defender.rules.state import Peep
from game.tower_defender.view.field.beams import draw_bolt, draw_ray
from game.tower_defender.view.field.clock import Clock, Damper
from game.tower_defender.view.field.crowd import Crowd
from game.tower_defender.view.field.turrets import Turret, Turrets, angle_between, frame_at
from game.tower_defender.view.props import Props

BEAM_TICKS, OVERLAP_TICKS, SPIN_TICKS, STOWING_TICKS = 15, 3, 12, 24
PUFF_CYCLE_TICKS, FLICKER_TICKS, GLINT_TICKS = 24, 11, 24
"""These three are the clock's shimmer."""
LINKS, PUFFS = 4, 3
JET_PIXELS, CHEST_HEIGHT = 40, 8


class Stream(NamedTuple):
    """A beam or a spray that is still showing."""

    ends_tick: int
    target: Peep
    struck: tuple[Peep, ...]


class Streams:
    """A tower has one at a time, and each shot renews it."""

    def __init__(self, props: Props, clock: Clock, crowd: Crowd, turrets: Turrets) -> None:
        self._pictures = props.pictures
        self._feedback = props.feedback
        self._clock = clock
        self._crowd = crowd
        self._turrets = turrets
        self._showing: dict[Turret, Stream] = {}
        self._lit: set[Turret] = set()
        self._lightings = Damper(clock)

    def start(self, turret: Turret, target: Peep, struck: tuple[Peep, ...]) -> None:
        ticks = min(BEAM_TICKS, turret.tower.weapon.reload_ticks + OVERLAP_TICKS)
        self._showing[turret] = Stream(self._clock.tick + ticks, target, struck)

    def update(self) -> None:
        """One that has gone out must wait to be lit again, so at speed not every shot shows."""
        tick = self._clock.tick
        self._showing = {t: each for t, each in self._showing.items() if tick < each.ends_tick}
        self._lit = {
            turret
            for turret in self._showing
            if turret.is_on_aim and (turret in self._lit or self._lightings.allows(turret.centre))
        }

    def draw(self, canvas: pygame.Surface) -> None:
        for turret in self._turrets.of.values():
            if turret in self._lit:
                is_spray = turret.tower.kind.category is Category.SPRAY
                draw = self._draw_spray if is_spray else self._draw_beam
                draw(canvas, turret, self._showing[turret])
            elif type(blade := turret.tower.weapon.footprint) is Blade:
                self._draw_blades(canvas, turret, blade)

    def _of(self, name: str, turret: Turret) -> Frames:
        return self._pictures.frames(f"{name}-{turret.tower.weapon.damage_type}")

    def _draw_beam(self, canvas: pygame.Surface, turret: Turret, stream: Stream) -> None:
        tower, clock, start = turret.tower, self._clock, turret.muzzle
        weapon, end = tower.weapon, self._crowd.chest_of(stream.target)
        detail = self._feedback.detail
        match weapon.footprint:
            case Chain():
                stops = [start, *map(self._crowd.chest_of, stream.struck)]
                seed = tower.number + clock.shimmer_ticks // FLICKER_TICKS
                draw_bolt(canvas, stops, weapon.damage_type, seed, detail)
            case Fan():
                end = self._end_of_range(turret, stream.target)
                left = (stream.ends_tick - clock.tick) / BEAM_TICKS
                draw_ray(canvas, (start, end), weapon.damage_type, mix(1, 11, left), detail)
            case _:
                ramped = min(1, tower.ticks_on_target / weapon.ramp.ticks) if weapon.ramp else 0
                draw_ray(canvas, (start, end), weapon.damage_type, mix(2.5, 7, ramped), detail)
        if detail is not Detail.BARE:
            glint = looped(self._of("glint", turret), clock.shimmer_ticks / GLINT_TICKS)
            glint.draw(canvas, *start)
            glint.draw(canvas, *end)

    def _end_of_range(self, turret: Turret, target: Peep) -> Point:
        angle, (x, y) = angle_between(turret.tower.tile, target.at), turret.centre
        reach = turret.tower.weapon.range_tiles * TILE
        return x + math.cos(angle) * reach, y + math.sin(angle) * reach - CHEST_HEIGHT

    def _draw_spray(self, canvas: pygame.Surface, turret: Turret, stream: Stream) -> None:
        tick, start = self._clock.shimmer_ticks, turret.muzzle
        end = self._end_of_range(turret, stream.target)
        puffs = self._of("puff", turret)
        jet_share = min(1, JET_PIXELS / (math.dist(start, end) or 1))
        for puff in self._feedback.detail.thinned(range(PUFFS)):
            progress = (tick / PUFF_CYCLE_TICKS + puff / PUFFS) % 1
            along = mix(jet_share / 2, 0.9, progress)
            once(puffs, progress).draw(
                canvas, mix(start[0], end[0], along), mix(start[1], end[1], along)
            )
        frame = 2 * frame_at(angle_between(start, end)) + tick // FLICKER_TICKS % 2
        self._of("jet", turret)[frame].draw(canvas, *start)

    def _draw_blades(self, canvas: pygame.Surface, turret: Turret, blade: Blade) -> None:
        tick, (hub_x, hub_y) = self._clock.tick, turret.muzzle
        stowed = self._clock.ticks_since_end / STOWING_TICKS
        if stowed >= 1:
            return
        link = self._pictures.sprite("blade-link")
        for emitter in range(turret.tower.weapon.emitters):
            x, y = on_picture(*blade_at(turret.tower, blade, emitter, tick))
            x, y = mix(x, hub_x, stowed), mix(y - CHEST_HEIGHT, hub_y, stowed)
            for index in self._feedback.detail.thinned(range(1, LINKS + 1)):
                along = index / (LINKS + 2)
                link.draw(canvas, mix(hub_x, x, along), mix(hub_y, y, along))
            looped(self._of("blade", turret), tick / SPIN_TICKS).draw(canvas, x, y)
