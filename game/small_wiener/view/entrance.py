"""A boss's name and boast, which sweep across the picture while it makes its entrance."""

import pygame

from game.engine.geometry import CENTRE_X, PICTURE_WIDTH
from game.kit.easing import ease_out
from game.small_wiener.content.combat import RAGE_TICKS
from game.small_wiener.content.enemies import EnemyKind
from game.small_wiener.content.palette import FLAME, MOON
from game.small_wiener.view.plates import draw_plate
from game.small_wiener.view.props import Props

PLATE = pygame.Rect(0, 142, 560, 100).move_to(centerx=CENTRE_X)
NAME_BELOW, BOAST_BELOW = 56, 84
RIBBONS_OUT = 84
SWEEP_TICKS = 12


def draw_entrance(canvas: pygame.Surface, props: Props, boss: EnemyKind, age_ticks: int) -> None:
    """It has gone before the boss can strike."""
    if age_ticks >= RAGE_TICKS:
        return
    to_come = 1 - ease_out(age_ticks / SWEEP_TICKS)
    gone = 1 - ease_out((RAGE_TICKS - age_ticks) / SWEEP_TICKS)
    plate = PLATE.move(PICTURE_WIDTH * (to_come - gone), 0)
    for out in (-RIBBONS_OUT, RIBBONS_OUT):
        props.pictures.sprite("banner").draw(canvas, plate.centerx + out, plate.centery)
    draw_plate(canvas, plate)
    props.huge.sprite(boss.label.upper(), MOON).draw(canvas, plate.centerx, plate.top + NAME_BELOW)
    props.medium.sprite(boss.habit, FLAME).draw(canvas, plate.centerx, plate.top + BOAST_BELOW)
