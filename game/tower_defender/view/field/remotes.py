"""Missiles, things thrown, and clouds, each drawn where the rules have it."""

import pygame

from game.engine.geometry import Point
from game.engine.strain import Detail
from game.kit.easing import clamped, mix
from game.kit.particles import Particle, Particles
from game.kit.sprites import Frames, Sprite, looped, once
from game.tower_defender.content.layout import TILE, on_picture
from game.tower_defender.content.muzzles import MUZZLES
from game.tower_defender.content.weapons import Burst, Category, Lobbed, Weapon
from game.tower_defender.rules.events import Event, WentOff
from game.tower_defender.rules.state import Cloud, Missile, Parcel, State
from game.tower_defender.view.field.clock import Clock, Damper
from game.tower_defender.view.field.turrets import angle_between, frame_at
from game.tower_defender.view.props import Props

MOST_PARTICLES, MOST_SCORCHES = 60, 8
BLAST_TICKS, SPARK_TICKS, SCORCH_TICKS, TRAIL_TICKS, TRAIL_GAP_TICKS = 26, 14, 150, 24, 2
SWELLING_FRAMES, FRAME_TICKS, LOOP_TICKS = 4, 4, 48
SHRINKING_TICKS = SWELLING_FRAMES * FRAME_TICKS
MOTES = ((-0.5, 0.1), (0.1, -0.3), (0.55, 0.2))
MOST_CLOUDS_WITH_MOTES = 12
ARC_PIXELS, CRUISING_HEIGHT, DESCENT_TICKS = 56, 12, 20


