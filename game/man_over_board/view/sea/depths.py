"""All that moves under water."""

import math
from typing import NamedTuple

import pygame

from game.kit.sprites import Pictures
from game.man_over_board.content.layout import FLOOR_Y
from game.man_over_board.content.stages import Stage
from game.man_over_board.view.sea.motion import (
    Fixture,
    Layer,
    Swinger,
    Travellers,
    draw_gliding,
    namer,
    pose_at,
    swing,
)

GOLDEN_ANGLE = 2.4
CURRENT_WAVELENGTH = 410
"""Plants this far apart lean together; between them the current is seen to pass."""

PLANTS = (
    ("kelp", 56, FLOOR_Y, 190),
    ("kelp", 933, FLOOR_Y - 44, 210),
    ("grass-tall", 84, FLOOR_Y, 170),
    ("grass-middling", 202, FLOOR_Y, 150),
    ("grass-short", 304, FLOOR_Y, 130),
    ("grass-sprig", 376, FLOOR_Y, 140),
    ("grass-sprig", 562, FLOOR_Y, 134),
    ("grass-middling", 630, FLOOR_Y, 176),
    ("grass-short", 766, FLOOR_Y, 126),
    ("grass-tall", 896, FLOOR_Y, 156),
)
"""The kind of each, the x and y of its root, and the ticks that it takes to sway in a calm."""

JELLYFISH = (
    ("jellyfish", 128, 226, 130),
    ("jellyfish-small", 84, 262, 96),
    ("jellyfish-small", 352, 330, 104),
    ("jellyfish", 850, 292, 142),
    ("jellyfish-small", 878, 214, 90),
    ("jellyfish-small", 592, 282, 112),
)
"""The kind of each, its x and y, clear of where swimmers go, and the ticks of its pulse."""

CURRENTS = ((100, 204), (620, 228), (880, 286), (330, 300), (40, 366), (560, 398))
"""The starting x and the y of each."""

STORM_HASTE = 3


class Whale(NamedTuple):
    """Asleep, it drifts to and fro in the open water between the swimmer and the reef."""

    body: str
    fluke: str
    x: int
    y: int
    drift: int
    drift_ticks: int
    beat_ticks: int

    def sprite_names(self) -> tuple[str, ...]:
        return self.body, self.fluke

    def draw(self, canvas: pygame.Surface, pictures: Pictures, tick: int) -> None:
        body, flukes = pictures.frames(self.body), pictures.frames(self.fluke)
        step_count = len(body)
        first = step_count * pose_at(swing(tick, self.beat_ticks), len(flukes) // step_count)
        x = self.x + self.drift * swing(tick, self.drift_ticks)
        draw_gliding(canvas, flukes[first : first + step_count], x, self.y)
        draw_gliding(canvas, body, x, self.y)


class Jellyfish(NamedTuple):
    """It rises with each squeeze of its bell, and sinks back."""

    bell: Swinger

    def sprite_names(self) -> tuple[str, ...]:
        return self.bell.sprite_names()

    def draw(self, canvas: pygame.Surface, pictures: Pictures, tick: int) -> None:
        rise = 7 * swing(tick, self.bell.period_ticks, phase=-0.2)
        self.bell.draw(canvas, pictures, tick, y=-rise)


def _whale(stage: Stage) -> Whale:
    body, fluke = map(namer(stage), ("whale", "whale-fluke"))
    return Whale(body, fluke, x=722, y=246, drift=20, drift_ticks=1100, beat_ticks=190)


def _shoal(stage: Stage, size: int = 13) -> Travellers:
    def fry(index: int) -> Swinger:
        """Placed like a sunflower's seeds, which are evenly spaced but never in rows."""
        angle, distance = index * GOLDEN_ANGLE, math.sqrt(index + 0.5)
        x, y = round(math.cos(angle) * distance * 19), math.sin(angle) * distance * 7
        name = namer(stage)("fry" if index % 2 else "fry-small")
        return Swinger(name, 22, x, y, phase=index * 0.37)

    return Travellers(
        tuple(map(fry, range(size))),
        start_x=190,
        y=232,
        ticks_per_pixel=2,
        lap_length=1250,
        meander=8,
        meander_ticks=620,
    )


def _family(parent: str) -> Travellers:
    members = (
        Swinger(parent, 34, x=30),
        Swinger(f"{parent}-young", 22, x=-28, y=-14),
        Swinger(f"{parent}-young", 24, x=-18, y=20, phase=0.4),
    )
    return Travellers(members, start_x=660, y=338, ticks_per_pixel=1, lap_length=1700, meander=7)


def _day_fish(stage: Stage) -> tuple[Travellers, ...]:
    name = namer(stage)
    angelfish, puffer = (Swinger(name("angelfish"), 42),), (Swinger(name("puffer"), 20),)
    return (
        Travellers(angelfish, start_x=226, y=318, ticks_per_pixel=2, lap_length=1330, meander=9),
        Travellers(puffer, start_x=770, y=376, ticks_per_pixel=2, lap_length=1480, meander=5),
        _family(name("perch")),
    )


def _hurrying(fish: Travellers) -> Travellers:
    return fish._replace(
        members=tuple(one._replace(period_ticks=one.period_ticks // 2) for one in fish.members),
        ticks_per_pixel=fish.ticks_per_pixel / 4,
        meander_ticks=fish.meander_ticks // STORM_HASTE,
    )


def _plants(stage: Stage, haste: int = 1) -> tuple[Layer, ...]:
    swaying = (
        Swinger(namer(stage)(kind), period_ticks // haste, x, y, phase=-x / CURRENT_WAVELENGTH)
        for kind, x, y, period_ticks in PLANTS
    )
    return *swaying, Fixture("sea-blades-left"), Fixture("sea-blades-right")


def _dusk() -> tuple[Layer, ...]:
    return _whale(Stage.DUSK), _shoal(Stage.DUSK), *_day_fish(Stage.DUSK), *_plants(Stage.DUSK)


def _night() -> tuple[Layer, ...]:
    name = namer(Stage.NIGHT)
    return (
        _whale(Stage.NIGHT),
        *(Jellyfish(Swinger(name(kind), ticks, x, y)) for kind, x, y, ticks in JELLYFISH),
        _shoal(Stage.NIGHT),
        _family(name("lantern-fish")),
        *_plants(Stage.NIGHT),
    )


def _storm() -> tuple[Layer, ...]:
    streaks = (Swinger(namer(Stage.STORM)("current"), period_ticks=1),)
    return (
        _whale(Stage.STORM),
        *(
            Travellers(streaks, x, y, 1 / 4, lap_length=1200 + y, meander=9, meander_ticks=y // 3)
            for x, y in CURRENTS
        ),
        *map(_hurrying, (_shoal(Stage.STORM, size=6), *_day_fish(Stage.STORM))),
        *_plants(Stage.STORM, STORM_HASTE),
    )


DEPTHS = {Stage.DUSK: _dusk(), Stage.NIGHT: _night(), Stage.STORM: _storm()}
"""Each stage's layers, from back to front."""
