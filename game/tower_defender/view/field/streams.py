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
from game.tower_defender.rules.state import Peep, State
from game.tower_defender.view.field.beams import draw_bolt, draw_ray
from game.tower_defender.view.field.crowd import Crowd
from game.tower_defender.view.field.turrets import Turret, Turrets, angle_between, frame_at
from game.tower_defender.view.props import Props

BEAM_TICKS, PUFF_CYCLE_TICKS, FLICKER_TICKS, SPIN_TICKS = 15, 18, 4, 12
LINKS, PUFFS = 4, 3
JET_PIXELS, CHEST_HEIGHT = 40, 8


class Stream(NamedTuple):
    """A beam or a spray that is still showing."""

    fired_tick: int
    ends_tick: int
    target: Peep
    struck: tuple[Peep, ...]


class Streams:
    """A tower has one at a time, and each shot renews it."""

    def __init__(self, props: Props, state: State, crowd: Crowd, turrets: Turrets) -> None:
        self._pictures = props.pictures
        self._feedback = props.feedback
        self._state = state
        self._crowd = crowd
        self._turrets = turrets
        self._showing: dict[Turret, Stream] = {}

    def start(self, turret: Turret, target: Peep, struck: tuple[Peep, ...]) -> None:
        tick = self._state.tick
        ends_tick = tick + min(BEAM_TICKS, turret.tower.weapon.reload_ticks + 3)
        self._showing[turret] = Stream(tick, ends_tick, target, struck)

    def update(self) -> None:
        tick = self._state.tick
        self._showing = {t: each for t, each in self._showing.items() if tick < each.ends_tick}

    def draw(self, canvas: pygame.Surface) -> None:
        for turret in self._turrets.of.values():
            if turret in self._showing and turret.is_on_aim:
                is_spray = turret.tower.kind.category is Category.SPRAY
                draw = self._draw_spray if is_spray else self._draw_beam
                draw(canvas, turret, self._showing[turret])
            elif type(blade := turret.tower.weapon.footprint) is Blade:
                self._draw_blades(canvas, turret, blade)

    def _of(self, name: str, turret: Turret) -> Frames:
        return self._pictures.frames(f"{name}-{turret.tower.weapon.damage_type}")

    def _draw_beam(self, canvas: pygame.Surface, turret: Turret, stream: Stream) -> None:
        tower, tick, start = turret.tower, self._state.tick, turret.muzzle
        weapon, end = tower.weapon, self._crowd.chest_of(stream.target)
        detail = self._feedback.detail
        match weapon.footprint:
            case Chain():
                stops = [start, *map(self._crowd.chest_of, stream.struck)]
                seed = tower.number + tick // FLICKER_TICKS
                draw_bolt(canvas, stops, weapon.damage_type, seed, detail)
            case Fan():
                end = self._end_of_range(turret, stream.target)
                left = (stream.ends_tick - tick) / BEAM_TICKS
                draw_ray(canvas, (start, end), weapon.damage_type, mix(1, 11, left), detail)
            case _:
                ramped = min(1, tower.ticks_on_target / weapon.ramp.ticks) if weapon.ramp else 0
                draw_ray(canvas, (start, end), weapon.damage_type, mix(2.5, 7, ramped), detail)
        if detail is not Detail.BARE:
            glint = looped(self._of("glint", turret), tick / BEAM_TICKS)
            glint.draw(canvas, *start)
            glint.draw(canvas, *end)

    def _end_of_range(self, turret: Turret, target: Peep) -> Point:
        angle, (x, y) = angle_between(turret.tower.tile, target.at), turret.centre
        reach = turret.tower.weapon.range_tiles * TILE
        return x + math.cos(angle) * reach, y + math.sin(angle) * reach - CHEST_HEIGHT

    def _draw_spray(self, canvas: pygame.Surface, turret: Turret, stream: Stream) -> None:
        tick, start = self._state.tick, turret.muzzle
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
        tick, (hub_x, hub_y) = self._state.tick, turret.muzzle
        link = self._pictures.sprite("blade-link")
        for emitter in range(turret.tower.weapon.emitters):
            x, y = on_picture(*blade_at(turret.tower, blade, emitter, tick))
            y -= CHEST_HEIGHT
            for index in self._feedback.detail.thinned(range(1, LINKS + 1)):
                along = index / (LINKS + 2)
                link.draw(canvas, mix(hub_x, x, along), mix(hub_y, y, along))
            looped(self._of("blade", turret), tick / SPIN_TICKS).draw(canvas, x, y)
