"""What a tower's own fire looks like. Its category says how, and its damage type in what."""

import math
from typing import NamedTuple

import pygame

from game.engine.dice import Dice
from game.engine.geometry import Point
from game.kit.easing import mix
from game.kit.particles import Particle, Particles
from game.kit.sprites import Frames, Pictures, looped, once
from game.tower_defender.content.layout import TILE, TURRET_ANGLES, on_picture, slug
from game.tower_defender.content.weapons import Around, Blade, Category, Chain, Fan
from game.tower_defender.rules.events import Fired
from game.tower_defender.rules.footprints import blade_at
from game.tower_defender.rules.state import Peep, State
from game.tower_defender.view.field.beams import draw_bolt, draw_ray
from game.tower_defender.view.field.crowd import Crowd
from game.tower_defender.view.field.turrets import Turret, Turrets, angle_between, frame_at

MOST_PARTICLES = 80
MOST_SPARKS = 3
TRACER_TICKS, SPARK_TICKS, RING_TICKS, DRIFT_TICKS, PULSE_TICKS, BEAM_TICKS = 5, 12, 14, 40, 32, 15
HEAVY_RELOAD_TICKS = 24
"""A blow at least this rare makes its peep flash."""
RING_PIECES, WISPS, FLAKES, LINKS, PUFFS = 10, 4, 5, 4, 3
JET_PIXELS, PUFF_CYCLE_TICKS, FLICKER_TICKS = 40, 18, 4
CHEST_HEIGHT = 8


class Stream(NamedTuple):
    """A beam or a spray that is still showing."""

    fired_tick: int
    ends_tick: int
    target: Peep
    struck: tuple[Peep, ...]


