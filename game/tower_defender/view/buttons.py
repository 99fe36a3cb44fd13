"""The keys of the title, the results and the ending."""

from collections.abc import Mapping

import pygame

from game.engine.geometry import CENTRE_X
from game.kit.choice import Choice, ChoiceStyle
from game.kit.menu import Action, Look
from game.kit.sprites import Sprite
from game.tower_defender.content import palette
from game.tower_defender.view.hud.controls import INK_ON
from game.tower_defender.view.props import Props

GAP = 10


def button(
    props: Props,
    label: str,
    centre: tuple[int, int],
    size: tuple[int, int],
    act: Action,
    paint: str = "slate",
) -> Choice:
    corner = (-size[0] // 2, -size[1] // 2)
    paints = (paint, "brass", "brass")
    frames = tuple(
        Sprite.joined([(props.panel(f"key-{paints[look]}", size, look), *corner)]) for look in Look
    )
    colours = (INK_ON.get(paint, palette.WHITE), palette.INK, palette.INK)
    style = ChoiceStyle(size, frames, props.medium, colours, (5, 5, 7), props.on_choose)
    return Choice(style, label, centre, act)


def row_of_buttons(
    props: Props, actions: Mapping[str, Action], y: int, pitch: int, size: tuple[int, int]
) -> list[Choice]:
    first_x = CENTRE_X - pitch * (len(actions) - 1) // 2
    return [
        button(props, label, (first_x + place * pitch, y), size, act)
        for place, (label, act) in enumerate(actions.items())
    ]


def buttons_across(props: Props, actions: Mapping[str, Action], area: pygame.Rect) -> list[Choice]:
    """They fill it, each with the same room around its words."""
    widths = {label: props.medium.width_of(label) for label in actions}
    padding = (area.width + GAP - sum(widths.values())) // len(actions) - GAP
    buttons, left = [], area.x
    for label, act in actions.items():
        width = widths[label] + padding
        centre = (left + width // 2, area.centery)
        buttons.append(button(props, label, centre, (width, area.height), act))
        left += width + GAP
    return buttons
