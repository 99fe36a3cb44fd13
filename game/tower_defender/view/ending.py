"""The last level's table once it is won, with the whole parade asleep along the road."""

from functools import cached_property

import pygame

from game.engine.dice import Dice
from game.engine.geometry import CENTRE_X, PICTURE_HEIGHT, PICTURE_WIDTH, Point
from game.kit.particles import Particle, Particles
from game.kit.sprites import looped
from game.kit.text import Align
from game.tower_defender.content import palette
from game.tower_defender.content.layout import BOARD_TOP, on_picture, slug
from game.tower_defender.content.levels.parts import Level
from game.tower_defender.content.peeps import PEEPS, QUEEN
from game.tower_defender.rules.board import board_of
from game.tower_defender.view.desk.lettering import Lettering
from game.tower_defender.view.desk.showcase import draw_on_stand
from game.tower_defender.view.ground import preview_of
from game.tower_defender.view.props import Props

HEADING = "Every spring has run down"
TABLE_TOP, HEADING_BASELINE, CAPTION_BASELINE = 58, 41, 483
CAPTION = pygame.Rect(0, 458, PICTURE_WIDTH, 38)
CARD = pygame.Rect(736, 68, 214, 246)
STAND_AT, WORDS_Y = (CARD.centerx, CARD.y + 134), 180
WINDING_DOWN_TICKS = 150
SLEEPER_GAP_TILES, FIRST_SLEEPER_TILES, BREATH_TICKS = 1.3, 1.6, 90
ELBOW_TILES, FEET_DROP = 1.2, 6
CONFETTI_COLOURS, CONFETTI_GAP_TICKS, FALL_TICKS, TUMBLES = 5, 3, 240, 7


class Ending:
    """The Queen winds down on her stand, and confetti falls for as long as it is watched."""

    def __init__(self, props: Props, level: Level, words: str, tally: str) -> None:
        self._props = props
        self._level = level
        self._words = words
        self._tally = tally
        self._sleepers = _sleepers(level)
        self._confetti = Particles(FALL_TICKS // CONFETTI_GAP_TICKS)
        self._dice = Dice(0)
        self._ticks = 0

    def update(self) -> None:
        self._ticks += 1
        self._confetti.update()
        if self._ticks % CONFETTI_GAP_TICKS == 0:
            dice = self._dice
            frames = self._props.pictures.frames(f"confetti-{dice.below(CONFETTI_COLOURS)}")
            start, fall = (dice.below(PICTURE_WIDTH), -10), (dice.between(-60, 60), PICTURE_HEIGHT)
            self._confetti.add(Particle(frames * TUMBLES, start, FALL_TICKS, fall, sway_pixels=5))

    def draw(self, canvas: pygame.Surface) -> None:
        props, write = self._props, Lettering(self._props, canvas)
        props.pictures.sprite("desk").draw(canvas)
        canvas.blit(self._table, (0, TABLE_TOP))
        for place, ((x, y), name) in enumerate(self._sleepers):
            frames = props.pictures.frames(f"peep-{slug(name)}-asleep-right")
            looped(frames, self._ticks / BREATH_TICKS + place / 3).draw(canvas, x, y)
        self._confetti.draw(canvas)
        canvas.fill(palette.NIGHT, CAPTION)
        props.large.sprite(HEADING, palette.WHITE).draw(canvas, CENTRE_X, HEADING_BASELINE)
        write.heading(self._tally, CENTRE_X, CAPTION_BASELINE, palette.LEMON, Align.CENTRE)
        props.draw_panel(canvas, "sheet", CARD)
        # Each tick moves her less than the last.
        wound_ticks = 3 * WINDING_DOWN_TICKS * self._ticks // (self._ticks + WINDING_DOWN_TICKS)
        draw_on_stand(props, canvas, QUEEN, STAND_AT, wound_ticks)
        words = CARD.inflate(-24, 0).move(0, WORDS_Y)
        write.paragraph(self._words, words, palette.INK, Align.CENTRE)

    @cached_property
    def _table(self) -> pygame.Surface:
        return preview_of(self._props.pictures, self._level)


def _sleepers(level: Level) -> list[tuple[Point, str]]:
    """From the back to the front, with none on top of another where the roads share a stretch."""
    names, spots = [name for name, kind in PEEPS.items() if not kind.is_boss], list[Point]()
    for route in board_of(level.map).routes:
        for place in range(int((route.length - 2 * FIRST_SLEEPER_TILES) / SLEEPER_GAP_TILES)):
            x, y = route.at(FIRST_SLEEPER_TILES + place * SLEEPER_GAP_TILES)
            if all(abs(x - other_x) + abs(y - other_y) > ELBOW_TILES for other_x, other_y in spots):
                spots.append((x, y))
    on_table = [
        (x, y + TABLE_TOP - BOARD_TOP + FEET_DROP) for x, y in (on_picture(*at) for at in spots)
    ]
    sleepers = [(at, names[place % len(names)]) for place, at in enumerate(on_table)]
    return sorted(sleepers, key=lambda sleeper: sleeper[0][1])
