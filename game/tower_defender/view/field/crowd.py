"""The peeps. There may be hundreds, so they are listed for `fblits` and not drawn one by one."""

import math
from itertools import pairwise
from typing import NamedTuple

import pygame

from game.engine.geometry import Point
from game.kit.sprites import Pictures, Stamp
from game.tower_defender.content.layout import BAR_STEPS, on_picture
from game.tower_defender.content.palette import WHITE
from game.tower_defender.rules.board import SAMPLES_PER_TILE, Route
from game.tower_defender.rules.state import Peep, State
from game.tower_defender.view.field.elbow_room import ElbowRoom
from game.tower_defender.view.field.outfits import Body, Wardrobe

Blit = tuple[pygame.Surface, Point]
Standing = tuple[float, Blit]
"""Something upright, after how far down the picture it stands."""

RIGHT, LEFT = 0, 1
FEET_BELOW_CENTRE = 9
ACROSS_THE_ROAD = ((0, 0), (4, -5), (-4, 3), (2, 5), (-3, -3), (5, 1), (-5, -6), (-1, 6))
"""By number, so that a crowd is not one file."""
INDOORS_TILES = 0.25
"""So near either end of the road, a big peep would show round the toybox or the keep."""

TOYBOX_TILES = 0.8
"""Until then it is behind the toybox, over which its bars would float."""

CRUSH_PEEPS = 150
"""Past so many, what they wear would hide them too, so it goes the way of their labels."""
LOOP_FRAME_TICKS, SNORE_FRAME_TICKS = 6, 20
FLASH_TICKS, FLASH_GAP_TICKS, FLASH_OPACITY = 2, 20, 0.75
BAR_ABOVE, SHIELD_ABOVE, BADGES_ABOVE, UNDERFOOT_HEIGHT = 4, 3, 7, 15


class Layers(NamedTuple):
    """From the ground upward."""

    auras: list[Blit]
    bodies: list[Standing]
    wear: list[Blit]
    labels: list[Blit]


class Crowd:
    """A peep's place and facing come from its distance alone, so neither can jump or flicker."""

    def __init__(self, pictures: Pictures, state: State) -> None:
        self._state = state
        self._wardrobe = Wardrobe(pictures)
        self._tracks = [track_of(route) for route in state.board.routes]
        self._elbow_room = ElbowRoom(state)
        self._ticks = 0
        self._flashed_at: dict[Peep, int] = {}

    def feet_of(self, peep: Peep) -> Point:
        x, y, _ = self._tracks[peep.lane][int(peep.distance * SAMPLES_PER_TILE)]
        right, down = ACROSS_THE_ROAD[peep.number % len(ACROSS_THE_ROAD)]
        return x + right, y + down

    def chest_of(self, peep: Peep) -> Point:
        x, y = self.feet_of(peep)
        return x, y - self._wardrobe.body_of(peep).chest

    def flash(self, peep: Peep) -> None:
        self._flashed_at.setdefault(peep, self._ticks)

    def update(self) -> None:
        self._ticks += 1
        self._elbow_room.update()
        since = self._ticks - FLASH_GAP_TICKS
        self._flashed_at = {peep: at for peep, at in self._flashed_at.items() if at > since}

    def layers(self) -> Layers:
        layers, since = Layers([], [], [], []), self._ticks - FLASH_TICKS
        flashing = {peep for peep, at in self._flashed_at.items() if at >= since}
        bodies, body_of, jostled = layers.bodies, self._wardrobe.body_of, self._elbow_room.jostled
        snores, files = self._state.tick // SNORE_FRAME_TICKS, len(ACROSS_THE_ROAD)
        for lane, track in zip(self._state.lanes, self._tracks, strict=True):
            is_a_crush = len(lane) > CRUSH_PEEPS
            last_seen = len(track) / SAMPLES_PER_TILE - INDOORS_TILES
            for peep in lane:
                number, distance = peep.number, peep.distance
                if not INDOORS_TILES < distance < last_seen:
                    continue
                x, y, facing = track[int(distance * SAMPLES_PER_TILE)]
                right, down = ACROSS_THE_ROAD[number % files]
                x, y = x + right, y + down
                body = body_of(peep)
                gait = body.gaits[facing]
                frame = ((int(distance * body.frames_per_tile) or snores) + number) % len(gait)
                surface, left, top = gait[frame]
                bodies.append((y + body.precedence, (surface, (x + left, y + top))))
                if peep in flashing:
                    white = body.sprites[facing][frame].silhouette(WHITE, FLASH_OPACITY)
                    bodies.append((y + body.precedence, placed(white.stamp, x, y)))
                has_room = peep not in jostled
                if (has_room or not is_a_crush) and distance > TOYBOX_TILES:
                    self._dress(layers, peep, body, x, y)
                    if has_room:
                        self._label(layers.labels, peep, body, x, y - body.top - BAR_ABOVE)
        return layers

    def _dress(self, layers: Layers, peep: Peep, body: Body, x: int, y: int) -> None:
        frame, traits = self._state.tick // LOOP_FRAME_TICKS + peep.number, peep.traits
        if body.aura and not (traits.silence or traits.sleep):
            layers.auras.append(placed(body.aura[frame % len(body.aura)], x, y))
        if peep.shield:
            layers.wear.append(placed(body.bubble, x, y - body.chest))
        _, wear, is_underfoot = self._wardrobe.marks(traits.names)
        if wear:
            height = UNDERFOOT_HEIGHT if is_underfoot else body.chest
            layers.wear.append(placed(wear[frame % len(wear)], x, y - height))

    def _label(self, labels: list[Blit], peep: Peep, body: Body, x: int, y: int) -> None:
        if peep.shield or peep.health < peep.full_health:
            labels.append(placed(body.health_bars[_step_of(peep.health, peep.full_health)], x, y))
        if peep.shield:
            y -= SHIELD_ABOVE
            labels.append(placed(body.shield_bars[_step_of(peep.shield, peep.full_shield)], x, y))
        badges = self._wardrobe.marks(peep.traits.names).badges
        labels += [(badge, (x + left, y + top - BADGES_ABOVE)) for badge, left, top in badges]


def placed(stamp: Stamp, x: float, y: float) -> Blit:
    return stamp[0], (x + stamp[1], y + stamp[2])


def track_of(route: Route) -> list[tuple[int, int, int]]:
    """Where feet go, and which way they face. Going straight up or down changes nothing."""
    track, facing = [], RIGHT
    for (x, y), (next_x, _) in pairwise([*route.samples, route.samples[-1]]):
        if next_x != x:
            facing = RIGHT if next_x > x else LEFT
        across, down = on_picture(x, y)
        track.append((round(across), round(down) + FEET_BELOW_CENTRE, facing))
    return track


def _step_of(left: float, full: int) -> int:
    return min(BAR_STEPS, math.ceil(BAR_STEPS * left / full))
