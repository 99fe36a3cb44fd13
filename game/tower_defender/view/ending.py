"""The toys at rest, once the last level is won."""

import pygame

from game.engine.dice import Dice
from game.engine.geometry import CENTRE_X, PICTURE_HEIGHT, PICTURE_WIDTH
from game.kit.particles import Particle, Particles
from game.kit.sprites import looped
from game.kit.text import Align
from game.tower_defender.content import palette
from game.tower_defender.content.layout import slug
from game.tower_defender.content.peeps import PEEPS
from game.tower_defender.view.desk.lettering import Lettering
from game.tower_defender.view.props import Props
from game.tower_defender.view.title_table import draw_defences

HEADING = "Every spring has run down"
SHEET, BANNER = pygame.Rect(250, 74, 460, 246), pygame.Rect(220, 40, 520, 62)
TALLY_Y, WORDS_Y = 140, 180
SLEEPERS_Y, SLEEPER_PITCH, BREATH_TICKS = 492, 60, 90
CONFETTI_COLOURS, CONFETTI_GAP_TICKS, FALL_TICKS, TUMBLES = 5, 4, 300, 8


class Ending:
    """Confetti falls for as long as it is watched."""

    def __init__(self, props: Props, tally: str, words: str) -> None:
        self._props = props
        self._tally = tally
        self._words = words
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
        draw_defences(canvas, props.pictures, self._ticks)
        for place, name in enumerate(PEEPS):
            x = CENTRE_X + (place - len(PEEPS) // 2) * SLEEPER_PITCH
            frames = props.pictures.frames(f"peep-{slug(name)}-asleep-right")
            sleeper = looped(frames, self._ticks / BREATH_TICKS + place / 3)
            sleeper.draw(canvas, x, SLEEPERS_Y + 10 * (place % 2))
        self._confetti.draw(canvas)
        props.draw_panel(canvas, "sheet", SHEET)
        props.draw_panel(canvas, "pill", BANNER)
        props.large.sprite(HEADING, palette.WHITE).draw(canvas, CENTRE_X, BANNER.centery + 12)
        write.heading(self._tally, CENTRE_X, TALLY_Y, palette.WOOD, Align.CENTRE)
        words = SHEET.inflate(-64, 0).move_to(y=WORDS_Y)
        write.paragraph(self._words, words, palette.INK, Align.CENTRE)
