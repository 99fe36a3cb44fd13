"""The keys of the title, the results and the ending."""

from collections.abc import Mapping

from game.engine.geometry import CENTRE_X
from game.kit.choice import Choice, ChoiceStyle
from game.kit.menu import Action, Look
from game.kit.sprites import Sprite
from game.tower_defender.content import palette
from game.tower_defender.view.hud.controls import INK_ON
from game.tower_defender.view.props import Props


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
