"""The peeps. There may be hundreds, so they are listed for `fblits` and not drawn one by one."""

import math
from bisect import bisect_left, bisect_right
from typing import NamedTuple

import pygame

from game.engine.geometry import Point
from game.engine.strain import Detail
from game.kit.sprites import Pictures, Stamp
from game.tower_defender.content.layout import BAR_STEPS
from game.tower_defender.content.palette import WHITE
from game.tower_defender.rules.board import SAMPLES_PER_TILE
from game.tower_defender.rules.finding import distance_of
from game.tower_defender.rules.state import Peep, State
from game.tower_defender.view.field.clock import Clock
from game.tower_defender.view.field.elbow_room import ElbowRoom
from game.tower_defender.view.field.outfits import Body, Outfit, Wardrobe, file_of
from game.tower_defender.view.field.tracks import RIGHT, track_of

Blit = tuple[pygame.Surface, Point]
Standing = tuple[int, Blit]
"""Something upright, after how far down the picture it stands. Whole numbers sort quickest."""

INDOORS_TILES = 0.25
"""So near either end of the road, a big peep would show round the toybox or the keep."""

TOYBOX_TILES = 0.8
"""Until then it is behind the toybox, over which its bars would float."""

DOORWAY_TILES = 1.3
"""Further than this from either end of the road, a boss is drawn over everything."""

CRUSH_PEEPS = 150
"""Past so many, what they wear would hide them too, so it goes the way of their labels."""
LOOP_FRAME_TICKS, SNORE_FRAME_TICKS = 6, 20
FLASH_TICKS, FLASH_GAP_TICKS, FLASH_OPACITY = 2, 36, 0.6
BAR_ABOVE, SHIELD_ABOVE, BADGES_ABOVE, UNDERFOOT_HEIGHT = 4, 3, 7, 15


class Layers(NamedTuple):
    """From the ground upward."""

    auras: list[Blit]
    bodies: list[Standing]
    wear: list[Blit]
    labels: list[Blit]
    bosses: list[Blit]
    """Whole, with all that they wear."""


