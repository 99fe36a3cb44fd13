"""What every screen of this game draws and sounds with, made once."""

from functools import partial

from game.kit.menu import Face, MenuStyle
from game.kit.pack import Pack
from game.man_over_board.content import palette
from game.man_over_board.view.sea import Sea


class Props:
    """The interface has three sizes of type. Key caps and the words have their own."""

    def __init__(self, pack: Pack) -> None:
        self.pictures = pack.pictures
        self.play = pack.play
        self.music = pack.music("theme")
        self.sea = Sea(pack.pictures)

        self.large = pack.typeface("display", 48)
        self.medium = pack.typeface("display", 30)
        self.small = pack.typeface("display", 22)
        self.key_labels = pack.typeface("display", 17)
        self.letters = pack.typeface("letters", 33)
        self.typed_letters = pack.typeface("letters-thin", 33)
        self.bubble_letters = pack.typeface("letters", 17)

        idle, focused, pressed = pack.pictures.frames("button")
        self.menu_style = MenuStyle(
            size=(208, 56),
            idle=Face(idle, baseline=10),
            focused=Face(focused, baseline=10),
            pressed=Face(pressed, baseline=13),
            typeface=self.medium,
            colour=palette.ABYSS,
            on_move=partial(pack.play, "menu-move"),
            on_choose=partial(pack.play, "menu-choose"),
        )
