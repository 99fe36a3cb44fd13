"""A trial's steps, ticked off as they are done."""

import pygame

from game.engine.geometry import PICTURE_WIDTH
from game.kit.text import Align
from game.small_wiener.content.palette import FLAME, HAZE, MOON, PATINA
from game.small_wiener.content.trials import TRIALS, Trial
from game.small_wiener.view.captions import Captions
from game.small_wiener.view.plates import draw_plate
from game.small_wiener.view.props import Props

CORNER = (PICTURE_WIDTH - 12, 88)
TOUCH_CORNER = (136, 132)
"""Behind Art, and clear of the on-screen pad and of the advice."""
TOUCH_ROWS = 3
"""More would reach the fighters' heads, so a longer trial scrolls."""
HEADING_HEIGHT, STEP_PITCH, PADDING, TICK_WIDTH = 40, 34, 14, 30


def trial_heading(trial: Trial) -> str:
    return f"{list(TRIALS).index(trial.name) + 1}. {trial.label}"


def draw_trial_card(
    canvas: pygame.Surface, props: Props, captions: Captions, trial: Trial, steps_done: int
) -> None:
    heading = props.medium.sprite(trial_heading(trial), FLAME, Align.LEFT)
    widest = max(
        heading.width, *(TICK_WIDTH + captions.width_of(step.words) for step in trial.steps)
    )
    by_touch = props.is_by_touch
    rows = list(enumerate(trial.steps))
    if by_touch:
        rows = rows[: max(TOUCH_ROWS, steps_done + TOUCH_ROWS - 1)][-TOUCH_ROWS:]
    area = pygame.Rect(0, 0, widest + 2 * PADDING, HEADING_HEIGHT + len(rows) * STEP_PITCH + 8)
    area = area.move_to(topleft=TOUCH_CORNER) if by_touch else area.move_to(topright=CORNER)
    draw_plate(canvas, area)
    left = area.left + PADDING
    heading.draw(canvas, left, area.top + 28)
    for row, (index, step) in enumerate(rows):
        y = area.top + HEADING_HEIGHT + row * STEP_PITCH + STEP_PITCH // 2
        colour = PATINA if index < steps_done else MOON if index == steps_done else HAZE
        props.pictures.frames("tick")[index < steps_done].draw(canvas, left + 10, y)
        captions.draw(canvas, step.words, (left + TICK_WIDTH, y), colour)
