"""The title, where the mode and speed are chosen, so that “1 Player” starts at once."""

from collections.abc import Callable
from functools import partial

import pygame

from game.engine.geometry import CENTRE_X
from game.engine.input import Input
from game.engine.scene import Scene, Widget
from game.engine.signals import FileGiven
from game.kit.choice import Choice
from game.kit.menu import Action, Item, Menu
from game.man_over_board.content.choices import Mode, Speed
from game.man_over_board.progress import PROGRESS
from game.man_over_board.rules.classic import pace_at
from game.man_over_board.saves.board import Board
from game.man_over_board.saves.options import Words
from game.man_over_board.screens.guidance import RACE_HINT
from game.man_over_board.screens.options import OptionsScreen
from game.man_over_board.screens.records import RecordsScreen
from game.man_over_board.screens.routes import Routes
from game.man_over_board.screens.words import WordsScreen
from game.man_over_board.view.controls import Tab
from game.man_over_board.view.furniture import FOOTER_PITCH, draw_menu
from game.man_over_board.view.title import STRIP_Y, TitleView

PLAYERS_AT = ((CENTRE_X - 120, 274), (CENTRE_X + 120, 274))
TIGHT_TAB_PITCH = 142
TABS_X: dict[Mode | Speed, int] = {
    **{mode: 190 + index * TIGHT_TAB_PITCH for index, mode in enumerate(Mode)},
    **{speed: 542 + index * TIGHT_TAB_PITCH for index, speed in enumerate(Speed)},
}
EXTRAS_Y = 422
CORNERS_AT = ((92, 504), (868, 504))

MOTTO = "He swims while you type."
MODE_HINTS: dict[Mode | Speed, str] = {
    Mode.DEEP_BREATH: "Air, pearls, streaks, and a sea that keeps getting faster.",
    Mode.CLASSIC: "He sinks at one speed. Keep him off the floor.",
}
SPEED_HINTS = {
    Speed.GENTLE: "For beginners, and up to about 40 words a minute.",
    Speed.BRISK: "For about 40 to 85 words a minute.",
    Speed.FIERCE: "For 85 words a minute and up.",
}
DAILY, RACE = "Daily", "Race Ghost"
NO_GHOST_HINT = "Finish a run at this mode and speed to leave a ghost."


class TitleScreen(Scene):
    """It opens once loading has ended, so its buttons work from the first tick."""

    screen = "title"

    def __init__(self, routes: Routes) -> None:
        self._props = props = routes.props
        self._routes = routes
        self._plans = routes.plans
        self._view = TitleView(props)
        self._progress = routes.services.save(PROGRESS)
        services = routes.services
        leave = services.leave if services.has_launcher else None
        one, two = PLAYERS_AT
        items = [
            Choice(props.button, "1 Player", one, partial(routes.play, routes.plans.solo), MOTTO),
            Choice(props.button, "2 Player", two, routes.seats, "Last afloat wins, best of three."),
            *self._tabs(),
            *self._extras(),
            *self._corners(leave),
        ]
        self._changing_hints: dict[str, Callable[[], str]] = {
            DAILY: self._daily_hint,
            RACE: self._race_hint,
            **{speed.label: partial(self._speed_hint, speed) for speed in Speed},
        }
        self._menu = Menu(items, props, back=leave)

    @property
    def heading(self) -> str:
        return "Man Over Board"

    @property
    def _board(self) -> Board:
        return self._plans.board()

    def update(self, given: Input) -> Scene:
        self._props.music.keep_playing()
        self._view.update()
        return self._menu.update(given) or self

    def draw(self, canvas: pygame.Surface) -> None:
        best_score = self._progress.value.boards.get(self._board.name, 0)
        self._view.draw(canvas, best_score, self._hint(), self._summary())
        draw_menu(canvas, self._props, self._menu, self._view.menu_drop)

    def widgets(self) -> list[Widget]:
        return self._menu.widgets()

    def open_file(self, file: FileGiven) -> Scene | None:
        return WordsScreen(self._routes, lambda: self).open_file(file)

    def _tabs(self) -> list[Item]:
        def tab(choice: Mode | Speed, x: int, hint: str) -> Tab:
            plans = self._plans
            return Tab(
                self._props,
                choice.label,
                (x, STRIP_Y - 2),
                is_chosen=lambda: choice in {plans.options.mode, plans.options.speed},
                choose=lambda: plans.choose(lambda options: options.choosing(choice)),
                hint=hint,
            )

        return [tab(choice, x, MODE_HINTS.get(choice, "")) for choice, x in TABS_X.items()]

    def _extras(self) -> list[Item]:
        props, routes = self._props, self._routes

        def opening(screen: Callable[[Routes, Callable[[], Scene]], Scene]) -> Action:
            return lambda: screen(routes, lambda: self)

        buttons: tuple[tuple[str, Action, str], ...] = (
            (DAILY, partial(routes.play, self._plans.daily), ""),
            (RACE, self._race, ""),
            ("Words", opening(WordsScreen), "Practise your weak letters, or use your own list."),
            ("Records", opening(RecordsScreen), "Your bests, your history and your progress."),
            ("Options", opening(OptionsScreen), "The pointer, and what to swim with."),
        )
        return [
            Choice(props.small_button, label, (CENTRE_X + n * FOOTER_PITCH, EXTRAS_Y), act, hint)
            for n, (label, act, hint) in enumerate(buttons, start=-(len(buttons) // 2))
        ]

    def _corners(self, leave: Action | None) -> list[Item]:
        style, services, (left, right) = self._props.small_button, self._routes.services, CORNERS_AT
        controls = partial(services.controls, self, self._props.music)
        settings = partial(services.settings, self, self._props.music)
        return [
            Choice(style, "Arcade" if leave else "Controls", left, leave or controls, MOTTO),
            Choice(style, "Settings", right, settings, MOTTO),
        ]

    def _race(self) -> Scene | None:
        if self._plans.has_ghost(self._board):
            return self._routes.play(partial(self._plans.race_best, self._board))
        self._props.play("menu-refuse")
        return None

    def _hint(self) -> str:
        focused = self._menu.focused
        return focused.hint or self._changing_hints[focused.label]()

    def _race_hint(self) -> str:
        return RACE_HINT if self._plans.has_ghost(self._board) else NO_GHOST_HINT

    def _daily_hint(self) -> str:
        best = self._plans.best_today()
        return "The same words for everyone today." + (f" Best {best:,}." if best else "")

    def _speed_hint(self, speed: Speed) -> str:
        if self._board.mode is Mode.CLASSIC:
            return f"In Classic, {pace_at(speed):.0f} words a minute hold him level."
        return SPEED_HINTS[speed]

    def _summary(self) -> str:
        """Choices made on other screens show here, so that none is forgotten."""
        options = self._plans.options
        words = "Practice" if options.words is Words.PRACTICE else ""
        pointer = "" if options.pointer_waits else "Pointer moves on"
        return ", ".join(filter(None, (self._board.label, words, pointer)))
