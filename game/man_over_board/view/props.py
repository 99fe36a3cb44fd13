"""What every view and screen of this game draws and sounds with."""

from game.kit.choice import ChoiceStyle
from game.kit.pack import Pack
from game.kit.prompts import Prompts
from game.kit.props import BasicProps
from game.kit.services import Feedback
from game.man_over_board.content import palette
from game.man_over_board.view.sea import Sea


class Props(BasicProps):
    """Players' own words are always set in the letters' typeface, which has every accent."""

    ink = palette.INK

    def __init__(self, pack: Pack, prompts: Prompts, feedback: Feedback) -> None:
        super().__init__(pack, prompts, feedback)
        self.music = pack.music("theme")
        self.sea = Sea(pack.pictures)

        self.large = pack.typeface("display", 48)
        self.medium = pack.typeface("display", 30)
        self.small = pack.typeface("display", 21)
        self.labels = pack.typeface("display", 17)
        self.letters = pack.typeface("letters", 33)
        self.typed_letters = pack.typeface("letters-thin", 33)
        self.small_letters = pack.typeface("letters", 17)

        self.button = ChoiceStyle(
            size=(208, 56),
            frames=pack.pictures.frames("button"),
            typeface=self.medium,
            colours=(palette.ABYSS, palette.ABYSS, palette.ABYSS),
            baselines=(10, 10, 13),
            on_choose=self.on_choose,
        )
        self.small_button = self.button._replace(
            size=(144, 40),
            frames=pack.pictures.frames("small-button"),
            typeface=self.small,
            baselines=(7, 7, 10),
        )