class Crowd:
    """A peep's place and facing come from its distance alone, so neither can jump or flicker."""

    def __init__(self, pictures: Pictures, state: State, clock: Clock) -> None:
        self._state = state
        self._clock = clock
        self._pictures = pictures
        self._wardrobe = Wardrobe(pictures)
        self._tracks = [track_of(route) for route in state.board.routes]
        self._elbow_room = ElbowRoom(state)
        self._flashed_at: dict[Peep, int] = {}
        self._outfits: dict[Peep, Outfit] = {}

    def feet_of(self, peep: Peep) -> Point:
        x, y, _ = self._tracks[peep.lane][int(peep.distance * SAMPLES_PER_TILE)]
        right, down = file_of(peep)
        return x + right, y + down

    def chest_of(self, peep: Peep) -> Point:
        x, y = self.feet_of(peep)
        return x, y - self._wardrobe.body_of(peep).chest

    def way_of(self, peep: Peep) -> int:
        """1 if it faces right, and -1 if left."""
        _, _, facing = self._tracks[peep.lane][int(peep.distance * SAMPLES_PER_TILE)]
        return 1 if facing == RIGHT else -1

    def flash(self, peep: Peep) -> None:
        self._flashed_at.setdefault(peep, self._clock.real_ticks)

    def update(self) -> None:
        self._elbow_room.update()
        since = self._clock.real_ticks - FLASH_GAP_TICKS
        self._flashed_at = {peep: at for peep, at in self._flashed_at.items() if at > since}
        if len(self._outfits) > 2 * self._state.peep_count():
            self._outfits.clear()  # Most of them belong to the gone.

    def layers(self, detail: Detail = Detail.FULL) -> Layers:
        layers, since = Layers([], [], [], [], []), self._clock.real_ticks - FLASH_TICKS
        flashing = {peep for peep, at in self._flashed_at.items() if at >= since}
        bodies, outfits, jostled = layers.bodies, self._outfits, self._elbow_room.jostled
        snores = self._state.tick // SNORE_FRAME_TICKS
        for lane, track in zip(self._state.lanes, self._tracks, strict=True):
            is_a_crush, length = len(lane) > CRUSH_PEEPS, len(track) / SAMPLES_PER_TILE
            for peep in _outdoors(lane, length):
                outfit, distance = outfits.get(peep), peep.distance
                if not outfit:
                    outfit = outfits[peep] = self._wardrobe.outfit_of(peep)
                elif outfit.traits is not peep.traits or outfit.shield != peep.shield:
                    self._wardrobe.change(outfit, peep)
                x, y, facing = track[int(distance * SAMPLES_PER_TILE)]
                x, y, body = x + outfit.right, y + outfit.down, outfit.body
                gait = body.gaits[facing]
                frame = ((int(distance * body.frames_per_tile) or snores) + peep.number) % len(gait)
                surface, left, top = gait[frame]
                if body.is_boss and DOORWAY_TILES < distance < length - DOORWAY_TILES:
                    self._present(layers, peep, body, (x, y), gait[frame])
                    continue
                bodies.append((y + body.precedence, (surface, (x + left, y + top))))
                if peep in flashing:
                    white = body.sprites[facing][frame].silhouette(WHITE, FLASH_OPACITY)
                    bodies.append((y + body.precedence, placed(white.stamp, x, y)))
                if not (is_a_crush and peep in jostled) and distance > TOYBOX_TILES:
                    self._dress(layers, peep, body, (x, y), detail)
        return layers

    def _present(self, layers: Layers, boss: Peep, body: Body, feet: Point, stamp: Stamp) -> None:
        """A shade behind it holds back whatever it stands in front of."""
        (x, y), top = feet, layers.bosses
        top.append(placed(self._pictures.sprite("boss-shade").stamp, x, y - body.chest))
        top.append(placed(stamp, x, y))
        self._dress(layers._replace(wear=top, labels=top), boss, body, feet, Detail.FULL)

    def _dress(self, layers: Layers, peep: Peep, body: Body, feet: Point, detail: Detail) -> None:
        (x, y), is_jostled = feet, peep in self._elbow_room.jostled
        frame, traits = self._clock.shimmer_ticks // LOOP_FRAME_TICKS + peep.number, peep.traits
        if body.aura and not (traits.silence or traits.sleep):
            layers.auras.append(placed(body.aura[frame % len(body.aura)], x, y))
        if is_jostled and peep.number % detail.value:
            return
        if peep.shield:
            layers.wear.append(placed(body.bubble, x, y - body.chest))
        badges, wear, is_underfoot = self._wardrobe.marks(traits.names)
        if wear:
            height = UNDERFOOT_HEIGHT if is_underfoot else body.chest
            layers.wear.append(placed(wear[frame % len(wear)], x, y - height))
        if is_jostled:
            return
        labels, y = layers.labels, y - body.top - BAR_ABOVE
        if (step := _step_of(peep.health, peep.full_health)) <= body.fullest_bar:
            labels.append(placed(body.health_bars[step], x, y))
        if peep.shield and (step := _step_of(peep.shield, peep.full_shield)) <= body.fullest_bar:
            y -= SHIELD_ABOVE
            labels.append(placed(body.shield_bars[step], x, y))
        y -= BADGES_ABOVE
        for badge, left, top in badges:
            labels.append((badge, (x + left, y + top)))


def placed(stamp: Stamp, x: float, y: float) -> Blit:
    surface, left, top = stamp
    return surface, (x + left, y + top)


def _outdoors(lane: list[Peep], length_tiles: float) -> list[Peep]:
    first = bisect_right(lane, INDOORS_TILES, key=distance_of)
    return lane[first : bisect_left(lane, length_tiles - INDOORS_TILES, key=distance_of)]


def _step_of(left: float, full: int) -> int:
    return min(BAR_STEPS, math.ceil(BAR_STEPS * left / full))
