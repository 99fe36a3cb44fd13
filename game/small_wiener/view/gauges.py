"""Read-outs: thin bars of health, EXP and style, and the tag over a boss that is open."""

import pygame

from game.engine.geometry import CENTRE_X, Point
from game.kit.text import Align
from game.small_wiener.content.palette import DANGER, DUSK, FLAME, HAZE, INK, MOON, PATINA
from game.small_wiener.rules.body import approach
from game.small_wiener.rules.enemy import Enemy
from game.small_wiener.view.plates import draw_plate
from game.small_wiener.view.props import Props

BOSS_PLATE = pygame.Rect(0, 478, 600, 54).move_to(centerx=CENTRE_X)
BOSS_BAR = pygame.Rect(BOSS_PLATE.left + 20, 511, BOSS_PLATE.width - 40, 10)
TOUCH_BOSS_BAR = BOSS_BAR.inflate(-80, 0).move_to(top=478)
"""Above the on-screen pad's Select and Start, where there is no room for its name."""
BOSS_FILLS_TICKS = 60
THINNEST_SLIVER = 3
TRAIL_HP_A_TICK = 1.2
OPEN_PLATE = pygame.Rect(0, 0, 120, 44)


def draw_bar(
    canvas: pygame.Surface, area: pygame.Rect, share: float, colour: str, trail: float = 0
) -> None:
    canvas.fill(INK, area.inflate(4, 2))
    canvas.fill(INK, area.inflate(2, 4))
    for part, fill in ((1, DUSK), (trail, FLAME), (share, colour)):
        if part > 0:
            canvas.fill(
                fill, (*area.topleft, max(THINNEST_SLIVER, round(area.width * part)), area.height)
            )


def draw_open_tag(canvas: pygame.Surface, props: Props, centre: Point) -> None:
    plate = OPEN_PLATE.move_to(center=centre).clamp(canvas.get_rect())
    draw_plate(canvas, plate, PATINA)
    props.large.sprite("OPEN", PATINA).draw(canvas, plate.centerx, plate.centery + 11)


class BossBar:
    """It fills as the boss is announced, and marks where each phase begins."""

    def __init__(self, props: Props, boss: Enemy) -> None:
        self.boss = boss
        self._props = props
        self._kind = boss.kind
        self._ticks = 0
        self._trail_hp = float(boss.hp)

    def update(self) -> None:
        self._ticks += 1
        self._trail_hp = approach(self._trail_hp, self.boss.hp, TRAIL_HP_A_TICK)

    def draw(self, canvas: pygame.Surface) -> None:
        kind, bar = self._kind, TOUCH_BOSS_BAR if self._props.is_by_touch else BOSS_BAR
        full = min(1, self._ticks / BOSS_FILLS_TICKS) / kind.hp
        if bar is BOSS_BAR:
            self._draw_name(canvas)
        draw_bar(canvas, bar, self.boss.hp * full, DANGER, self._trail_hp * full)
        for phase in kind.phases[:-1]:
            x = bar.left + bar.width * phase.becomes_at_hp // kind.hp
            canvas.fill(INK, (x - 1, bar.top, 3, bar.height))

    def _draw_name(self, canvas: pygame.Surface) -> None:
        props, kind, y = self._props, self._kind, BOSS_BAR.top - 8
        draw_plate(canvas, BOSS_PLATE)
        props.medium.sprite(kind.label, MOON, Align.LEFT).draw(canvas, BOSS_BAR.left, y)
        props.small.sprite(kind.habit, HAZE, Align.RIGHT).draw(canvas, BOSS_BAR.right, y)
