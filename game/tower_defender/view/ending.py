"""The last level's table once it is won: the player's towers, and the whole parade asleep."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from operator import itemgetter
from typing import NamedTuple

import pygame

from game.engine.dice import Dice
from game.engine.geometry import CENTRE_X, PICTURE_HEIGHT, PICTURE_WIDTH, Point
from game.kit.easing import ease_out
from game.kit.particles import Particle, Particles
from game.kit.sprites import looped
from game.kit.text import Align
from game.tower_defender.content import palette
from game.tower_defender.content.layout import BOARD_TOP, CARD_LEFT, CARD_WIDTH, on_picture, slug
from game.tower_defender.content.levels.parts import Level
from game.tower_defender.content.peeps import PEEPS
from game.tower_defender.rules.board import board_of
from game.tower_defender.rules.state import NEVER, Tower
from game.tower_defender.view.desk.lettering import Lettering
from game.tower_defender.view.field.buildings import HOP_TICKS, hop
from game.tower_defender.view.field.crowd import Standing, placed
from game.tower_defender.view.field.fireworks import Fireworks
from game.tower_defender.view.field.turrets import Turret
from game.tower_defender.view.ground import preview_of
from game.tower_defender.view.ground.landmarks import keep_of
from game.tower_defender.view.props import Props

HEADING, THANKS = "Every spring has run down", "Thank you for playing!"
TABLE_TOP, HEADING_BASELINE, TOTALS_BASELINE = 58, 41, 484
CAPTION = pygame.Rect(0, 458, PICTURE_WIDTH, 38)
CARD = pygame.Rect(CARD_LEFT, 66, CARD_WIDTH, 242)
STAND_AT, WORDS_Y, THANKS_Y = (CARD.centerx, CARD.y + 118), 162, 226
SNORE_FROM, SNORE_TRAVEL, SNORES = (CARD.centerx + 44, CARD.y + 50), (34, -30), 3
SLEEPER_GAP_TILES, FIRST_SLEEPER_TILES, BREATH_TICKS = 1.3, 1.6, 150
ELBOW_TILES, FEET_DROP = 1.2, 6
CONFETTI_COLOURS, CONFETTI_GAP_TICKS, FALL_TICKS, TUMBLES = 5, 3, 240, 7
FIREWORK_GAP_TICKS, FIREWORKS_LEFT = 22, 400
CHEER_TICKS, CHEER_TICKS_PER_TILE = 150, 4
COUNTING_TICKS, ICON_ROOM = 40, 30


class Total(NamedTuple):
    """One of the campaign's."""

    icon: str
    amount: int
    of_what: str


