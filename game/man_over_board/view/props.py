"""What every screen of this game draws and sounds with, made once."""

from functools import partial

from game.kit.choice import ChoiceStyle
from game.kit.pack import Pack
from game.kit.prompts import Prompts
from game.kit.services import Feedback
from game.man_over_board.content import palette
from game.man_over_board.view.sea import Sea


class Props:
    """Players' own words are always set in the letters' typeface, which has every accent."""

    def __init__(self, pack: Pack, prompts: Prompts, feedback: Feedback) -> None:
        self.prompts = prompts
        self.feedback = feedback
        self.pictures = pack.pictures
        self.play = pack.play
        self.music = pack.music("theme")
        self.sea = Sea(pack.pictures)

        self.large = pack.typeface("display", 48)
        self.medium = pack.typeface("display", 30)
        self.small = pack.typeface("display", 21)
        self.labels = pack.typeface("display", 17)
        self.letters = pack.typeface("letters", 33)
        self.typed_letters = pack.typeface("letters-thin", 33)
        self.small_letters = pack.typeface("letters", 17)

        self.on_move = partial(pack.play, "menu-move")
        self.button = ChoiceStyle(
            size=(208, 56),
            frames=pack.pictures.frames("button"),
            typeface=self.medium,
            colours=(palette.ABYSS, palette.ABYSS, palette.ABYSS),
            baselines=(10, 10, 13),
            on_choose=partial(pack.play, "menu-choose"),
        )
        self.small_button = self.button._replace(
            size=(144, 40),
            frames=pack.pictures.frames("small-button"),
            typeface=self.small,
            baselines=(7, 7, 10),
        )
