"""A boss's two scenes: the breaking of its shield, and its fall. Both run on the player's clock."""

import math
from typing import NamedTuple

import pygame

from game.engine.dice import Dice
from game.engine.geometry import Point
from game.kit.particles import Particle, Particles
from game.kit.sprites import once
from game.tower_defender.content.figures import FIGURES, PARTS
from game.tower_defender.content.layout import FORESHORTENING, slug
from game.tower_defender.rules.state import Peep, State
from game.tower_defender.view.field.clock import Clock
from game.tower_defender.view.field.crowd import Crowd
from game.tower_defender.view.field.speech import draw_speech
from game.tower_defender.view.props import Props

SLOW_SPEED = 0.25
REELING_TICKS, AFTERMATH_TICKS, OUTRAGE_TICKS = 55, 35, 35
BURST_SHAKE, SHATTER_SHAKE, PIECES, THROW_PIXELS = 7, 3, 14, 140
BURST_SEMITONES = -3
"""These and the ticks above are for a grandeur of 1."""

SHATTER_TICKS, BURST_TICKS, FLIGHT_TICKS, POP_TICKS = 48, 26, 72, 30
LYING_TICKS, SPEECH_TICKS, REVIEW_TICKS, LEAK_GAP_TICKS = 110, 130, 4, 14
SHATTER_CHORD = (-12, -5, 0)
KINDS_OF_WORKS, MOST_PARTICLES, FALLEN_CHEST = 5, 70, 30


class Fall(NamedTuple):
    """It reels, bursts, and lies there for a while."""

    boss: Peep
    began_tick: int
    bursts_tick: int


class Line(NamedTuple):
    """What was last said."""

    boss: Peep
    words: str
    ends_tick: int


class Bosses:
    """It only asks for time to slow. Whoever runs the rules obliges."""

    def __init__(self, props: Props, state: State, clock: Clock, crowd: Crowd) -> None:
        self.line: Line | None = None
        self._props = props
        self._state = state
        self._clock = clock
        self._crowd = crowd
        self._dice = Dice(0)
        self._particles = Particles(MOST_PARTICLES)
        self._falls: list[Fall] = []
        self._outraged = set(self._unshielded())
        self._scene_ends_tick = 0

    @property
    def has_the_stage(self) -> bool:
        return self._clock.real_ticks < self._scene_ends_tick

    def fell(self, boss: Peep) -> None:
        part, now = PARTS[boss.kind.name], self._clock.real_ticks
        reeling_ticks = round(REELING_TICKS * part.grandeur)
        self._falls.append(Fall(boss, now, now + reeling_ticks))
        self._outraged.discard(boss)
        self.line = Line(boss, part.last_words, now + reeling_ticks)
        self._hold_the_stage(reeling_ticks + AFTERMATH_TICKS * part.grandeur)
        # Played lower, it lasts as much longer as the fall does.
        self._props.play("boss-wind-down", -12 * math.log2(part.grandeur))

    def update(self) -> None:
        now = self._clock.real_ticks
        self._particles.update()
        if self.line and now >= self.line.ends_tick:
            self.line = None
        if now % REVIEW_TICKS == 0:
            for boss in self._unshielded():
                self._shatter(boss)
        for fall in self._falls.copy():
            if now == fall.bursts_tick:
                self._burst(fall.boss)
            elif now < fall.bursts_tick and now % LEAK_GAP_TICKS == 0:
                self._throw_works(fall.boss, 1, THROW_PIXELS / 3)
            elif now == fall.bursts_tick + LYING_TICKS and not self._clock.ticks_since_end:
                self._falls.remove(fall)
                pop = f"pop-{slug(fall.boss.kind.name)}"
                self._add(pop, self._crowd.feet_of(fall.boss), POP_TICKS)

    def draw(self, canvas: pygame.Surface) -> None:
        pictures, crowd, now = self._props.pictures, self._crowd, self._clock.real_ticks
        for boss, began_tick, bursts_tick in self._falls:
            (x, y), progress = crowd.feet_of(boss), (now - began_tick) / (bursts_tick - began_tick)
            frames = pictures.frames(
                f"{'reeling' if progress < 1 else 'fallen'}-{slug(boss.kind.name)}"
            )
            pictures.sprite("boss-shade").draw(canvas, x, y - FALLEN_CHEST)
            once(frames, progress).facing(crowd.way_of(boss)).draw(canvas, x, y)
        self._particles.draw(canvas)

    def draw_line(self, canvas: pygame.Surface) -> None:
        if self.line:
            boss, words, _ = self.line
            draw_speech(
                self._props, canvas, words, self._crowd.feet_of(boss), FIGURES[boss.kind.name].top
            )

    def _unshielded(self) -> list[Peep]:
        """They are looked for, since a shield that is drained away makes no event."""
        bosses = [peep for peep in self._state.peeps() if peep.kind.is_boss]
        return [boss for boss in bosses if boss.full_shield and not boss.shield]

    def _shatter(self, boss: Peep) -> None:
        """Only the first time, though a shield grows back."""
        if boss in self._outraged:
            return
        part = PARTS[boss.kind.name]
        self._outraged.add(boss)
        self.line = Line(boss, part.outburst, self._clock.real_ticks + SPEECH_TICKS)
        self._hold_the_stage(OUTRAGE_TICKS * part.grandeur)
        self._add("boss-shatter", self._crowd.chest_of(boss), SHATTER_TICKS)
        self._props.feedback.shake(SHATTER_SHAKE * part.grandeur)
        for semitones in SHATTER_CHORD:
            self._props.play("shield-break", semitones)

    def _burst(self, boss: Peep) -> None:
        grandeur, (x, y) = PARTS[boss.kind.name].grandeur, self._crowd.feet_of(boss)
        self._throw_works(boss, round(PIECES * grandeur), THROW_PIXELS * grandeur)
        self._add("boss-burst", (x, y - FALLEN_CHEST), BURST_TICKS)
        self._props.feedback.shake(BURST_SHAKE * grandeur)
        self._props.feedback.rumble(1, 0.25 * grandeur)
        for sound in ("pop-big", "blast"):
            self._props.play(sound, BURST_SEMITONES * grandeur)

    def _throw_works(self, boss: Peep, count: int, furthest_pixels: float) -> None:
        dice, feet = self._dice, self._crowd.feet_of(boss)
        first = dice.between(0, math.tau)
        for piece in range(count):
            angle, out = first + math.tau * piece / count, furthest_pixels * dice.between(0.45, 1)
            travel = out * math.cos(angle), out * math.sin(angle) * FORESHORTENING
            ticks = round(FLIGHT_TICKS * dice.between(0.75, 1.2))
            self._add(f"works-{dice.below(KINDS_OF_WORKS)}", feet, ticks, travel)

    def _add(self, name: str, at: Point, ticks: int, travel: Point = (0, 0)) -> None:
        self._particles.add(Particle(self._props.pictures.frames(name), at, ticks, travel))

    def _hold_the_stage(self, ticks: float) -> None:
        self._scene_ends_tick = max(self._scene_ends_tick, self._clock.real_ticks + round(ticks))
