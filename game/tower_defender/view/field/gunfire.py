"""What a tower's own fire looks like. Its category says how, and its damage type in what."""

import math

import pygame

from game.engine.dice import Dice
from game.engine.geometry import Point
from game.engine.strain import Detail
from game.kit.particles import Particle, Particles
from game.kit.sprites import Frames
from game.tower_defender.content.layout import TILE, TURRET_ANGLES, on_picture, slug
from game.tower_defender.content.weapons import Around, Category
from game.tower_defender.rules.events import Fired
from game.tower_defender.rules.state import Peep
from game.tower_defender.view.field.clock import Clock, Damper
from game.tower_defender.view.field.crowd import Crowd
from game.tower_defender.view.field.streams import CHEST_HEIGHT, Streams
from game.tower_defender.view.field.turrets import Turret, Turrets, angle_between, frame_at
from game.tower_defender.view.props import Props

MOST_PARTICLES = 80
MOST_SPARKS = 3
TRACER_TICKS, SPARK_TICKS, RING_TICKS, DRIFT_TICKS, PULSE_TICKS = 5, 12, 14, 40, 32
HEAVY_RELOAD_TICKS = 24
"""A blow at least this rare makes its peep flash."""
PULSE_GAP_TICKS = 150
"""Of the player's. An Area tower's ring is only a reminder of its reach."""
RING_PIECES, WISPS, FLAKES = 10, 4, 5


class Gunfire:
    """It runs on the battle's clock, so a stopped battle is a still picture.

    With less detail every shot still shows, in fewer pieces.
    """

    def __init__(self, props: Props, clock: Clock, crowd: Crowd, turrets: Turrets) -> None:
        self._pictures = props.pictures
        self._feedback = props.feedback
        self._clock = clock
        self._crowd = crowd
        self._turrets = turrets
        self._dice = Dice(0)
        self._particles = Particles(MOST_PARTICLES)
        self._pulses = Particles(MOST_PARTICLES)
        self._streams = Streams(props, clock, crowd, turrets)
        self._flashes, self._sparks = Damper(clock), Damper(clock)
        self._pulse_turns = Damper(clock, PULSE_GAP_TICKS)

    def fired(self, event: Fired) -> None:
        tower, target, struck = event
        if not (turret := self._turrets.of.get(tower)):
            return
        weapon, category = tower.weapon, tower.kind.category
        if isinstance(weapon.footprint, Around):
            self._all_round(turret)
        elif target and category in {Category.BEAM, Category.SPRAY}:
            self._streams.start(turret, target, tuple(struck))
        elif target and category is Category.EJECT:
            self._shoot(turret, target)
        elif target and category is Category.CLOUD and not weapon.remote:
            self._spill(turret, target)
        is_heavy = weapon.reload_ticks >= HEAVY_RELOAD_TICKS and not weapon.linger_ticks
        if category is Category.EXPAND or (is_heavy and weapon.aims):
            for peep in self._feedback.detail.thinned(struck[:MOST_SPARKS]):
                self._crowd.flash(peep)
                if self._sparks.allows_near(*peep.at):
                    self._add(self._of("spark", turret), self._crowd.chest_of(peep), SPARK_TICKS)

    def update(self) -> None:
        self._particles.update(self._clock.passed)
        self._pulses.update()
        self._streams.update()

    def draw_beneath(self, canvas: pygame.Surface) -> None:
        self._pulses.draw(canvas)

    def draw_above(self, canvas: pygame.Surface) -> None:
        self._streams.draw(canvas)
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
        if self._feedback.detail is not Detail.BARE and self._flashes.allows(turret.centre):
            self._add((self._pictures.frames("muzzle-flash")[frame],), muzzle, TRACER_TICKS)
        if not turret.tower.weapon.remote:
            self._add((self._of("bullet", turret)[frame],), muzzle, TRACER_TICKS, chest)

    def _spill(self, turret: Turret, target: Peep) -> None:
        for wisp in self._feedback.detail.thinned(range(WISPS)):
            end = on_picture(*target.at)
            self._add(self._of("wisp", turret), turret.muzzle, RING_TICKS, end, delay=3 * wisp)

    def _all_round(self, turret: Turret) -> None:
        tower, dice = turret.tower, self._dice
        reach = tower.weapon.range_tiles * TILE
        if tower.kind.category is Category.EXPAND:
            self._throw_ring(turret, self._of(slug(tower.kind.name), turret), reach)
        elif tower.kind.category is Category.VERTICAL:
            for _ in self._feedback.detail.thinned(range(FLAKES)):
                spot = self._scattered(turret.centre, reach)
                delay = dice.below(tower.weapon.reload_ticks)
                self._add(self._of("flake", turret), spot, DRIFT_TICKS, delay=delay)
        elif any(effect.followed_by for effect in tower.weapon.effects):
            self._pulse(turret, PULSE_TICKS)
            self._throw_ring(turret, self._pictures.frames("note"), reach, DRIFT_TICKS)
        else:
            self._pulse(turret, 2 * PULSE_TICKS)
            if self._flashes.allows(turret.centre):
                spot = self._scattered(turret.centre, reach)
                self._add(self._pictures.frames("sand"), spot, DRIFT_TICKS)

    def _pulse(self, turret: Turret, ticks: int) -> None:
        if self._pulse_turns.allows(turret.centre):
            self._pulses.add(Particle(self._of("pulse", turret), turret.centre, ticks))

    def _scattered(self, centre: Point, reach: float) -> Point:
        angle, out = self._dice.between(0, math.tau), reach * math.sqrt(self._dice.between(0, 1))
        return centre[0] + out * math.cos(angle), centre[1] + out * math.sin(angle)

    def _throw_ring(
        self, turret: Turret, frames: Frames, reach: float, ticks: int = RING_TICKS
    ) -> None:
        x, y = turret.centre[0], turret.centre[1] - CHEST_HEIGHT
        is_pointed = len(frames) == TURRET_ANGLES
        first = self._dice.between(0, math.tau)
        pieces = len(self._feedback.detail.thinned(range(RING_PIECES)))
        for piece in range(pieces):
            angle = first + math.tau * piece / pieces
            right, down = math.cos(angle) * reach, math.sin(angle) * reach
            shown = (frames[frame_at(angle)],) if is_pointed else frames
            self._add(shown, (x + right / 5, y + down / 5), ticks, (x + right, y + down))
