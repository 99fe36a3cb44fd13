"""Deaths, leaks and money changing hands. These run on the player's clock, even in a pause."""

import pygame

from game.engine.geometry import Point
from game.kit.particles import Particle, Particles
from game.tower_defender.content.layout import on_picture, slug
from game.tower_defender.rules.events import Deal, Died, Event, Leaked, ShieldBroke, Traded
from game.tower_defender.view.field.clock import Clock, Damper
from game.tower_defender.view.field.crowd import Crowd
from game.tower_defender.view.field.sums import Sums
from game.tower_defender.view.props import Props

MOST_PARTICLES, FLOURISH_TICKS = 16, 30
LEAK_SHAKE, KEEP_HEART_ABOVE = 4, 40
SHAKE_GAP_TICKS = 180
"""A stream of leaks must not keep the table shaking while the player tries to stem it."""

DEALS = {
    Deal.BUILT: "build-dust",
    Deal.UPGRADED: "upgrade-stars",
    Deal.SPECIALISED: "upgrade-stars",
    Deal.SOLD: "sell-coins",
    Deal.UNDONE: "sell-coins",
}


class Flourishes:
    """A tile has one pop at a time, or the wreckage of a crowd would bury the rest of it."""

    def __init__(self, props: Props, clock: Clock, crowd: Crowd) -> None:
        self._props = props
        self._crowd = crowd
        self._particles = Particles(MOST_PARTICLES)
        self._sums = Sums(props, clock)
        self._pops, self._blinks = Damper(clock, FLOURISH_TICKS), Damper(clock)
        self._shakes = Damper(clock, SHAKE_GAP_TICKS)

    def answer(self, event: Event) -> None:
        feedback = self._props.feedback
        match event:
            case Died(peep):
                feet = self._crowd.feet_of(peep)
                self._sums.add(peep.kind.bounty, feet)
                if not peep.kind.is_boss and self._pops.allows_near(*peep.at):
                    self._sprinkle(f"pop-{slug(peep.kind.name)}", feet)
            case ShieldBroke(peep) if self._blinks.allows_near(*peep.at):
                self._sprinkle("shield-break", self._crowd.chest_of(peep))
            case Leaked(peep) if self._blinks.allows(Leaked):
                x, y = on_picture(*peep.at)
                self._add("keep-hit", (x, y - KEEP_HEART_ABOVE))
                if self._shakes.allows(Leaked):
                    feedback.shake(LEAK_SHAKE)
                    feedback.rumble(0.6, 0.2)
            case Traded(deal, tower, amount):
                self._sprinkle(DEALS[deal], on_picture(*tower.tile))
                self._sums.add(amount, on_picture(*tower.tile))

    def update(self) -> None:
        self._particles.update()
        self._sums.update()

    def draw(self, canvas: pygame.Surface) -> None:
        self._particles.draw(canvas)
        self._sums.draw(canvas)

    def _add(self, name: str, at: Point) -> None:
        self._particles.add(Particle(self._props.pictures.frames(name), at, FLOURISH_TICKS))

    def _sprinkle(self, name: str, at: Point) -> None:
        particle = Particle(self._props.pictures.frames(name), at, FLOURISH_TICKS)
        self._particles.sprinkle(particle, self._props.feedback.detail)
