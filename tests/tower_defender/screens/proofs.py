"""Proof-reads a drawing: which words, icons and panels were put where, by their ink."""

from functools import lru_cache
from itertools import combinations
from typing import NamedTuple

import pygame

from game.kit.sprites import Pictures, Sprite
from game.kit.text import Typeface

PANEL, WORDS, ICON = "panel", "words", "icon"
BACKINGS = {"card-head", "top-bar", "tray", "tray-shade"}
LETTERED = {"key-cap", "pad-pill", "pad-round"}
LEAST_GAP = 2


class Mark(NamedTuple):
    sort: str
    name: str
    ink: pygame.Rect
    mask: pygame.Mask
    corner: tuple[int, int]

    def touches(self, area):
        offset = (area.x - self.corner[0], area.y - self.corner[1])
        return self.ink.colliderect(area) and self.mask.overlap(
            pygame.Mask(area.size, fill=True), offset
        )


@lru_cache(4096)
def ink_of(sprite):
    mask = pygame.mask.from_surface(sprite._pixels())
    first, *rest = mask.get_bounding_rects() or [pygame.Rect(0, 0, 0, 0)]
    return mask, first.unionall(rest)


class Proof:
    """It must be made before the game is opened. From then on, sprites are noted and not drawn."""

    def __init__(self, monkeypatch):
        self._marks, self._names = [], {}
        self._name(monkeypatch, Typeface, "_render", lambda text, *_: (WORDS, text))
        self._name(monkeypatch, Sprite, "stretched", lambda *_: (PANEL, "a panel"))
        self._name(monkeypatch, Pictures, "_find", lambda n: (PANEL if n in BACKINGS else ICON, n))
        monkeypatch.setattr(Sprite, "draw", lambda sprite, _, x=0, y=0: self._note(sprite, x, y))

    def of(self, draw, *more):
        self._marks = []
        draw(pygame.display.get_surface(), *more)
        return [self._mark(*noted) for noted in self._marks]

    def _name(self, monkeypatch, owner, method, naming):
        real = getattr(owner, method)

        def named(instance, *arguments):
            made = real(instance, *arguments)
            for sprite in made if isinstance(made, tuple) else [made]:
                self._names[sprite] = naming(*arguments)
            return made

        monkeypatch.setattr(owner, method, named)

    def _note(self, sprite, x, y):
        self._marks.append((sprite, round(x), round(y)))

    def _mark(self, sprite, x, y):
        sort, name = self._names.get(sprite, (ICON, "a tower"))
        area = sprite.bounds.move(x, y)
        if sort == PANEL:
            return Mark(sort, name, area, None, area.topleft)
        mask, ink = ink_of(sprite)
        return Mark(sort, name, ink.move(area.topleft), mask, area.topleft)


def _is_covered(panel, word, marks):
    """As a sheet's edge is, by the ribbon on which the word is written."""
    between = marks[marks.index(panel) + 1 : marks.index(word)]
    return any(mark.sort == PANEL and mark.ink.contains(word.ink) for mark in between)


def faults_in(marks, frame):
    """Words that leave the frame, straddle a panel's edge, or run into other words or an icon."""
    words = [mark for mark in marks if mark.sort == WORDS and mark.ink]
    assert words
    faults = set()
    for word in words:
        roomy = word.ink.inflate(2 * LEAST_GAP, 0)
        if not frame.contains(roomy):
            faults.add(f"“{word.name}” is clipped")
        for other in marks:
            if other.sort == PANEL:
                is_crossed = other.ink.colliderect(word.ink) and not other.ink.contains(roomy)
                if is_crossed and not _is_covered(other, word, marks):
                    faults.add(f"“{word.name}” crosses the edge of {other.name}")
            elif other.sort == ICON and other.touches(word.ink):
                is_its_letter = other.name in LETTERED and other.ink.contains(word.ink)
                faults |= set() if is_its_letter else {f"“{word.name}” runs into {other.name}"}
    for one, other in combinations(words, 2):
        if other.touches(one.ink.inflate(2 * LEAST_GAP, 0)):
            faults.add(f"“{one.name}” runs into “{other.name}”")
    return faults
