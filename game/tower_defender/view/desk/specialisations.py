"""The Almanac's second page for a tower: its two specialisations, side by side."""

import pygame

from game.kit.text import Align
from game.tower_defender.content import palette
from game.tower_defender.content.ranks import Ranks
from game.tower_defender.content.weapons import Specialisation, TowerKind
from game.tower_defender.rules.armoury import MASTER_LEVEL, TOP_LEVEL, price_of, weapon_of
from game.tower_defender.view.desk.almanac import INSIDE, draw_rule
from game.tower_defender.view.desk.lettering import Lettering
from game.tower_defender.view.desk.showcase import PAGE
from game.tower_defender.view.hud.facts import weapon_facts
from game.tower_defender.view.props import Props

FIRST_HALF = pygame.Rect(INSIDE.x + 122, PAGE.y + 14, 160, 0)
HALF_PITCH, COLUMN_PITCH, TABLE_TOP, ROW_PITCH = 176, 72, PAGE.y + 146, 21
GRADES = {TOP_LEVEL: "Specialist", MASTER_LEVEL: "Master"}


def draw_page(props: Props, canvas: pygame.Surface, kind: TowerKind, ranks: Ranks) -> None:
    write = Lettering(props, canvas)
    props.draw_panel(canvas, "sheet", PAGE)
    write.heading(kind.name, INSIDE.x, FIRST_HALF.y + 26)
    write.line("can become", INSIDE.x, FIRST_HALF.y + 46)
    draw_rule(canvas, TABLE_TOP + 5)
    columns: dict[int, dict[str, str]] = {}
    for place, choice in enumerate(kind.specialisations):
        half = FIRST_HALF.move(place * HALF_PITCH, 0)
        props.portrait(kind, TOP_LEVEL, choice.name).draw(canvas, half.x + 22, half.y + 38)
        write.heading(choice.name, half.x + 50, half.y + 36)
        write.paragraph(choice.blurb, half.move(0, 74))
        for level, grade in GRADES.items():
            right = half.right - (MASTER_LEVEL - level) * COLUMN_PITCH - 8
            write.label(grade, right, TABLE_TOP, palette.WOOD, Align.RIGHT)
            columns[right] = _facts(kind, level, choice, ranks)
    labels = dict.fromkeys(label for facts in columns.values() for label in facts)
    for row, label in enumerate(labels, 1):
        y = TABLE_TOP + 4 + row * ROW_PITCH
        write.line(label, INSIDE.x, y, palette.INK)
        for right, facts in columns.items():
            write.label(facts.get(label, "–"), right, y, align=Align.RIGHT)


def _facts(kind: TowerKind, level: int, choice: Specialisation, ranks: Ranks) -> dict[str, str]:
    grade = (kind, level, choice.name, ranks)
    return {"Price": f"+{price_of(*grade)}", **dict(weapon_facts(weapon_of(*grade)))}
