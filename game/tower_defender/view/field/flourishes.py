"""Deaths, leaks and money changing hands. These run on the player's clock, even in a pause."""

import pygame

from game.engine.geometry import Point
from game.kit.particles import Particle, Particles
from game.tower_defender.content import palette
from game.tower_defender.content.layout import on_picture, slug
from game.tower_defender.content.peeps import BOSS
from game.tower_defender.rules.events import Deal, Died, Event, Leaked, ShieldBroke, Traded
from game.tower_defender.view.field.crowd import Crowd
from game.tower_defender.view.props import Props

MOST_PARTICLES, MOST_SUMS = 40, 12
FLOURISH_TICKS, SUM_TICKS, SUM_RISE, SUM_ABOVE = 30, 44, (0, -18), 26
LEAK_SHAKE, BOSS_SHAKE, KEEP_HEART_ABOVE = 4, 7, 40
SHAKE_GAP_TICKS = 180
"""A stream of leaks must not keep the table shaking while the player tries to stem it."""
SMALLEST_SUM_SHOWN = 2

DEALS = {
    Deal.BUILT: "build-dust",
    Deal.UPGRADED: "upgrade-stars",
    Deal.SPECIALISED: "upgrade-stars",
    Deal.SOLD: "sell-coins",
    Deal.UNDONE: "sell-coins",
}


class Flourishes:
    """The sums are drawn last."""

    def __init__(self, props: Props, crowd: Crowd) -> None:
        self._props = props
        self._crowd = crowd
        self._particles = Particles(MOST_PARTICLES)
        self._sums = Particles(MOST_SUMS)
        self._unshaken_ticks = 0

    def answer(self, event: Event) -> None:
        feedback = self._props.feedback
        match event:
            case Died(peep):
                feet = self._crowd.feet_of(peep)
                self._add(f"pop-{slug(peep.kind.name)}", feet)
                self._add_sum(peep.kind.bounty, feet)
                if peep.kind is BOSS:
                    feedback.shake(BOSS_SHAKE)
            case ShieldBroke(peep):
                self._add("shield-break", self._crowd.chest_of(peep))
            case Leaked(peep):
                x, y = on_picture(*peep.at)
                self._add("keep-hit", (x, y - KEEP_HEART_ABOVE))
                if not self._unshaken_ticks:
                    self._unshaken_ticks = SHAKE_GAP_TICKS
                    feedback.shake(LEAK_SHAKE)
                    feedback.rumble(0.6, 0.2)
            case Traded(deal, tower, amount):
                self._add(DEALS[deal], on_picture(*tower.tile))
                self._add_sum(amount, on_picture(*tower.tile))

    def update(self) -> None:
        self._particles.update()
        self._sums.update()
        self._unshaken_ticks = max(0, self._unshaken_ticks - 1)

    def draw(self, canvas: pygame.Surface) -> None:
        self._particles.draw(canvas)
        self._sums.draw(canvas)

    def _add(self, name: str, at: Point) -> None:
        self._particles.add(Particle(self._props.pictures.frames(name), at, FLOURISH_TICKS))

    def _add_sum(self, amount: int, at: Point) -> None:
        if amount >= SMALLEST_SUM_SHOWN:
            words = self._props.outlined(self._props.small, f"+{amount}", palette.LEMON)
            self._sums.add(Particle((words,), (at[0], at[1] - SUM_ABOVE), SUM_TICKS, SUM_RISE))
