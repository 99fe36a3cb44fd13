"""A trial's steps, ticked off as they are done."""

import pygame

from game.engine.devices.bindings import Family
from game.engine.geometry import PICTURE_WIDTH
from game.kit.text import Align
from game.small_wiener.content.palette import FLAME, HAZE, MOON, PATINA
from game.small_wiener.content.trials import TRIALS, Trial
from game.small_wiener.view.captions import Captions
from game.small_wiener.view.plates import draw_plate
from game.small_wiener.view.props import Props

CORNER = (PICTURE_WIDTH - 12, 88)
TOUCH_CORNER = (PICTURE_WIDTH - 132, 132)
"""Clear of the on-screen shoulder buttons, and of the advice."""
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
    size = (widest + 2 * PADDING, HEADING_HEIGHT + len(trial.steps) * STEP_PITCH + 8)
    corner = TOUCH_CORNER if props.prompts.family is Family.TOUCH else CORNER
    area = pygame.Rect((0, 0), size).move_to(topright=corner)
    draw_plate(canvas, area)
    left = area.left + PADDING
    heading.draw(canvas, left, area.top + 28)
    for index, step in enumerate(trial.steps):
        y = area.top + HEADING_HEIGHT + index * STEP_PITCH + STEP_PITCH // 2
        colour = PATINA if index < steps_done else MOON if index == steps_done else HAZE
        props.pictures.frames("tick")[index < steps_done].draw(canvas, left + 10, y)
        captions.draw(canvas, step.words, (left + TICK_WIDTH, y), colour)
