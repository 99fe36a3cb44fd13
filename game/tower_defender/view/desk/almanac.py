"""The Almanac's pages. Their numbers are the cards' own."""

import pygame

from game.kit.text import Align
from game.tower_defender.content import palette
from game.tower_defender.content.peeps import PeepKind
from game.tower_defender.content.ranks import Ranks
from game.tower_defender.content.towers import TOWERS
from game.tower_defender.content.weapons import TowerKind
from game.tower_defender.rules.armoury import TOP_LEVEL, price_of, weapon_of
from game.tower_defender.view.desk.lettering import Lettering
from game.tower_defender.view.desk.showcase import PAGE
from game.tower_defender.view.hud.facts import kind_facts, weapon_facts
from game.tower_defender.view.props import Props

INSIDE = PAGE.inflate(-32, 0)
TABLE_TOP, ROW_PITCH = PAGE.y + 182, 18
FIRST_LEVEL_RIGHT, LEVEL_PITCH = INSIDE.x + 250, 102
CHOICES_TOP, CHOICE_PITCH = PAGE.bottom - 66, 234
ANSWERS_X, PEEP_FACTS_RIGHT, PEEP_ROW_PITCH, ANSWER_PITCH = INSIDE.x + 210, INSIDE.x + 180, 24, 70


def draw_tower_page(props: Props, canvas: pygame.Surface, kind: TowerKind, ranks: Ranks) -> None:
    write = Lettering(props, canvas)
    draw_rule(canvas, TABLE_TOP + 5)
    for level in range(1, TOP_LEVEL + 1):
        right = FIRST_LEVEL_RIGHT + (level - 1) * LEVEL_PITCH
        write.label(f"Level {level}", right, TABLE_TOP, palette.WOOD, Align.RIGHT)
        price = ("Price", f"{'+' * (level > 1)}{price_of(kind, level, ranks=ranks)}")
        facts = (price, *weapon_facts(weapon_of(kind, level, ranks=ranks)))
        for row, (label, value) in enumerate(facts, 1):
            y = TABLE_TOP + 4 + row * ROW_PITCH
            write.label(value, right, y, align=Align.RIGHT)
            if level == 1:
                write.line(label, INSIDE.x, y, palette.INK)
    draw_rule(canvas, CHOICES_TOP)
    for place, choice in enumerate(kind.specialisations):
        x, y = INSIDE.x + place * CHOICE_PITCH, CHOICES_TOP + 37
        props.portrait(kind, TOP_LEVEL, choice.name).draw(canvas, x + 20, y + 5)
        write.label(f"{('Becomes', 'or')[place]} {choice.name}", x + 46, y)


def draw_peep_page(props: Props, canvas: pygame.Surface, kind: PeepKind) -> None:
    write = Lettering(props, canvas)
    write.label("In a first wave", INSIDE.x, TABLE_TOP, palette.WOOD)
    write.label("Answers", ANSWERS_X, TABLE_TOP, palette.WOOD)
    draw_rule(canvas, TABLE_TOP + 5)
    for row, (label, value) in enumerate(kind_facts(kind, toughness=1), 1):
        y = TABLE_TOP + 4 + row * PEEP_ROW_PITCH
        write.line(label, INSIDE.x, y, palette.INK)
        write.label(value, PEEP_FACTS_RIGHT, y, align=Align.RIGHT)
    for place, name in enumerate(kind.answers):
        y, x = TABLE_TOP + 28 + place * ANSWER_PITCH, ANSWERS_X + 52
        props.portrait(TOWERS[name]).draw(canvas, ANSWERS_X + 22, y + 26)
        write.label(name, x, y)
        write.paragraph(TOWERS[name].blurb, pygame.Rect(x, y + 18, INSIDE.right - x, 0))


def draw_rule(canvas: pygame.Surface, y: int) -> None:
    canvas.fill(palette.SAND, (INSIDE.x, y, INSIDE.width, 2))
