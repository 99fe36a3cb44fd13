"""The journal's page of stats, which shows what a point will do before it is spent."""

import pygame

from game.engine.geometry import CENTRE_X, Point
from game.kit.menu import Adjustable, Item, Look
from game.kit.text import Align
from game.small_wiener.content.palette import AMBER, FLAME, HAZE, MOON, PATINA
from game.small_wiener.content.stat_notes import NOTES
from game.small_wiener.content.stats import MOST_POINTS, Build, Stat, level_at
from game.small_wiener.rules.adventure.growth import allows, unspent_points
from game.small_wiener.screens.adventure.outing import Outing
from game.small_wiener.screens.pages.page import COLUMNS_X, FOOT_Y, PANE, Page
from game.small_wiener.screens.routes import Routes
from game.small_wiener.view.controls import ARROWS_APART, VALUE_FROM_RIGHT, Row
from game.small_wiener.view.gauges import draw_bar
from game.small_wiener.view.props import Props

ROWS_Y, ROW_PITCH = 134, 56
PIP, PIP_PITCH = pygame.Rect(0, 0, 16, 10), 24
RULE_Y = 416


class StatRow(Row, Adjustable):
    """Right or Confirm spends a point on it, and Left takes one back. Its hint is why not."""

    def __init__(self, props: Props, outing: Outing, stat: Stat) -> None:
        super().__init__(props, NOTES[stat].label)
        self.stat = stat
        self._outing = outing

    @property
    def value(self) -> str:
        return f"{self._points + 1} of {MOST_POINTS + 1}"

    def build_with(self, more: int) -> Build | None:
        """None if the stat does not go that far."""
        points = self._points + more
        is_possible = 0 <= points <= MOST_POINTS
        return self._outing.build.with_points(self.stat, points) if is_possible else None

    def choose(self) -> None:
        self.step(1)

    def step(self, by: int) -> None:
        if build := self._granted(by):
            self._outing.build = build
            self._outing.save()
        self.hint = "" if build else self._reason_against(by)
        self._props.play("menu-choose" if build else "refuse")

    def grasp(self, at: Point) -> None:
        """A click on its name only shows what it does."""
        if (from_pips := at[0] - (self.area.right - VALUE_FROM_RIGHT)) > -1.5 * ARROWS_APART:
            self.step(-1 if from_pips < -ARROWS_APART / 2 else 1)

    def drag(self, to: Point) -> None:
        """It steps once for each click."""

    @property
    def _points(self) -> int:
        return dict(zip(Stat, self._outing.build, strict=True))[self.stat]

    def _granted(self, more: int) -> Build | None:
        build = self.build_with(more)
        return build if build and allows(self._outing.quest, build) else None

    def _reason_against(self, more: int) -> str:
        if not self.build_with(more):
            return f"{self.label} can go no {'higher' if more > 0 else 'lower'}."
        if more > 0:
            return "There is no point to spend. Each level gives one."
        return "That point can be taken back only at a hydrant."

    def _draw_value(self, canvas: pygame.Surface, look: Look) -> None:
        x, y, is_lit = self.area.right - VALUE_FROM_RIGHT, self.area.centery, look is not Look.IDLE
        for pip in range(MOST_POINTS + 1):
            area = PIP.move_to(center=(x + (pip - MOST_POINTS / 2) * PIP_PITCH, y))
            draw_bar(canvas, area, pip <= self._points, MOON if is_lit else FLAME)
        arrow = self._props.pictures.frames("arrow")[is_lit]
        for way in filter(self._granted, (-1, 1)):
            arrow.facing(way).draw(canvas, x + way * ARROWS_APART, y)


class StatsPage(Page):
    """A point can be taken back until the journal is closed, and after that at a hydrant."""

    name = "Stats"

    def __init__(self, routes: Routes, outing: Outing) -> None:
        super().__init__(routes)
        self._outing = outing
        self._rows = [StatRow(self._props, outing, stat) for stat in Stat]

    @property
    def heading(self) -> str:
        return ". ".join([f"Stats. {self._tally}", *(row.hint for row in self._rows if row.hint)])

    def rows(self) -> list[StatRow]:
        return self._rows

    def update(self, focused: Item) -> None:
        for row in self._rows:
            if row is not focused:
                row.hint = ""

    def place_of(self, index: int) -> tuple[int, int]:
        return COLUMNS_X[0], ROWS_Y + index * ROW_PITCH

    def draw_beside(self, canvas: pygame.Surface, focused: Item) -> None:
        props, is_at_hydrant = self._props, self._outing.quest.is_at_hydrant
        props.medium.sprite(self._tally, FLAME).draw(canvas, CENTRE_X, FOOT_Y + 7)
        rule = "{right} spends a point. " + (
            "At this hydrant, {left} takes one back."
            if is_at_hydrant
            else "Any hydrant gives it back."
        )
        line, colour = (focused.hint, AMBER) if focused.hint else (rule, HAZE)
        self._routes.captions.draw(canvas, line, (CENTRE_X, RULE_Y), colour, Align.CENTRE)
        if isinstance(focused, StatRow):
            self._draw_effect(canvas, focused)

    @property
    def _tally(self) -> str:
        journey = self._outing.quest.journey._replace(points=self._outing.build)
        level, spare = level_at(journey.exp), unspent_points(journey)
        return f"Level {level} · {spare or 'no'} point{'s' * (spare != 1)} to spend"

    def _draw_effect(self, canvas: pygame.Surface, row: StatRow) -> None:
        props, note, left = self._props, NOTES[row.stat], PANE.left + 16
        props.pictures.sprite(f"stat-{row.stat}").draw(canvas, left + 28, PANE.top + 40)
        heading = props.large.sprite(row.stat.upper(), FLAME, Align.LEFT)
        heading.draw(canvas, left + 72, PANE.top + 52)
        y = self._routes.captions.draw_wrapped(
            canvas, note.words, (left, PANE.top + 98), PANE.width - 32, MOON
        )
        stages = (("Now", self._outing.build, MOON), ("With a point", row.build_with(1), PATINA))
        for n, (when, build, colour) in enumerate(stages):
            line_y = y + 28 + n * 40
            if build:
                props.small.sprite(when, HAZE, Align.LEFT).draw(canvas, left, line_y)
                effect = props.medium.sprite(note.effect(build), colour, Align.LEFT)
                effect.draw(canvas, left + 116, line_y)
