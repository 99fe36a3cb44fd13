"""Where the words come from: the game's own, practice, or a list that the player gives."""

from collections.abc import Callable

import pygame

from game.engine.fields import UnreadableError, decoded, quoted
from game.engine.geometry import CENTRE_X
from game.engine.input import Input
from game.engine.scene import Scene
from game.engine.signals import PASTED, FileGiven
from game.engine.wording import counted
from game.man_over_board.coach.challenge import code_in
from game.man_over_board.coach.word_list import LARGEST_LIST_KILOBYTES, is_json, read_word_list
from game.man_over_board.content import palette
from game.man_over_board.content.words import MOST_OWN_WORDS, WORDS
from game.man_over_board.saves.board import list_label, mark_of
from game.man_over_board.saves.options import Options, Words
from game.man_over_board.screens.challenge import invitation
from game.man_over_board.screens.preview import PreviewScreen
from game.man_over_board.screens.routes import Routes
from game.man_over_board.screens.sheet import FooterButton, SheetScreen
from game.man_over_board.view.controls import TAB_PITCH, Tab
from game.man_over_board.view.key_names import name_of_letter
from game.man_over_board.view.word_pages import WordPages, drawable

TABS_Y = 108
FIRST_TAB_X, ORDER_X = 132, 828
ABOUT_Y = 166
LINES_Y, LINES = 202, 9

LIMITS = f"Up to {MOST_OWN_WORDS} words or {LARGEST_LIST_KILOBYTES} KB."
HOW_TO_LIST = f"One word a line, or with commas, semicolons, tabs or spaces between. {LIMITS}"
HINTS = {
    Words.EVERYDAY: "The game's own words.",
    Words.PRACTICE: "After a few typed runs, it favours your slowest or most missed letters.",
    Words.MY_LIST: "The words that you pasted or opened.",
}


class WordsScreen(SheetScreen):
    """A list may be pasted or dropped at any time here, as well as by the buttons."""

    screen = "words"
    title = "Words"

    def __init__(self, routes: Routes, back: Callable[[], Scene]) -> None:
        super().__init__(routes, back)
        tabs = [self._source_tab(index, source) for index, source in enumerate(Words)]
        order = Tab(
            routes.props,
            "In Order",
            (ORDER_X, TABS_Y),
            is_chosen=lambda: self._plans.options.in_order,
            choose=self._switch_order,
            hint="Give the words of My List in their own order, and not shuffled.",
        )
        self._tabs = [*tabs, order]
        self._show(focus=list(Words).index(self._plans.options.words))

    @property
    def heading(self) -> str:
        return f"Words. {self._about}"

    def update(self, given: Input) -> Scene:
        scene = super().update(given)
        if self._shown != self._plans.options:
            self._show(focus=min(self._menu.focus, len(self._tabs)))
        return scene

    def open_file(self, file: FileGiven) -> Scene | None:
        """A challenge link opens, a save is left to the arcade, and all else is taken for words."""
        if (code := code_in(decoded(file.content))) is not None:
            return invitation(self._routes, code)
        if is_json(file.content) or file.name.lower().endswith(".json"):
            return None
        source = "The paste" if file.name == PASTED else f"“{quoted(file.name)}”"
        try:
            word_list = read_word_list(file.content)
        except UnreadableError as error:
            self._routes.services.notify(f"{source} was not used, because {error}.")
            self._refuse(drawable(f"That was not used, because {error}."))
            return self
        return PreviewScreen(self._routes, lambda: self, word_list, self._back)

    def _source_tab(self, index: int, source: Words) -> Tab:
        def choose(options: Options) -> Options:
            return options._replace(words=source)

        at = (FIRST_TAB_X + index * TAB_PITCH, TABS_Y)
        return self._tab(source.label, at, choose, HINTS[source])

    def _switch_order(self) -> None:
        in_order = not self._plans.options.in_order
        self._plans.choose(lambda options: options._replace(in_order=in_order))

    def _show(self, focus: int) -> None:
        services, self._shown = self._routes.services, self._plans.options
        self._about, self._pages = self._contents()
        buttons = [
            FooterButton("Paste List", services.ask_for_paste, HOW_TO_LIST),
            FooterButton("Open File", services.ask_for_file, HOW_TO_LIST),
        ]
        if self._pages.count > 1:
            buttons.append(FooterButton("Next Page", self._pages.turn))
        self._set_menu(self._tabs, [*buttons, FooterButton("Back", self._back)], focus)

    def _contents(self) -> tuple[str, WordPages]:
        options, weak = self._plans.options, self._plans.weak_letters()
        words = sorted(WORDS)
        about = counted(len(words), "everyday word")
        if options.words is Words.MY_LIST:
            words = list(options.own_words)
            named_list = f"{list_label(mark_of(words))}: {counted(len(words), 'word')}"
            about = named_list if words else "Paste or open a list to begin."
        elif options.words is Words.PRACTICE and weak:
            words = [word for word in words if not set(weak).isdisjoint(word)]
            named = (name_of_letter(letter) for letter in weak)
            about = f"Practice leans toward {', '.join(named)}"
        elif options.words is Words.PRACTICE:
            about = "Nothing to practise yet, so you get the everyday words"
        return about, WordPages(self._props, words, (), LINES)

    def _draw_contents(self, canvas: pygame.Surface) -> None:
        about = self._about + self._pages.place
        self._props.small.sprite(about, palette.ABYSS).draw(canvas, CENTRE_X, ABOUT_Y)
        self._pages.draw(canvas, LINES_Y)
