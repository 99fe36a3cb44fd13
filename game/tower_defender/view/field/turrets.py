"""The towers. A turret eases onto its aim, and back to rest when it has none."""

import math

from game.engine.geometry import Point
from game.kit.easing import ease_out
from game.kit.sprites import Sprite, looped, once
from game.tower_defender.content.layout import FORESHORTENING, TURRET_ANGLES, on_picture, slug
from game.tower_defender.content.muzzles import MUZZLES, REST_FRAME, TABLE_SCALE
from game.tower_defender.rules.armoury import MASTER_LEVEL
from game.tower_defender.rules.events import Fired
from game.tower_defender.rules.state import FULL_RATE, NEVER, Peep, State, Tower
from game.tower_defender.view.field.clock import Clock
from game.tower_defender.view.field.crowd import Standing, placed
from game.tower_defender.view.props import Props

REST_RADIANS = math.tau * REST_FRAME / TURRET_ANGLES
AIMING_PULL, RESTING_PULL, INERTIA = 0.42, 0.07, 0.4
FASTEST_RADIANS_PER_TICK = 0.42
PATIENCE_TICKS = 60
"""After it could have fired again, a turret waits this long before it goes back to rest."""

IDLE_CYCLE_TICKS, FIRING_TICKS = 56, 24
RECOIL_PIXELS, RECOIL_TICKS = 3, 9
DROP_PIXELS, DROP_TICKS = 14, 9
FOOT_DEPTH = 10
BOOST_MARK = (14, -14)


class Turret:
    """One tower's looks."""

    def __init__(self, props: Props, tower: Tower, made_tick: int) -> None:
        self.tower = tower
        self.centre = on_picture(*tower.tile)
        self.heading = angle_between(tower.tile, tower.target.at) if tower.target else REST_RADIANS
        self.is_on_aim = True
        """While it swings round, a beam would be drawn through its own back."""
        self.fired_tick = -NEVER
        self.watching: Peep | None = None
        self._props = props
        self._height, self._reach = MUZZLES[tower.kind.name]
        self._spin = 0.0
        self._depth = round(self.centre[1]) + FOOT_DEPTH
        self._dress(made_tick)

    @property
    def muzzle(self) -> Point:
        right, down = self._way()
        x, y = self.centre
        across, upright = TABLE_SCALE
        return x + across * right * self._reach, y + upright * (down * self._reach - self._height)

    def update(self, clock: Clock) -> None:
        tower = self.tower
        if self._grade != (tower.level, tower.specialisation):
            self._dress(clock.real_ticks)
        if self._reach and clock.passed:
            self._turn(clock.tick, None if clock.ticks_since_end else tower.target)

    def parts(self, battle_tick: int, tick: int) -> list[tuple[Sprite, float, float]]:
        """From the base upward, with where each lies from its centre."""
        parts = [(self._base, 0.0, 0.0), self._head(battle_tick - self.fired_tick, tick)]
        return [*parts, (self._laurel(tick), 0, 0)] if self.tower.level == MASTER_LEVEL else parts

    def stand(self, standing: list[Standing], battle_tick: int, tick: int) -> None:
        """Adds its parts to the list."""
        (x, y), depth = self.centre, self._depth
        if (age := tick - self._dressed_tick) < DROP_TICKS:
            y -= DROP_PIXELS * (1 - (age / DROP_TICKS) ** 2)
        base, left, top = self._base.stamp
        standing.append((depth, (base, (x + left, y + top))))
        sprite, right, down = self._head(battle_tick - self.fired_tick, tick)
        head, left, top = sprite.stamp
        standing.append((depth, (head, (x + right + left, y + down + top))))
        if self.tower.level == MASTER_LEVEL:
            standing.append((depth, placed(self._laurel(tick).stamp, x, y)))
        if self.tower.rate > FULL_RATE:
            mark = looped(self._props.pictures.frames("boosted"), tick / IDLE_CYCLE_TICKS)
            at = x + BOOST_MARK[0], self.centre[1] + BOOST_MARK[1]
            standing.append((depth + 1, placed(mark.stamp, *at)))

    def _dress(self, tick: int) -> None:
        tower, pictures = self.tower, self._props.pictures
        self._grade, self._dressed_tick = (tower.level, tower.specialisation), tick
        self._base = self._props.base_of(tower.kind, *self._grade)
        self._heads = pictures.frames(f"head-{slug(tower.name)}")
        self._firing = () if self._reach else pictures.frames(f"head-{slug(tower.name)}-fire")

    def _laurel(self, tick: int) -> Sprite:
        return looped(self._props.pictures.frames("master-crown"), tick / IDLE_CYCLE_TICKS)

    def _way(self) -> Point:
        return math.cos(self.heading), math.sin(self.heading) * FORESHORTENING

    def _turn(self, battle_tick: int, target: Peep | None) -> None:
        tower = self.tower
        peep = target or self.watching
        if battle_tick > self.fired_tick + tower.weapon.reload_ticks + PATIENCE_TICKS:
            peep = target
        if peep:
            (x, y), (tower_x, tower_y) = peep.at, tower.tile
            wanted, pull = math.atan2(y - tower_y, x - tower_x), AIMING_PULL
        else:
            wanted, pull = REST_RADIANS, RESTING_PULL
        error = math.remainder(wanted - self.heading, math.tau)
        self.is_on_aim = abs(error) < math.pi / 2
        push = max(-FASTEST_RADIANS_PER_TICK, min(FASTEST_RADIANS_PER_TICK, error * pull))
        self._spin = self._spin * INERTIA + push * (1 - INERTIA)
        self.heading += self._spin

    def _head(self, since_fired: int, tick: int) -> tuple[Sprite, float, float]:
        if self._reach:
            head = self._heads[frame_at(self.heading)]
            if since_fired >= RECOIL_TICKS or self.tower.weapon.reload_ticks < FIRING_TICKS:
                return head, 0, 0
            right, down = self._way()
            recoil = RECOIL_PIXELS * (ease_out(since_fired / RECOIL_TICKS) - 1)
            return head, right * recoil, down * recoil
        if since_fired < FIRING_TICKS:
            return once(self._firing, since_fired / FIRING_TICKS), 0, 0
        return looped(self._heads, (tick + 7 * self.tower.number) / IDLE_CYCLE_TICKS), 0, 0


