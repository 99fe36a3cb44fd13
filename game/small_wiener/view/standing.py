"""The adventure's part of the HUD: the level, the style rank and the speedrun's clock."""

import pygame

from game.engine.wording import clock
from game.kit.easing import ease_out, mix
from game.kit.sprites import looped
from game.kit.text import Align
from game.small_wiener.content.bosses import BOSSES
from game.small_wiener.content.happenings import What
from game.small_wiener.content.palette import AMBER, FLAME, MOON, MOONBEAM, PATINA
from game.small_wiener.content.prizes import PRIZES
from game.small_wiener.content.stats import EXP_FOR_LEVEL, HIGHEST_LEVEL, level_at
from game.small_wiener.content.style import POINTS_PER_RANK, RANKS
from game.small_wiener.rules.quest import Quest
from game.small_wiener.rules.state import Event
from game.small_wiener.saves.journey import Splits
from game.small_wiener.view.camera import Camera
from game.small_wiener.view.gauges import draw_bar
from game.small_wiener.view.plates import draw_plate
from game.small_wiener.view.props import Props

LEVEL_PLATE = pygame.Rect(16, 78, 68, 28)
EXP_BAR = pygame.Rect(94, 76, 154, 6)
RANK_X, RANK_Y, RANK_HOP_TICKS = 906, 176, 12
RANK_PLATE = pygame.Rect(RANK_X - 152, RANK_Y - 24, 152, 48)
RANK_BAR = pygame.Rect(RANK_PLATE.left + 16, RANK_Y + 7, 102, 5)
CLOCK_AT, SPLIT_PITCH, SPLITS_SHOWN = (18, 160), 21, 3
EXP_PER_MOTE, MOST_MOTES, MOTE_TICKS, MOTES_APART_TICKS = 4, 10, 34, 3
MOTE_SCALE = (0, 2, 3, 5, 7, 9, 10, 12, 14, 15)
GAP_COLOURS = {"+": AMBER, "-": PATINA, "": MOONBEAM}


def milestone_label(name: str) -> str:
    known = BOSSES.get(name) or PRIZES.get(name)
    return known.label if known else "Another milestone"


def against(best: Splits, name: str, ticks: int) -> str:
    """How far behind or ahead of the best run a split is."""
    lead = ticks - dict(best).get(name, ticks)
    return f"{'+' if lead > 0 else '-'}{clock(abs(lead), to_tenths=True)}" if lead else ""


class Standing:
    """EXP is Art's at once. The motes that fly to the bar only show it coming."""

    def __init__(self, props: Props, quest: Quest) -> None:
        self._props = props
        self._quest = quest
        self._tick = 0
        self._ranked_at_tick = -RANK_HOP_TICKS
        self._shown_exp = float(quest.journey.exp)
        self._motes: list[tuple[int, int, float, float]] = []
        """The tick on which each sets off, its place in its flock, and where from."""

    def hear(self, event: Event, camera: Camera) -> None:
        if event.what is What.RANKED_UP:
            self._ranked_at_tick = self._tick
        elif event.what is What.GAINED_EXP:
            x, y = event.at[0] - camera.left, event.at[1] - camera.top - 40
            for n in range(min(MOST_MOTES, event.amount // EXP_PER_MOTE + 1)):
                self._motes.append((self._tick + n * MOTES_APART_TICKS, n, x, y))

    def update(self) -> None:
        self._tick += 1
        for start, place, _, _ in self._motes:
            if self._tick == start + MOTE_TICKS:
                self._props.play("exp", MOTE_SCALE[place])
        self._motes = [mote for mote in self._motes if self._tick < mote[0] + MOTE_TICKS]
        if not self._motes:
            self._shown_exp = min(self._quest.journey.exp, self._shown_exp * 1.002 + 1)

    def draw(self, canvas: pygame.Surface) -> None:
        self._draw_level(canvas)
        if self._quest.style.points:
            self._draw_rank(canvas)
        for start, place, x, y in self._motes:
            if (along := (self._tick - start) / MOTE_TICKS) >= 0:
                thrown = (x + (place % 5 - 2) * 44 * ease_out(along), y - 70 * ease_out(along))
                at = [mix(a, b, along**3) for a, b in zip(thrown, EXP_BAR.center, strict=True)]
                looped(self._props.pictures.frames("exp"), along * 3).draw(canvas, *at)

    def draw_clock(self, canvas: pygame.Surface, best: Splits) -> None:
        props, (x, y) = self._props, CLOCK_AT
        # A figure at a time, so that each is rendered only once and none jostles the next.
        for figure in clock(self._quest.ticks, to_tenths=True):
            width = 13 if figure.isdigit() else 7
            props.outlined(props.medium, figure, MOON).draw(canvas, x + width / 2, y)
            x += width
        # The on-screen pad's L1 lies where the later lines would.
        shown = 1 if props.is_by_touch else SPLITS_SHOWN
        for line, (name, ticks) in enumerate(self._quest.journey.splits[-shown:], 1):
            gap = against(best, name, ticks)
            words = f"{milestone_label(name)}  {clock(ticks)}  {gap}"
            at = (CLOCK_AT[0], y + line * SPLIT_PITCH)
            props.outlined(props.small, words, GAP_COLOURS[gap[:1]], Align.LEFT).draw(canvas, *at)

    def _draw_level(self, canvas: pygame.Surface) -> None:
        props, level, share = self._props, level_at(int(self._shown_exp)), 1.0
        if level < HIGHEST_LEVEL:
            start, end = EXP_FOR_LEVEL[level - 1 : level + 1]
            share = (self._shown_exp - start) / (end - start)
        draw_bar(canvas, EXP_BAR, share, PATINA)
        at = (EXP_BAR.right + 9, EXP_BAR.bottom + 5)
        props.outlined(props.small, "EXP", PATINA, Align.LEFT).draw(canvas, *at)
        draw_plate(canvas, LEVEL_PLATE)
        words = props.small.sprite(f"LV {level}", MOON)
        words.draw(canvas, LEVEL_PLATE.centerx, LEVEL_PLATE.centery + 6)

    def _draw_rank(self, canvas: pygame.Surface) -> None:
        props, style = self._props, self._quest.style
        letter, title = RANKS[style.rank]
        y = RANK_Y - 12 * (1 - ease_out((self._tick - self._ranked_at_tick) / RANK_HOP_TICKS))
        draw_plate(canvas, RANK_PLATE)
        props.pictures.frames("rank")[style.rank].draw(canvas, RANK_X, y)
        props.medium.sprite(letter, FLAME).draw(canvas, RANK_X, y + 7)
        words = props.small.sprite(title, FLAME if style.rank else MOONBEAM)
        words.draw(canvas, RANK_BAR.centerx, RANK_Y - 1)
        draw_bar(canvas, RANK_BAR, style.points % POINTS_PER_RANK / POINTS_PER_RANK, AMBER)
