"""Furnishes a room from its map alone, the same way every time, and clear of the play."""

from collections.abc import Iterable
from itertools import count

from pygame import Rect

from game.small_wiener.content.decor import FOOTPRINTS, Kind, Piece
from game.small_wiener.content.room import METAL, TILE
from game.small_wiener.view.scenery.backing import Backing
from game.small_wiener.view.scenery.clearance import chains, clear_air
from game.small_wiener.view.scenery.survey import Edge, Survey, blocks, dice_for

SPACING = {
    Kind.WINDOW: (170, 300),
    Kind.LAMP_POST: (420, 240),
    Kind.LANTERN: (330, 240),
    Kind.FURNITURE: (230, 100),
    Kind.BANNER: (520, 300),
    Kind.HANGING: (440, 200),
    Kind.COGS: (700, 400),
    Kind.FITTING: (170, 150),
    Kind.VAULT: (800, 300),
    Kind.NICHE: (760, 300),
}
"""How far across or down each keeps from its like. Lamps are few, because halos are slow."""
BACKED = {Kind.WINDOW, Kind.FITTING, Kind.COGS, Kind.BANNER}
"""These keep to the back walls. A banner in the open would hide the view."""
ALIKE = {Kind.LAMP_POST: Kind.LANTERN}

ELBOW_ROOM = 12
HEADROOM = 84
"""Nothing hangs lower over a floor, where it would seem to be in Art's way."""
STRIDE = 44


def planned_pieces(survey: Survey, backing: Backing, busy: list[Rect]) -> list[Piece]:
    decorator = _Decorator(survey, backing, busy)
    decorator.mount(Kind.WINDOW)
    decorator.hang(Kind.LANTERN, drops=(150, 110, 190, 70, 36))
    decorator.stand(Kind.FURNITURE)
    decorator.stand(Kind.LAMP_POST)
    decorator.hang(Kind.BANNER, drops=(30, 50))
    decorator.hang(Kind.HANGING, drops=(24, 50, 8))
    decorator.mount(Kind.FITTING)
    decorator.mount(Kind.COGS)
    decorator.embed_all()
    return decorator.pieces


def planned_insets(survey: Survey, backing: Backing, busy: list[Rect]) -> list[Piece]:
    """Only what is set into the stone."""
    decorator = _Decorator(survey, backing, busy)
    decorator.embed_all()
    return decorator.pieces


class _Decorator:
    """Each method tries places all over the room in turn, and takes every one that is free."""

    def __init__(self, survey: Survey, backing: Backing, busy: list[Rect]) -> None:
        self.pieces: list[Piece] = []
        self._survey = survey
        self._backing = backing
        self._dice = dice_for(survey.room, "pieces")
        self._bounds = Rect(0, 0, survey.room.width, survey.room.height)
        self._solids = survey.blocks + blocks(survey.plan, METAL)
        pilasters = [Rect(x - 16, top, 32, bottom - top) for x, top, bottom, _ in backing.ends]
        self._taken = [*busy, *pilasters, *chains(survey)]
        self._clear_air = clear_air(survey.room, backing)
        self._territories: dict[Kind, list[Rect]] = {kind: [] for kind in SPACING}
        self._variations = {kind: count(self._dice.below(60)) for kind in SPACING}

    def stand(self, kind: Kind) -> None:
        floors = [floor for floor in self._survey.floors if floor.end - floor.start >= 5 * TILE]
        for x, y in self._along(floors, FOOTPRINTS[kind][2] // 2):
            if self._is_free(kind, x, y, area := footprint(kind, x, y)):
                self._take(kind, x, y, area)

    def hang(self, kind: Kind, drops: tuple[int, ...]) -> None:
        for x, ceiling in self._along(self._survey.ceilings, TILE):
            for y in (ceiling + drop + x % 3 * 8 for drop in drops):
                area = footprint(kind, x, y).union((x, ceiling, 1, 1))
                is_high = area.move(0, HEADROOM).collidelist(self._solids) < 0
                is_aside = area.collidelist(self._clear_air) < 0
                if is_high and is_aside and self._is_free(kind, x, y, area):
                    self._take(kind, x, y, area)
                    break

    def mount(self, kind: Kind) -> None:
        left, top, width, height = FOOTPRINTS[kind]
        for x, y in self._on_walls():
            area = Rect(x - width // 2, y - height // 2, width, height)
            place = (area.left - left, area.top - top)
            is_high = area.move(0, TILE // 2).collidelist(self._solids) < 0
            if is_high and self._is_free(kind, *place, area):
                self._take(kind, *place, area)

    def embed_all(self) -> None:
        self._embed(Kind.VAULT, depth=98)
        self._embed(Kind.NICHE, depth=60)

    def _embed(self, kind: Kind, depth: int) -> None:
        survey = self._survey
        places = [block.center for block in survey.blocks if block.height > 3 * TILE]
        places += [(x, y + depth) for x, y in self._along(survey.floors, 2 * TILE)]
        for x, y in places:
            area = footprint(kind, x, y).inflate(2 * TILE, 2 * ELBOW_ROOM)
            seen = area.clip(self._bounds)
            is_buried = seen.width == area.width and survey.within(seen) == [seen]
            if is_buried and self._is_apart(kind, x, y, area):
                self._take(kind, x, y, area)

    def _along(self, edges: Iterable[Edge], margin: int) -> list[tuple[int, int]]:
        return self._dice.shuffled(
            [
                (x, level)
                for level, start, end, _ in edges
                for x in range(start + margin + ELBOW_ROOM, end - margin, STRIDE)
            ]
        )

    def _on_walls(self) -> list[tuple[int, int]]:
        """Middles first, so that one piece on a small wall is centred."""
        walls = [wall for wall in self._backing.walls if wall.width > 2 * TILE]
        rest = [
            (x, y)
            for wall in walls
            for x in range(wall.left + 2 * TILE, wall.right - TILE, STRIDE)
            for y in range(wall.top + STRIDE + ELBOW_ROOM // 2, wall.bottom, 2 * TILE)
        ]
        return [wall.center for wall in walls] + self._dice.shuffled(rest)

    def _is_free(self, kind: Kind, x: int, y: int, area: Rect) -> bool:
        is_in_air = self._bounds.contains(area) and area.collidelist(self._solids) < 0
        is_supported = kind not in BACKED or area.collidelist(self._backing.openings) < 0
        return is_in_air and is_supported and self._is_apart(kind, x, y, area)

    def _is_apart(self, kind: Kind, x: int, y: int, area: Rect) -> bool:
        territories = self._territories[ALIKE.get(kind, kind)]
        return Rect(x, y, 1, 1).collidelist(territories) < 0 and area.collidelist(self._taken) < 0

    def _take(self, kind: Kind, x: int, y: int, area: Rect) -> None:
        across, down = SPACING[kind]
        territory = Rect(x - across, y - down, 2 * across, 2 * down)
        self._territories[ALIKE.get(kind, kind)].append(territory)
        self._taken.append(area.inflate(2 * ELBOW_ROOM, 0))
        self.pieces.append(Piece(kind, x / TILE, y / TILE, next(self._variations[kind])))


def footprint(kind: Kind, x: int, y: int) -> Rect:
    return Rect(FOOTPRINTS[kind]).move(x, y)
