"""Pictures of what to press, as it is printed on the device in use."""

from collections.abc import Sequence
from functools import cache

import pygame

from game.engine.devices.bindings import Family, Legend
from game.engine.devices.hub import Devices
from game.engine.input import DIRECTIONS, Button, Nav
from game.kit.pack import Pack
from game.kit.sprites import Sprite
from game.kit.text import Align

CREAM = "#FFF4D8"
INK = "#0E0A1F"
LABEL_PIXELS = 17
LABEL_BASELINE = 6
CAP_PADDING = 12
GAP = 8

_FACES = (Button.CROSS, Button.CIRCLE, Button.SQUARE, Button.TRIANGLE)
_LETTERS = {
    Family.XBOX: dict(zip(_FACES, "ABXY", strict=True)),
    Family.NINTENDO: dict(zip(_FACES, "BAYX", strict=True)),
    Family.GAMECUBE: dict(zip(_FACES, "AXBY", strict=True)),
}
_NAMES = {
    Family.XBOX: {
        Button.L1: "LB",
        Button.R1: "RB",
        Button.L2: "LT",
        Button.R2: "RT",
        Button.SELECT: "View",
        Button.START: "Menu",
    },
    Family.NINTENDO: {Button.L1: "L", Button.R1: "R", Button.L2: "ZL", Button.R2: "ZR"},
    Family.GAMECUBE: {Button.L1: "L", Button.R1: "R", Button.SELECT: "Z"},
}


def name_of(legend: Legend) -> str:
    family, mark = legend
    if not isinstance(mark, Button):
        return mark
    return _LETTERS.get(family, {}).get(mark) or _NAMES.get(family, {}).get(mark) or mark.label


class Prompts:
    """Where the device in use has nothing to press, as in a menu by touch, nothing is drawn."""

    def __init__(self, shared: Pack, devices: Devices) -> None:
        self._pictures = shared.pictures
        self._labels = shared.typeface("display", LABEL_PIXELS)
        self._devices = devices
        self._glyph = cache(self._compose)

    @property
    def family(self) -> Family:
        return self._devices.in_use.family

    @property
    def is_by_touch(self) -> bool:
        return self.family is Family.TOUCH

    @property
    def is_pointing(self) -> bool:
        return self._devices.is_pointing

    def family_of_pad(self, player: int) -> Family | None:
        """None if that player has no pad."""
        return next((pad.family for pad in self._devices.pads.seated[player:]), None)

    def legend(self, wanted: Button | Nav) -> Legend | None:
        return self._devices.in_use.legend(wanted)

    def draw(self, canvas: pygame.Surface, wanted: Button | Nav, x: float, y: float) -> None:
        if legend := self.legend(wanted):
            self.draw_legend(canvas, legend, x, y)

    def draw_legend(
        self,
        canvas: pygame.Surface,
        legend: Legend,
        x: float,
        y: float,
        align: Align = Align.CENTRE,
    ) -> int:
        """Gives the width that it took."""
        picture, label = self._glyph(legend)
        centre = x + (0.5 - align.value) * picture.width
        picture.draw(canvas, centre, y)
        if label:
            label.draw(canvas, centre, y + LABEL_BASELINE)
        return picture.width

    def width_of(self, legend: Legend) -> int:
        return self._glyph(legend)[0].width

    def draw_row(
        self,
        canvas: pygame.Surface,
        row: Sequence[tuple[Button | Nav, str]],
        right: float,
        y: float,
    ) -> None:
        """For a dark ground. A prompt with no words shares those of the next."""
        right += 2 * GAP
        for wanted, words in reversed(row):
            if legend := self.legend(wanted):
                if words:
                    right -= self.draw_words(canvas, words, right - 2 * GAP, y) + 3 * GAP
                right -= self.draw_legend(canvas, legend, right, y, Align.RIGHT) + GAP // 4

    def draw_words(self, canvas: pygame.Surface, words: str, right: float, y: float) -> int:
        """Gives the width that they took."""
        caption = self._labels.sprite(words, CREAM, Align.RIGHT)
        caption.draw(canvas, right, y + LABEL_BASELINE)
        return caption.width

    def _compose(self, legend: Legend) -> tuple[Sprite, Sprite | None]:
        family, mark = legend
        on_a_key = family is Family.KEYBOARD
        if isinstance(mark, Button) and mark in DIRECTIONS:
            return self._pictures.sprite(f"{'key' if on_a_key else 'pad'}-{mark}"), None
        if isinstance(mark, Button) and mark in _FACES:
            if family not in _LETTERS:
                return self._pictures.sprite(f"pad-{mark}"), None
            return self._pictures.sprite("pad-round"), self._labels.sprite(name_of(legend), CREAM)
        label = self._labels.sprite(name_of(legend), INK if on_a_key else CREAM)
        caps = self._pictures.frames("key-cap" if on_a_key else "pad-pill")
        return next(
            (cap for cap in caps if cap.width >= label.width + CAP_PADDING), caps[-1]
        ), label
