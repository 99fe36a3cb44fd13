"""Warnings along the top of the words, since a typist's eyes are there and not on the swimmer."""

import pygame

from game.kit.sprites import once
from game.man_over_board.content import palette
from game.man_over_board.rules.state import Swimmer
from game.man_over_board.view.props import Props

LOW_AIR_SHARE = 0.5
LOW_WATER_SHARE = 0.4
AIR_LINE_HEIGHT = 4


def danger_of(swimmer: Swimmer, *, has_air: bool) -> float:
    """From 0, safe, to 1 as the air or the water beneath him runs out."""
    if has_air:
        return max(0, 1 - swimmer.air_share / LOW_AIR_SHARE)
    return max(0, 1 - (1 - swimmer.depth_share) / LOW_WATER_SHARE)


def draw_danger(
    canvas: pygame.Surface, props: Props, strip: pygame.Rect, danger: float, air: float, tick: int
) -> None:
    """Teeth grow with the danger, and a line shrinks with the air. `strip` gives the top edge."""
    if danger:
        teeth = once(props.pictures.frames("danger"), danger)
        canvas.set_clip((strip.left, 0, strip.width, canvas.height))
        for x in range(strip.left - tick // 2 % teeth.width, strip.right, teeth.width):
            teeth.draw(canvas, x, strip.top)
        canvas.set_clip(None)
    if air < 1:
        line = pygame.Rect(0, strip.top + 1, strip.width * air, AIR_LINE_HEIGHT)
        canvas.fill(palette.GOLD if danger else palette.MINT, line.move_to(centerx=strip.centerx))