class Turrets:
    """Keeps a `Turret` for each tower that stands."""

    def __init__(self, props: Props, state: State, clock: Clock) -> None:
        self.of: dict[Tower, Turret] = {}
        self._props = props
        self._state = state
        self._clock = clock
        self._there_already = set(state.towers)

    def fired(self, event: Fired) -> None:
        if turret := self.of.get(event.tower):
            turret.fired_tick, turret.watching = self._state.tick, event.target

    def update(self) -> None:
        self._keep_up()
        for turret in self.of.values():
            turret.update(self._clock)

    def standing(self) -> list[Standing]:
        self._keep_up()
        standing: list[Standing] = []
        battle_tick, tick = self._clock.tick, self._clock.real_ticks
        for turret in self.of.values():
            turret.stand(standing, battle_tick, tick)
        return standing

    def parts_of(self, tower: Tower) -> list[tuple[Sprite, float, float]]:
        return self.of[tower].parts(self._clock.tick, self._clock.real_ticks)

    def _keep_up(self) -> None:
        if list(self.of) != self._state.towers:
            self.of = {t: self.of.get(t) or self._turret_for(t) for t in self._state.towers}

    def _turret_for(self, tower: Tower) -> Turret:
        """A new one drops into place, but those of a resumed battle have long since landed."""
        made_tick = -NEVER if tower in self._there_already else self._clock.real_ticks
        return Turret(self._props, tower, made_tick)


def frame_at(radians: float) -> int:
    return round(radians * TURRET_ANGLES / math.tau) % TURRET_ANGLES


def angle_between(start: Point, end: Point) -> float:
    return math.atan2(end[1] - start[1], end[0] - start[0])
