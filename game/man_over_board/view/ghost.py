"""A recorded swimmer, beside the live one."""

import pygame

from game.kit.easing import clamped, mix
from game.kit.sprites import looped
from game.kit.text import Align
from game.man_over_board.coach.ghost import Ghost
from game.man_over_board.content import palette, tuning
from game.man_over_board.content.layout import SWIMMER_X
from game.man_over_board.rules.state import Round
from game.man_over_board.view import swimmer as poses
from game.man_over_board.view.furniture import draw_chip
from game.man_over_board.view.props import Props

GHOST_X = SWIMMER_X - 150
TAG_X, TAG_Y = 34, 96
SINKS_AWAY_TICKS, DRIFT_PIXELS_PER_TICK = 150, 2
STROKE_LASTS_TICKS = 24


class GhostView:
    """It stops when the player does. If its own run ends first, it sinks and drifts away."""

    def __init__(self, props: Props, ghost: Ghost, current: Round) -> None:
        self._props = props
        self._ghost = ghost
        self._round = current

    @property
    def position(self) -> int | None:
        """Along the line of words, for as long as it is typing."""
        tick = self._round.ticks
        return self._ghost.at(tick).position if tick < self._ghost.ticks else None

    def draw(self, canvas: pygame.Surface) -> None:
        ghost, tick = self._ghost, self._round.ticks
        now = ghost.at(tick)
        depth = mix(now.depth_share, 1, clamped((tick - ghost.ticks) / SINKS_AWAY_TICKS))
        if tick >= ghost.ticks:
            cycle = poses.LIMP
        elif depth * tuning.FLOOR_DEPTH < tuning.HEAD_UNDER_DEPTH:
            cycle = poses.GASP
        elif now.position > ghost.at(max(0, tick - STROKE_LASTS_TICKS)).position:
            cycle = poses.STROKE
        else:
            cycle = poses.SINK
        frames = self._props.pictures.frames(f"ghost-{cycle.name}")
        x = GHOST_X - DRIFT_PIXELS_PER_TICK * max(0, tick - ghost.ticks - SINKS_AWAY_TICKS)
        looped(frames, tick / cycle.ticks).draw(canvas, x, poses.y_at(depth))

    def draw_lead(self, canvas: pygame.Surface) -> None:
        score = self._round.swimmers[0].score
        lead = score - self._ghost.at(self._round.ticks).score
        lead -= lead % tuning.POINTS_PER_HIT
        words = f"You {lead:+,}" if lead else "Tied"
        words += "  ·  beaten!" if score > self._ghost.score else f"  ·  beat {self._ghost.score:,}"
        colour = palette.WINE if lead < 0 else palette.ABYSS
        draw_chip(canvas, self._props, words, TAG_X + 14, TAG_Y, Align.LEFT, colour)
        self._props.pictures.sprite("ghost-icon").draw(canvas, TAG_X, TAG_Y)
