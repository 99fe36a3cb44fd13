"""The training menu: the room's settings, Art's abilities, the trials and the move list."""

from functools import partial

import pygame

from game.engine.geometry import CENTRE_X
from game.engine.input import Button, Input, Nav
from game.engine.replay import Replay
from game.engine.scene import Scene, Widget
from game.kit.menu import Item, Menu
from game.kit.music import Sequencer
from game.kit.stills import blurred_still_of
from game.kit.text import Align
from game.small_wiener.content.move_list import MOVE_LIST
from game.small_wiener.content.palette import FLAME, INK, MOON
from game.small_wiener.content.trials import TRIALS
from game.small_wiener.screens.move_list import MoveRow, move_rows
from game.small_wiener.screens.pages import ROWS
from game.small_wiener.screens.routes import Routes
from game.small_wiener.view.controls import Row, Tab, button

PAGES = (*ROWS, "Moves")
TABS_Y, TAB_PITCH = 68, 176
COLUMNS_X, ROWS_Y, ROW_PITCH = (268, 692), 120, 37
TRIALS_TO_A_COLUMN, TRIAL_PITCH = 6, 44
PANE = pygame.Rect(492, 103, 400, 330)
TRIAL_HINT_Y = 402
BACK_AT, FOOT_RIGHT, FOOT_Y = (156, 470), 880, 470

_TURNS = {Button.L1: -1, Button.R1: 1}


class TrainingMenu(Scene):
    """It holds the screen beneath it still, and goes back to it."""

    screen = "training-menu"

    def __init__(
        self, routes: Routes, over: Scene, music: Sequencer, page: str, trial: str
    ) -> None:
        self._routes = routes
        self._props = routes.props
        self._over = over
        self._music = music
        self._trial = trial
        self._still = blurred_still_of(over, INK)
        self._group = next(iter(MOVE_LIST))
        self._ticks_in_focus = 0
        self._open(page)

    @property
    def heading(self) -> str:
        return self._page

    @property
    def needs_late_pack(self) -> bool:
        return self._page == "Moves"

    def update(self, given: Input) -> Scene:
        self._music.keep_playing()
        pressed, focused = given.players[0].pressed, self._menu.focused
        if Button.SELECT in pressed:
            return self._over
        for turn in (way for shoulder, way in _TURNS.items() if shoulder in pressed):
            self._turn_to(PAGES[(PAGES.index(self._page) + turn) % len(PAGES)])
        chosen = self._menu.update(given)
        self._ticks_in_focus = self._ticks_in_focus + 1 if self._menu.focused is focused else 0
        return chosen or self

    def draw(self, canvas: pygame.Surface) -> None:
        props, captions, focused = self._props, self._routes.captions, self._menu.focused
        canvas.blit(self._still, (0, 0))
        props.pictures.sprite("panel").draw(canvas, CENTRE_X, 270)
        self._menu.draw(canvas)
        for shoulder, way in _TURNS.items():
            props.prompts.draw(canvas, shoulder, CENTRE_X + way * (2 * TAB_PITCH + 22), TABS_Y)
        props.prompts.draw_row(
            canvas, [(Nav.CONFIRM, "Choose"), (Nav.BACK, "Back")], FOOT_RIGHT, FOOT_Y
        )
        if self._page == "Trials":
            count = f"{len(self._routes.desk.cleared & TRIALS.keys())} of {len(TRIALS)} cleared"
            props.medium.sprite(count, FLAME).draw(canvas, CENTRE_X, FOOT_Y + 7)
            captions.draw(canvas, focused.hint, (CENTRE_X, TRIAL_HINT_Y), MOON, Align.CENTRE)
        elif self._page == "Moves":
            rows = (item for item in (focused, *self._menu.items) if isinstance(item, MoveRow))
            next(rows).draw_detail(canvas, PANE, self._ticks_in_focus)
        elif focused.hint:
            heading = f"{focused.label}: {focused.value}" if focused.value else focused.label
            props.medium.sprite(heading, FLAME, Align.LEFT).draw(canvas, PANE.left, PANE.top + 24)
            captions.draw_wrapped(
                canvas, focused.hint, (PANE.left, PANE.top + 56), PANE.width, MOON
            )

    def widgets(self) -> list[Widget]:
        return self._menu.widgets()

    def describe(self) -> dict[str, object]:
        return self._over.describe()

    def replay(self) -> Replay | None:
        return self._over.replay()

    def _turn_to(self, page: str) -> None:
        self._props.on_choose()
        self._open(page)

    def _turn_to_group(self, group: str) -> None:
        self._group = group
        self._open(self._page)

    def _open(self, page: str) -> None:
        self._page, props = page, self._props
        first_x = CENTRE_X - (len(PAGES) - 1) * TAB_PITCH // 2
        tabs = [
            Tab(
                props,
                name,
                (first_x + n * TAB_PITCH, TABS_Y),
                partial(self._turn_to, name),
                is_open=name == page,
            )
            for n, name in enumerate(PAGES)
        ]
        back = button(props, "Back", BACK_AT, lambda: self._over, "button-small")
        items: list[Item] = [*self._rows(), back, *tabs]
        self._menu = Menu(items, props.on_move, back=lambda: self._over, focus=self._first_focus())

    def _rows(self) -> list[Row]:
        if self._page == "Moves":
            rows = move_rows(self._routes, self._group, self._turn_to_group)
        else:
            rows = ROWS[self._page](self._routes, self._trial)
        to_a_column, pitch = (
            (TRIALS_TO_A_COLUMN, TRIAL_PITCH) if self._page == "Trials" else (len(rows), ROW_PITCH)
        )
        for index, row in enumerate(rows):
            column, place = divmod(index, to_a_column)
            row.area.center = (COLUMNS_X[column], ROWS_Y + place * pitch)
        return rows

    def _first_focus(self) -> int:
        """Among the trials, the first that is not yet cleared."""
        waiting = (n for n, name in enumerate(TRIALS) if name not in self._routes.desk.cleared)
        return next(waiting, 0) if self._page == "Trials" else 0
