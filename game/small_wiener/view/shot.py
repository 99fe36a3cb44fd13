"""A shot's picture."""

import math

import pygame

from game.kit.sprites import Pictures, looped
from game.small_wiener.rules.enemy import Shot
from game.small_wiener.rules.state import State
from game.small_wiener.view.camera import Camera

LOOP_TICKS = 14
WARNING_BELOW = 34
AIMS = 16


def draw_shot(
    canvas: pygame.Surface, pictures: Pictures, state: State, shot: Shot, camera: Camera
) -> None:
    lag = camera.lag * (state.has_moved and not shot.hangs_ticks)
    x, y = shot.x - lag * shot.vx - camera.left, shot.y - lag * shot.vy - camera.top
    returned, cycles = "-returned" * shot.is_returned, state.tick / LOOP_TICKS
    if shot.vy and not shot.kind.is_heavy:
        turns = math.atan2(shot.vy, shot.vx) / math.tau + 1 + 0.5 / AIMS
        sprite = looped(pictures.frames(f"shot-dart-aimed{returned}"), turns)
    elif shot.gravity or abs(shot.vy) > abs(shot.vx) / 2:
        sprite = looped(pictures.frames(f"shot-ball-bare{returned}"), cycles)
    else:
        sprite = looped(pictures.frames(f"shot-{shot.kind.name}{returned}"), cycles).facing(shot.vx)
    sprite.draw(canvas, x, y)
    if shot.hangs_ticks:
        looped(pictures.frames("warning"), cycles).draw(canvas, x, y + WARNING_BELOW)