class Ending:
    """A cheer runs through the towers, and confetti falls for as long as it is watched."""

    def __init__(
        self, props: Props, level: Level, towers: Sequence[Tower], words: str, totals: list[Total]
    ) -> None:
        self._props = props
        self._level = level
        self._words = words
        self._totals = totals
        self._turrets = [Turret(props, tower, -NEVER) for tower in towers]
        self._sleepers = _sleepers(level)
        self._confetti = Particles(FALL_TICKS // CONFETTI_GAP_TICKS)
        keep = keep_of(board_of(level.map))
        clear_of_the_card = keep.x - FIREWORKS_LEFT, keep.y
        self._fireworks = Fireworks(props.pictures, clear_of_the_card, FIREWORK_GAP_TICKS)
        self._dice = Dice(0)
        self._ticks = 0

    def update(self) -> None:
        self._ticks += 1
        self._confetti.update()
        self._fireworks.update()
        counted, since = divmod(self._ticks, COUNTING_TICKS)
        if not since and counted <= len(self._totals):
            self._props.play("marble")
        if self._ticks % CONFETTI_GAP_TICKS == 0:
            dice = self._dice
            frames = self._props.pictures.frames(f"confetti-{dice.below(CONFETTI_COLOURS)}")
            start, fall = (dice.below(PICTURE_WIDTH), -10), (dice.between(-60, 60), PICTURE_HEIGHT)
            self._confetti.add(Particle(frames * TUMBLES, start, FALL_TICKS, fall, sway_pixels=5))

    def draw(self, canvas: pygame.Surface) -> None:
        props = self._props
        props.pictures.sprite("desk").draw(canvas)
        canvas.blit(self._table, (0, TABLE_TOP))
        toys = sorted(self._toys(), key=itemgetter(0))
        canvas.fblits([(toy, (x, y + TABLE_TOP - BOARD_TOP)) for _, (toy, (x, y)) in toys])
        self._fireworks.draw(canvas)
        self._confetti.draw(canvas)
        props.large.sprite(HEADING, palette.WHITE).draw(canvas, CENTRE_X, HEADING_BASELINE)
        self._draw_totals(canvas)
        self._draw_queen(canvas)

    @cached_property
    def _table(self) -> pygame.Surface:
        return preview_of(self._props.pictures, self._level)

    def _toys(self) -> Iterator[Standing]:
        """Where they would be in a battle."""
        for place, ((x, y), name) in enumerate(self._sleepers):
            frames = self._props.pictures.frames(f"peep-{slug(name)}-asleep-right")
            yield (
                round(y),
                placed(looped(frames, self._ticks / BREATH_TICKS + place / 3).stamp, x, y),
            )
        for turret in self._turrets:
            parts: list[Standing] = []
            turret.stand(parts, 0, self._ticks)
            cheering = (self._ticks - CHEER_TICKS_PER_TILE * turret.tower.tile[0]) % CHEER_TICKS
            lift = hop(min(cheering, HOP_TICKS))
            yield from ((depth, (part, (x, y - lift))) for depth, (part, (x, y)) in parts)

    def _draw_totals(self, canvas: pygame.Surface) -> None:
        """Each counts up in its turn."""
        props, write = self._props, Lettering(self._props, canvas)
        canvas.fill(palette.NIGHT, CAPTION)
        for place, (icon, amount, of_what) in enumerate(self._totals):
            width = ICON_ROOM + props.medium.sprite(f"{amount} {of_what}", palette.LEMON).width
            left = round(CAPTION.width * (place + 0.5) / len(self._totals) - width / 2)
            so_far = round(amount * ease_out(self._ticks / COUNTING_TICKS - place))
            write.icon(icon, left + ICON_ROOM // 3, CAPTION.centery, frame=-1)
            write.heading(f"{so_far} {of_what}", left + ICON_ROOM, TOTALS_BASELINE, palette.LEMON)

    def _draw_queen(self, canvas: pygame.Surface) -> None:
        props, write, breaths = (
            self._props,
            Lettering(self._props, canvas),
            self._ticks / BREATH_TICKS,
        )
        props.draw_panel(canvas, "sheet", CARD)
        props.pictures.sprite("plinth").draw(canvas, *STAND_AT)
        looped(props.pictures.frames("showcase-queen-asleep"), breaths).draw(canvas, *STAND_AT)
        for snore in range(SNORES):
            risen = (breaths + snore / SNORES) % 1
            x, y = (
                start + risen * way for start, way in zip(SNORE_FROM, SNORE_TRAVEL, strict=True)
            )
            looped(props.pictures.frames("snore"), risen).draw(canvas, x, y)
        write.paragraph(
            self._words, CARD.inflate(-20, 0).move(0, WORDS_Y), palette.INK, Align.CENTRE
        )
        write.label(THANKS, CARD.centerx, CARD.y + THANKS_Y, palette.WINE, Align.CENTRE)


def _sleepers(level: Level) -> list[tuple[Point, str]]:
    """None is on top of another where the roads share a stretch."""
    names, spots = [name for name, kind in PEEPS.items() if not kind.is_boss], list[Point]()
    for route in board_of(level.map).routes:
        for place in range(int((route.length - 2 * FIRST_SLEEPER_TILES) / SLEEPER_GAP_TILES)):
            x, y = route.at(FIRST_SLEEPER_TILES + place * SLEEPER_GAP_TILES)
            if all(abs(x - other_x) + abs(y - other_y) > ELBOW_TILES for other_x, other_y in spots):
                spots.append((x, y))
    feet = [(x, y + FEET_DROP) for x, y in (on_picture(*at) for at in spots)]
    return [(at, names[place % len(names)]) for place, at in enumerate(feet)]
