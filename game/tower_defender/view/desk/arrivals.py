"""The cards that introduce a level's new peeps and towers, dealt one after another."""

import pygame

from game.engine.geometry import CENTRE_X
from game.kit.easing import overshoot
from game.kit.text import Align
from game.tower_defender.content import palette
from game.tower_defender.content.peeps import PeepKind
from game.tower_defender.view.desk.lettering import Lettering
from game.tower_defender.view.desk.showcase import Toy, draw_on_stand
from game.tower_defender.view.props import Props

TOP, SIZE, PITCH, MARGIN = 78, (220, 402), 232, 12
DEAL_TICKS, DEAL_GAP_TICKS, DEAL_DROP = 20, 6, 28
STAND_Y, NAME_Y, KEY_HEIGHT = 176, 240, 46


def card_area(place: int, count: int, ticks: int) -> pygame.Rect:
    x = CENTRE_X + round((place - (count - 1) / 2) * PITCH)
    drop = DEAL_DROP * (1 - overshoot((ticks - place * DEAL_GAP_TICKS) / DEAL_TICKS))
    return pygame.Rect((0, TOP - round(drop)), SIZE).move_to(centerx=x)


def key_area(card: pygame.Rect) -> pygame.Rect:
    return pygame.Rect(
        card.x + MARGIN, card.bottom - 16 - KEY_HEIGHT, card.width - 2 * MARGIN, KEY_HEIGHT
    )


def draw_card(
    props: Props, canvas: pygame.Surface, toy: Toy, area: pygame.Rect, note: str, ticks: int
) -> None:
    write, is_peep = Lettering(props, canvas), isinstance(toy, PeepKind)
    props.draw_panel(canvas, "sheet", area)
    draw_on_stand(props, canvas, toy, (area.centerx, area.y + STAND_Y), ticks, is_new=True)
    ribbon = pygame.Rect(0, area.y - 10, 136, 32).move_to(centerx=area.centerx)
    props.draw_panel(canvas, "pill", ribbon, frame=is_peep)
    sort = "tower" if not isinstance(toy, PeepKind) else "boss" if toy.is_boss else "peep"
    write.heading(f"New {sort}", area.centerx, ribbon.bottom - 9, palette.WHITE, Align.CENTRE)
    props.large.sprite(toy.name, palette.INK).draw(canvas, area.centerx, area.y + NAME_Y)
    words = area.inflate(-2 * MARGIN, 0).move(0, NAME_Y + 24)
    below = write.paragraph(toy.blurb, words, align=Align.CENTRE)
    write.paragraph(note, words.move_to(y=below + 4), palette.MOSS, Align.CENTRE)