class Remotes:
    """Clouds lie beneath the peeps, so that they never hide a face."""

    def __init__(self, props: Props, state: State, clock: Clock) -> None:
        self._pictures = props.pictures
        self._feedback = props.feedback
        self._state = state
        self._clock = clock
        self._bangs = Damper(clock)
        self._particles = Particles(MOST_PARTICLES)
        self._scorches = Particles(MOST_SCORCHES)

    def answer(self, event: Event) -> None:
        if not isinstance(event, WentOff) or event.weapon.linger_ticks:
            return
        if not self._bangs.allows_near(*event.at):
            return
        weapon, (x, y), detail = event.weapon, on_picture(*event.at), self._feedback.detail
        if isinstance(weapon.footprint, Burst):
            self._particles.add(Particle(self._of("blast", weapon), (x, y), BLAST_TICKS))
            scorch = Particle(self._pictures.frames("scorch"), (x, y), SCORCH_TICKS)
            self._scorches.sprinkle(scorch, detail)
        else:
            at, dust = (x, y - CRUISING_HEIGHT), self._pictures.frames("dust")
            self._particles.sprinkle(Particle(dust, at, TRAIL_TICKS), detail)
            self._particles.add(Particle(self._of("spark", weapon), at, SPARK_TICKS))

    def update(self) -> None:
        clock = self._clock
        self._particles.update(clock.passed)
        self._scorches.update(clock.passed)
        if clock.ticks_since_end == 1:
            self._fizzle()
        if clock.tick % TRAIL_GAP_TICKS < clock.passed and not clock.ticks_since_end:
            smoke, detail = self._pictures.frames("missile-smoke"), self._feedback.detail
            for missile in self._state.missiles:
                puff = Particle(smoke, self._place_of(missile), TRAIL_TICKS)
                self._particles.sprinkle(puff, detail, delay_ticks=2)

    def draw_beneath(self, canvas: pygame.Surface) -> None:
        tick = self._state.tick
        self._scorches.draw(canvas)
        for cloud in self._clouds:
            weapon = cloud.weapon
            if cloud.tower.kind.category is Category.VERTICAL:
                frames = self._of("puddle", weapon)
            else:
                frames = self._pictures.frames(f"cloud-{weapon.damage_type}-{_radius_of(weapon)}")
            self._lingering(frames, cloud).draw(canvas, *on_picture(*cloud.spot))
        for parcel in self._state.parcels:
            if tick >= parcel.lands_tick:
                self._lying(parcel).draw(canvas, *on_picture(*parcel.spot))

    def draw_above(self, canvas: pygame.Surface) -> None:
        state = self._state
        if self._feedback.detail is not Detail.BARE:
            for cloud in self._clouds:
                self._draw_over_cloud(canvas, cloud)
        self._particles.draw(canvas)
        if self._clock.ticks_since_end:
            return
        for parcel in state.parcels:
            if state.tick < parcel.lands_tick:
                self._draw_in_flight(canvas, parcel)
        for missile in state.missiles:
            frame = frame_at(angle_between(missile.at, missile.target.at))
            self._pictures.frames("missile")[frame].draw(canvas, *self._place_of(missile))

    @property
    def _clouds(self) -> list[Cloud]:
        return self._state.clouds if self._clock.ticks_since_end < SHRINKING_TICKS else []

    def _fizzle(self) -> None:
        """What is in the air when a battle ends goes up in smoke."""
        dust = self._pictures.frames("dust")
        for missile in self._state.missiles:
            self._particles.add(Particle(dust, self._place_of(missile), TRAIL_TICKS))

    def _lingering(self, frames: Frames, cloud: Cloud) -> Sprite:
        """It swells, loops, and shrinks the way that it came, as it does when the battle ends."""
        age = self._state.tick - cloud.began_tick
        ticks_left = cloud.weapon.linger_ticks - age
        if since_end := self._clock.ticks_since_end:
            ticks_left = min(ticks_left, SHRINKING_TICKS - since_end)
        if (from_an_end := min(age, ticks_left) // FRAME_TICKS) < SWELLING_FRAMES:
            return frames[from_an_end]
        return looped(frames[SWELLING_FRAMES:], age / LOOP_TICKS)

    def _of(self, name: str, weapon: Weapon) -> Frames:
        return self._pictures.frames(f"{name}-{weapon.damage_type}")

    def _place_of(self, missile: Missile) -> Point:
        x, y = on_picture(*missile.at)
        flown = clamped((self._state.tick - missile.fired_tick) / DESCENT_TICKS)
        return x, y - mix(MUZZLES[missile.tower.kind.name].height_on_table, CRUISING_HEIGHT, flown)

    def _lying(self, parcel: Parcel) -> Sprite:
        how, since = parcel.weapon.remote, self._state.tick - parcel.lands_tick
        if isinstance(how, Lobbed):
            return once(self._of("fuse", parcel.weapon), since / how.fuse_ticks)
        return looped(self._of("mine", parcel.weapon), since / LOOP_TICKS)

    def _draw_in_flight(self, canvas: pygame.Surface, parcel: Parcel) -> None:
        along = (self._state.tick - parcel.thrown_tick) / (parcel.lands_tick - parcel.thrown_tick)
        (from_x, from_y), (to_x, to_y) = on_picture(*parcel.tower.tile), on_picture(*parcel.spot)
        x, y = mix(from_x, to_x, along), mix(from_y, to_y, along)
        thrown_from = MUZZLES[parcel.tower.kind.name].height_on_table
        height = (1 - along) * (thrown_from + 4 * ARC_PIXELS * along)
        if self._feedback.detail is not Detail.BARE:
            self._pictures.sprite("lob-shadow").draw(canvas, x, y)
        looped(self._of("lob", parcel.weapon), along).draw(canvas, x, y - height)

    def _draw_over_cloud(self, canvas: pygame.Surface, cloud: Cloud) -> None:
        tick, (x, y) = self._state.tick, on_picture(*cloud.spot)
        if cloud.tower.kind.category is Category.VERTICAL:
            self._lingering(self._of("shower", cloud.weapon), cloud).draw(canvas, x, y)
            return
        if len(self._state.clouds) > MOST_CLOUDS_WITH_MOTES:
            return
        motes, radius = self._of("mote", cloud.weapon), _radius_of(cloud.weapon)
        for index, (right, down) in enumerate(self._feedback.detail.thinned(MOTES)):
            rise = ((tick - cloud.began_tick) / LOOP_TICKS + index / len(MOTES)) % 1
            once(motes, rise).draw(canvas, x + right * radius, y + down * radius)


def _radius_of(weapon: Weapon) -> int:
    return round(weapon.footprint.radius_tiles * TILE) if isinstance(weapon.footprint, Burst) else 0
