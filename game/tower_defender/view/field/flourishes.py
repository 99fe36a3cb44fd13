"""Deaths, leaks and money changing hands. These run on the player's clock, even in a pause."""

import math
from typing import NamedTuple

import pygame

from game.engine.geometry import Point
from game.kit.easing import ease_out
from game.kit.particles import Particle, Particles
from game.tower_defender.content import palette
from game.tower_defender.content.layout import on_picture, slug
from game.tower_defender.rules.events import Deal, Died, Event, Leaked, ShieldBroke, Traded
from game.tower_defender.view.field.crowd import Crowd
from game.tower_defender.view.props import Props

MOST_PARTICLES, MOST_SUMS = 40, 12
FLOURISH_TICKS, SUM_TICKS, SUM_RISE, SUM_ABOVE = 30, 44, 18, 26
LEAK_SHAKE, BOSS_SHAKE, KEEP_HEART_ABOVE = 4, 7, 40
SHAKE_GAP_TICKS = 180
"""A stream of leaks must not keep the table shaking while the player tries to stem it."""
SUM_ROOM = 44

DEALS = {
    Deal.BUILT: "build-dust",
    Deal.UPGRADED: "upgrade-stars",
    Deal.SPECIALISED: "upgrade-stars",
    Deal.SOLD: "sell-coins",
    Deal.UNDONE: "sell-coins",
}


class Sum(NamedTuple):
    """Credits, rising from where they were won."""

    amount: int
    at: Point
    tick: int


class Flourishes:
    """The sums are drawn last."""

    def __init__(self, props: Props, crowd: Crowd) -> None:
        self._props = props
        self._crowd = crowd
        self._particles = Particles(MOST_PARTICLES)
        self._sums: list[Sum] = []
        self._ticks = 0
        self._unshaken_ticks = 0

    def answer(self, event: Event) -> None:
        feedback = self._props.feedback
        match event:
            case Died(peep):
                feet = self._crowd.feet_of(peep)
                self._sprinkle(f"pop-{slug(peep.kind.name)}", feet)
                self._add_sum(peep.kind.bounty, feet)
                if peep.kind.is_boss:
                    feedback.shake(BOSS_SHAKE)
            case ShieldBroke(peep):
                self._sprinkle("shield-break", self._crowd.chest_of(peep))
            case Leaked(peep):
                x, y = on_picture(*peep.at)
                self._add("keep-hit", (x, y - KEEP_HEART_ABOVE))
                if not self._unshaken_ticks:
                    self._unshaken_ticks = SHAKE_GAP_TICKS
                    feedback.shake(LEAK_SHAKE)
                    feedback.rumble(0.6, 0.2)
            case Traded(deal, tower, amount):
                self._sprinkle(DEALS[deal], on_picture(*tower.tile))
                self._add_sum(amount, on_picture(*tower.tile))

    def update(self) -> None:
        self._particles.update()
        self._ticks += 1
        self._sums = [each for each in self._sums if self._ticks < each.tick + SUM_TICKS]
        self._unshaken_ticks = max(0, self._unshaken_ticks - 1)

    def draw(self, canvas: pygame.Surface) -> None:
        self._particles.draw(canvas)
        props = self._props
        for amount, (x, y), tick in self._sums:
            risen = SUM_ABOVE + SUM_RISE * ease_out((self._ticks - tick) / SUM_TICKS)
            props.outlined(props.small, f"+{amount}", palette.LEMON).draw(canvas, x, y - risen)

    def _add(self, name: str, at: Point) -> None:
        self._particles.add(Particle(self._props.pictures.frames(name), at, FLOURISH_TICKS))

    def _sprinkle(self, name: str, at: Point) -> None:
        particle = Particle(self._props.pictures.frames(name), at, FLOURISH_TICKS)
        self._particles.sprinkle(particle, self._props.feedback.detail)

    def _add_sum(self, amount: int, at: Point) -> None:
        """Sums that would overlap are added up, or two 8s would read as 88."""
        near = [each for each in self._sums if math.dist(each.at, at) < SUM_ROOM]
        if amount > 0:
            self._sums = [each for each in self._sums if each not in near][-MOST_SUMS:]
            self._sums.append(Sum(amount + sum(each.amount for each in near), at, self._ticks))