class Gunfire:
    """It runs on the battle's clock, so a stopped battle is a still picture."""

    def __init__(self, pictures: Pictures, state: State, crowd: Crowd, turrets: Turrets) -> None:
        self._pictures = pictures
        self._state = state
        self._crowd = crowd
        self._turrets = turrets
        self._dice = Dice(0)
        self._particles = Particles(MOST_PARTICLES)
        self._streams: dict[Turret, Stream] = {}

    def fired(self, event: Fired) -> None:
        tower, target, struck = event
        if not (turret := self._turrets.of.get(tower)):
            return
        weapon, category = tower.weapon, tower.kind.category
        if isinstance(weapon.footprint, Around):
            self._all_round(turret)
        elif target and category in {Category.BEAM, Category.SPRAY}:
            tick = self._state.tick
            ends_tick = tick + min(BEAM_TICKS, weapon.reload_ticks + 3)
            self._streams[turret] = Stream(tick, ends_tick, target, tuple(struck))
        elif target and category is Category.EJECT:
            self._shoot(turret, target)
        elif target and category is Category.CLOUD and not weapon.remote:
            self._spill(turret, target)
        is_heavy = weapon.reload_ticks >= HEAVY_RELOAD_TICKS and not weapon.linger_ticks
        if category is Category.EXPAND or (is_heavy and weapon.aims):
            for peep in struck[:MOST_SPARKS]:
                self._crowd.flash(peep)
                self._add(self._of("spark", turret), self._crowd.chest_of(peep), SPARK_TICKS)

    def update(self, ticks: int) -> None:
        self._particles.update(ticks)
        tick = self._state.tick
        self._streams = {
            t: stream for t, stream in self._streams.items() if tick < stream.ends_tick
        }

    def draw(self, canvas: pygame.Surface) -> None:
        for turret in self._turrets.of.values():
            if (stream := self._streams.get(turret)) and turret.is_on_aim:
                is_spray = turret.tower.kind.category is Category.SPRAY
                (self._draw_spray if is_spray else self._draw_beam)(canvas, turret, stream)
            elif isinstance(blade := turret.tower.weapon.footprint, Blade):
                self._draw_blades(canvas, turret, blade)
        self._particles.draw(canvas)

    def _of(self, name: str, turret: Turret) -> Frames:
        return self._pictures.frames(f"{name}-{turret.tower.weapon.damage_type}")

    def _add(
        self, frames: Frames, start: Point, ticks: int, end: Point | None = None, delay: int = 0
    ) -> None:
        travel = (end[0] - start[0], end[1] - start[1]) if end else (0, 0)
        self._particles.add(Particle(frames, start, ticks, travel), delay)

    def _shoot(self, turret: Turret, target: Peep) -> None:
        muzzle, chest = turret.muzzle, self._crowd.chest_of(target)
        frame = frame_at(angle_between(muzzle, chest))
        self._add((self._pictures.frames("muzzle-flash")[frame],), muzzle, TRACER_TICKS)
        if not turret.tower.weapon.remote:
            self._add((self._of("bullet", turret)[frame],), muzzle, TRACER_TICKS, chest)

    def _spill(self, turret: Turret, target: Peep) -> None:
        for wisp in range(WISPS):
            end = on_picture(*target.at)
            self._add(self._of("wisp", turret), turret.muzzle, RING_TICKS, end, delay=3 * wisp)

    def _all_round(self, turret: Turret) -> None:
        tower, dice = turret.tower, self._dice
        reach = tower.weapon.range_tiles * TILE
        if tower.kind.category is Category.EXPAND:
            self._throw_ring(turret, self._of(slug(tower.kind.name), turret), reach)
        elif tower.kind.category is Category.VERTICAL:
            for _ in range(FLAKES):
                spot = self._scattered(turret.centre, reach)
                delay = dice.below(tower.weapon.reload_ticks)
                self._add(self._of("flake", turret), spot, DRIFT_TICKS, delay=delay)
        elif any(effect.followed_by for effect in tower.weapon.effects):
            self._add(self._of("pulse", turret), turret.centre, PULSE_TICKS)
            self._throw_ring(turret, self._pictures.frames("note"), reach, DRIFT_TICKS)
        else:
            self._add(
                self._pictures.frames("sand"), self._scattered(turret.centre, reach), DRIFT_TICKS
            )
            if self._state.tick % (3 * PULSE_TICKS) < tower.weapon.reload_ticks:
                self._add(self._of("pulse", turret), turret.centre, 2 * PULSE_TICKS)

    def _scattered(self, centre: Point, reach: float) -> Point:
        angle, out = self._dice.between(0, math.tau), reach * math.sqrt(self._dice.between(0, 1))
        return centre[0] + out * math.cos(angle), centre[1] + out * math.sin(angle)

    def _throw_ring(
        self, turret: Turret, frames: Frames, reach: float, ticks: int = RING_TICKS
    ) -> None:
        x, y = turret.centre[0], turret.centre[1] - CHEST_HEIGHT
        is_pointed = len(frames) == TURRET_ANGLES
        first = self._dice.between(0, math.tau)
        for piece in range(RING_PIECES):
            angle = first + math.tau * piece / RING_PIECES
            right, down = math.cos(angle) * reach, math.sin(angle) * reach
            shown = (frames[frame_at(angle)],) if is_pointed else frames
            self._add(shown, (x + right / 5, y + down / 5), ticks, (x + right, y + down))

    def _draw_beam(self, canvas: pygame.Surface, turret: Turret, stream: Stream) -> None:
        tower, tick, start = turret.tower, self._state.tick, turret.muzzle
        weapon, end = tower.weapon, self._crowd.chest_of(stream.target)
        match weapon.footprint:
            case Chain():
                stops = [start, *map(self._crowd.chest_of, stream.struck)]
                draw_bolt(canvas, stops, weapon.damage_type, tower.number + tick // FLICKER_TICKS)
            case Fan():
                end = self._end_of_range(turret, stream.target)
                left = (stream.ends_tick - tick) / BEAM_TICKS
                draw_ray(canvas, start, end, weapon.damage_type, mix(1, 11, left))
            case _:
                ramped = min(1, tower.ticks_on_target / weapon.ramp.ticks) if weapon.ramp else 0
                draw_ray(canvas, start, end, weapon.damage_type, mix(2.5, 7, ramped))
        glint = looped(self._of("glint", turret), tick / BEAM_TICKS)
        glint.draw(canvas, *start)
        glint.draw(canvas, *end)

    def _end_of_range(self, turret: Turret, target: Peep) -> Point:
        angle, (x, y) = angle_between(turret.tower.tile, target.at), turret.centre
        reach = turret.tower.weapon.range_tiles * TILE
        return x + math.cos(angle) * reach, y + math.sin(angle) * reach - CHEST_HEIGHT

    def _draw_spray(self, canvas: pygame.Surface, turret: Turret, stream: Stream) -> None:
        tick, start, end = (
            self._state.tick,
            turret.muzzle,
            self._end_of_range(turret, stream.target),
        )
        puffs = self._of("puff", turret)
        jet_share = min(1, JET_PIXELS / (math.dist(start, end) or 1))
        for puff in range(PUFFS):
            progress = (tick / PUFF_CYCLE_TICKS + puff / PUFFS) % 1
            along = mix(jet_share / 2, 0.9, progress)
            once(puffs, progress).draw(
                canvas, mix(start[0], end[0], along), mix(start[1], end[1], along)
            )
        frame = 2 * frame_at(angle_between(start, end)) + tick // FLICKER_TICKS % 2
        self._of("jet", turret)[frame].draw(canvas, *start)

    def _draw_blades(self, canvas: pygame.Surface, turret: Turret, blade: Blade) -> None:
        tick, (hub_x, hub_y) = self._state.tick, turret.muzzle
        link = self._pictures.sprite("blade-link")
        for emitter in range(turret.tower.weapon.emitters):
            x, y = on_picture(*blade_at(turret.tower, blade, emitter, tick))
            y -= CHEST_HEIGHT
            for index in range(1, LINKS + 1):
                along = index / (LINKS + 2)
                link.draw(canvas, mix(hub_x, x, along), mix(hub_y, y, along))
            looped(self._of("blade", turret), tick / SPARK_TICKS).draw(canvas, x, y)
