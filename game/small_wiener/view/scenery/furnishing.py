"""Turns a room's decor into stamps, sorted by how deep in the picture each belongs."""

from collections.abc import Iterable, Iterator

from pygame import Rect

from game.engine.strain import Detail
from game.small_wiener.content.decor import Kind, Piece
from game.small_wiener.content.room import TILE, Mark
from game.small_wiener.view.scenery.backing import Backing
from game.small_wiener.view.scenery.metalwork import chain
from game.small_wiener.view.scenery.stamps import (
    Art,
    Stamp,
    column,
    down_to,
    escapement,
    flicker,
    moving,
    sway,
    texture,
    whole,
)
from game.small_wiener.view.scenery.survey import Edge, Survey

HANGER_HEIGHT = 19
"""From a lantern's flame or a banner's rod up to its chain."""
LAMP_POST_HEIGHT = 98
HYDRANT_FLAME_HEIGHT = 74


class Furnishing:
    """`walls` and `behind` go under the terrain, `inset` on it, and `lights` over the rest."""

    def __init__(self, art: Art, survey: Survey, backing: Backing, pieces: Iterable[Piece]) -> None:
        self._art = art
        self._survey = survey
        self.walls = [
            stamp for wall in backing.walls for stamp in texture(art("back-wall")[0], wall)
        ]
        self.behind: list[Stamp] = []
        self.inset: list[Stamp] = []
        self.lights: list[Stamp] = []
        self.foreground: list[Stamp] = []
        for end in backing.ends:
            self.behind += self._pilaster(end)
        for kind, across, down, variation in pieces:
            self._place(kind, round(across * TILE), round(down * TILE), variation)
        for x, y in survey.room.spots(Mark.HYDRANT):
            self.lights += _glow(moving(art("halo"), x, y - HYDRANT_FLAME_HEIGHT, flicker))
            self.lights += _glow(whole(art("pool")[0], x, y))

    def _place(self, kind: Kind, x: int, y: int, variation: int) -> None:
        art = self._art
        match kind:
            case Kind.LANTERN:
                self._hang(x, y - HANGER_HEIGHT)
                self.lights += lantern(art, x, y)
            case Kind.BANNER:
                self._hang(x, y - HANGER_HEIGHT)
                self.behind.append(moving(art("banner"), x, y, sway, lead_ticks=x))
            case Kind.LAMP_POST:
                self.lights += lamp_post(art, x, y)
            case Kind.COGS:
                pinion = tuple(frame.mirrored for frame in art("pinion"))
                self.behind.append(moving(pinion, x + 66, y - 33, escapement))
                self.behind.append(moving(art("cog"), x, y, escapement))
            case Kind.VAULT:
                self.inset.append(whole(art("vault")[0], x, y))
                self.inset.append(moving(art("vault-works"), x, y, escapement))
            case Kind.IVY:
                self.foreground.append(whole(art("ivy")[0], x, y))
            case Kind.MOONBEAM:
                self.behind += _glow(whole(art(kind)[0], x, y))
            case Kind.NICHE:
                self.inset.append(whole(art(kind)[0], x, y))
            case _:
                if kind is Kind.HANGING:
                    self._hang(x, y)
                self.behind.append(whole(art(kind)[variation % len(art(kind))], x, y))

    def _hang(self, x: int, y: int) -> None:
        self.behind += chain(self._art("dim-chain")[0], x, self._survey.overhead(x, y), y)

    def _pilaster(self, end: Edge) -> Iterator[Stamp]:
        x, top, bottom, inward = end
        shaft = Rect(x - TILE, top, 2 * TILE, bottom - top)
        yield from column(self._art("pilaster")[0].facing(-inward), shaft, x, top)
        yield whole(self._art("capital")[0].facing(-inward), x, top)
        yield whole(self._art("plinth")[0].facing(-inward), x, bottom)


def lantern(art: Art, x: int, y: int) -> list[Stamp]:
    halo, lamp = (moving(art(name), x, y, flicker, lead_ticks=x) for name in ("halo", "lantern"))
    return [*_glow(halo), lamp]


def lamp_post(art: Art, x: int, y: int) -> list[Stamp]:
    post, pool = (whole(art(name)[0], x, y) for name in ("lamp-post", "pool"))
    return [post, *_glow(pool), *lantern(art, x, y - LAMP_POST_HEIGHT)]


def _glow(light: Stamp) -> list[Stamp]:
    """Every pixel of one must be blended, so a slow machine leaves these out first."""
    return down_to(Detail.FULL, [light])
