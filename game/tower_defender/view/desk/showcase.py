"""One toy, large, on its stand."""

import pygame

from game.kit.sprites import looped
from game.tower_defender.content import palette
from game.tower_defender.content.layout import slug
from game.tower_defender.content.peeps import PeepKind
from game.tower_defender.content.weapons import TowerKind
from game.tower_defender.view.desk.backdrop import LEFT, RIGHT
from game.tower_defender.view.desk.lettering import Lettering
from game.tower_defender.view.desk.slots import slot_area
from game.tower_defender.view.hud.tower_cards import sort_of
from game.tower_defender.view.props import Props

Toy = TowerKind | PeepKind

STRIDE_TICKS, RAY_TICKS, RAYS_ABOVE = 40, 48, 40

CASE_TOP, CASE_COLUMNS, CASE_PITCH = 72, 5, (84, 83)
PAGE = pygame.Rect(450, 66, RIGHT - 450, 422)
STAND_AT, WORDS = (PAGE.x + 86, PAGE.y + 130), pygame.Rect(PAGE.x + 172, PAGE.y, 300, 0)


def case_area(place: int) -> pygame.Rect:
    """Of a slot in the case at the left, beside which the page lies."""
    return slot_area(LEFT, CASE_TOP, place, CASE_COLUMNS, CASE_PITCH)


def draw_on_stand(
    props: Props,
    canvas: pygame.Surface,
    toy: Toy,
    at: tuple[int, int],
    ticks: int,
    *,
    is_new: bool = False,
) -> None:
    frames = props.pictures.frames
    if is_new:
        looped(frames("rays"), ticks / RAY_TICKS).draw(canvas, at[0], at[1] - RAYS_ABOVE)
    props.pictures.sprite("plinth").draw(canvas, *at)
    looped(frames(f"showcase-{slug(toy.name)}"), ticks / STRIDE_TICKS).draw(canvas, *at)


def draw_page_head(props: Props, canvas: pygame.Surface, toy: Toy, note: str, ticks: int) -> None:
    write = Lettering(props, canvas)
    props.draw_panel(canvas, "sheet", PAGE)
    draw_on_stand(props, canvas, toy, STAND_AT, ticks)
    name = props.large.sprite(toy.name, palette.INK)
    name.draw(canvas, WORDS.x + name.width // 2, PAGE.y + 44)
    write.label(sort_line(toy), WORDS.x, PAGE.y + 66, palette.WOOD)
    below = write.paragraph(toy.blurb, WORDS.move(0, 90))
    write.paragraph(note, WORDS.move_to(y=below + 3), palette.MOSS)


def sort_line(toy: Toy) -> str:
    if isinstance(toy, PeepKind):
        return "A boss" if toy.is_boss else "A peep"
    return f"{toy.category.capitalize()} drawer. {sort_of(toy.weapon)}"
