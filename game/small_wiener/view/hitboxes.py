"""The boxes that the rules go by. They differ by marks as well as by colour."""

import pygame

from game.small_wiener.content.actions import Action
from game.small_wiener.content.palette import AMBER, DANGER, MOON, PATINA, SLATE
from game.small_wiener.rules import wounds
from game.small_wiener.rules.body import Box
from game.small_wiener.rules.state import State
from game.small_wiener.view.camera import Camera


def draw_hitboxes(canvas: pygame.Surface, state: State, camera: Camera) -> None:
    """What hurts is crossed out; what can be hurt is outlined, thinly while it cannot."""

    def outline(box: Box, colour: str, width: int = 2) -> pygame.Rect:
        size = (box.right - box.left, box.bottom - box.top)
        area = pygame.Rect((box.left - camera.left, box.top - camera.top), size)
        pygame.draw.rect(canvas, colour, area, width)
        return area

    def cross(box: Box | None, colour: str) -> None:
        if box:
            area = outline(box, colour)
            pygame.draw.line(canvas, colour, area.topleft, area.bottomright)
            pygame.draw.line(canvas, colour, area.bottomleft, area.topright)

    art = state.art
    if art.action is Action.PARRY:
        outline(art.body.box, MOON, width=5)
    elif wounds.can_be_hurt(art) and not wounds.is_dodging(art):
        outline(art.body.box, PATINA)
    else:
        outline(art.body.box, SLATE, width=1)
    cross(art.hitbox, AMBER)
    for enemy in state.enemies:
        outline(enemy.body.box, *((PATINA, 2) if enemy.can_be_hit else (SLATE, 1)))
        cross(enemy.hitbox, DANGER)
    for shot in state.shots:
        cross(shot.box, AMBER if shot.is_returned else DANGER)
