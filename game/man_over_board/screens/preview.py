"""A pasted or opened list, as it will be played. Nothing is kept until the player says so."""

from collections.abc import Callable

import pygame

from game.engine.fields import quoted
from game.engine.geometry import CENTRE_X
from game.engine.scene import Scene
from game.engine.signals import FileGiven
from game.engine.wording import counted
from game.man_over_board.coach.word_list import WordList
from game.man_over_board.content import palette
from game.man_over_board.saves.options import Words
from game.man_over_board.screens.routes import Routes
from game.man_over_board.screens.sheet import FooterButton, SheetScreen
from game.man_over_board.view.word_pages import WordPages, drawable

ABOUT_Y = 108
LINES_Y, LINES = 146, 11
MOST_NAMED_IN_NOTICE = 8


class PreviewScreen(SheetScreen):
    """A notice names what is left out too, because a page can show scripts that the game cannot."""

    screen = "word-preview"
    title = "Your List"

    def __init__(
        self,
        routes: Routes,
        back: Callable[[], Scene],
        word_list: WordList,
        once_used: Callable[[], Scene],
    ) -> None:
        super().__init__(routes, back)
        self._list = word_list
        words, left_out = word_list
        self._once_used = once_used
        self._pages = WordPages(routes.props, words, left_out, LINES)
        self._about = f"{counted(len(words), 'word')} to type"
        if left_out:
            self._about += f", and {len(left_out):,} left out"
        buttons = [FooterButton("Use Words", self._use, self._warning())] if words else []
        if self._pages.count > 1:
            buttons.append(FooterButton("Next Page", self._pages.turn))
        self._set_menu([], [*buttons, FooterButton("Cancel", back)], focus=0)
        if not all(drawable(entry) == entry for entry, _ in left_out):
            routes.services.notify(f"Left out: {self._named()}")

    @property
    def heading(self) -> str:
        return f"{self._about}{': ' + self._named() if self._list.left_out else '.'}"

    def describe(self) -> dict[str, object]:
        words, left_out = self._list
        return {"words": words, "left_out": [each._asdict() for each in left_out]}

    def open_file(self, file: FileGiven) -> Scene | None:
        return self._back().open_file(file)

    def _named(self) -> str:
        left_out = self._list.left_out
        named = ", ".join(f"“{quoted(entry)}”" for entry, _ in left_out[:MOST_NAMED_IN_NOTICE])
        more = len(left_out) - MOST_NAMED_IN_NOTICE
        return f"{named} and {more:,} more." if more > 0 else f"{named}."

    def _warning(self) -> str:
        has_accents = not all(map(str.isascii, self._list.words))
        tidied = "Capitals and punctuation are left off." + " Accents must be typed." * has_accents
        replaces = " This replaces your saved list." if self._plans.options.own_words else ""
        return tidied + replaces

    def _use(self) -> Scene:
        words = self._list.words
        self._plans.choose(lambda options: options._replace(words=Words.MY_LIST, own_words=words))
        return self._once_used()

    def _draw_contents(self, canvas: pygame.Surface) -> None:
        about = self._props.small.sprite(self._about + self._pages.place, palette.ABYSS)
        about.draw(canvas, CENTRE_X, ABOUT_Y)
        self._pages.draw(canvas, LINES_Y)
