"""The whole castle in one picture, each room drawn by the game's own view."""

import pygame
from PIL import Image

from game.engine.geometry import PICTURE_HEIGHT, PICTURE_SIZE, PICTURE_WIDTH
from game.engine.strain import Detail
from game.kit.pack import Pack
from game.kit.text import Align
from game.small_wiener.content.castle import BY_SCREEN, CASTLE
from game.small_wiener.content.palette import INK, MOON
from game.small_wiener.content.room import SCREEN_ROWS, TILE
from game.small_wiener.view.camera import Camera
from game.small_wiener.view.captions import Captions
from game.small_wiener.view.props import Props
from game.small_wiener.view.world import WorldView
from tests.bots.goals import placed
from tests.headless import Ears

SCALE = 0.25
SCREEN_HEIGHT = SCREEN_ROWS * TILE


class Tripod(Camera):
    left = top = 0

    def sees(self, _place):
        return True


class NoPrompts:
    family = None
    is_by_touch = False

    def legend(self, _wanted):
        return None

    def width_of(self, _legend):
        return 0


class FullDetail:
    detail = Detail.FULL
    may_shake = False


def room_picture(props, room):
    """A screen at a time, so the distance repeats where in play it would slide."""
    canvas, whole = pygame.display.get_surface(), pygame.Surface((room.width, room.height))
    state = placed(room, (-10, 0))
    camera = Tripod(state)
    world = WorldView(props, Captions(props), state, camera)
    for camera.top in (*range(0, room.height, SCREEN_HEIGHT), room.height - PICTURE_HEIGHT):
        for camera.left in range(0, room.width, PICTURE_WIDTH):
            world.draw(canvas)
            whole.blit(canvas, (camera.left, camera.top))
    return whole


def castle_picture():
    pygame.display.init()
    pygame.font.init()
    pygame.display.set_mode(PICTURE_SIZE, pygame.HIDDEN)
    props = Props(Pack("small_wiener", Ears()), NoPrompts(), FullDetail())
    columns, rows = zip(*BY_SCREEN, strict=True)
    size = (max(columns) + 1) * PICTURE_WIDTH, (max(rows) - min(rows) + 1) * SCREEN_HEIGHT
    sheet = pygame.Surface([side * SCALE for side in size])
    sheet.fill(INK)
    for room in CASTLE.values():
        at = (room.origin[0] * SCALE, (room.origin[1] - min(rows) * SCREEN_HEIGHT) * SCALE)
        area = sheet.blit(pygame.transform.smoothscale_by(room_picture(props, room), SCALE), at)
        pygame.draw.rect(sheet, INK, area, 1)
        props.outlined(props.small, room.label, MOON, Align.LEFT).draw(
            sheet, *area.move(6, 18).topleft
        )
    return Image.frombytes("RGB", sheet.size, pygame.image.tobytes(sheet, "RGB"))
