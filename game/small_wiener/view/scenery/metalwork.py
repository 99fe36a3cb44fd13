"""The metalwork that a map calls for: steel, spikes, platforms, ladders and anchors' chains."""

from collections.abc import Iterator

from pygame import Rect

from game.kit.sprites import Sprite
from game.small_wiener.content.room import LADDER, METAL, PLATFORM, SPIKES, TILE, Room
from game.small_wiener.view.scenery.stamps import Art, Stamp, column, strip, texture, whole
from game.small_wiener.view.scenery.survey import BUILT, Survey, blocks, runs

DECK_DEPTH = 18
SHACKLE_INSET = 5
SHACKLE_HEIGHT = 8
ANCHOR_BRACKET_HEIGHT = 28
"""Above the middle of its ring."""


def steel(art: Art, room: Room) -> Iterator[Stamp]:
    if not room.cells(METAL):
        return
    survey = Survey(room, METAL)
    for block in survey.blocks:
        yield from texture(art("plates")[0], block)
    for x, top, bottom, inward in survey.walls:
        band = Rect(x - TILE, top, 2 * TILE, bottom - top)
        yield from column(art("steel-wall")[0].facing(inward), band, x, top)
    for name, edges in (("steel-ceiling", survey.ceilings), ("steel-floor", survey.floors)):
        for y, left, right, _ in edges:
            yield from strip(art(name)[0], Rect(left, y - TILE, right - left, 2 * TILE), left, y)


def metalwork(art: Art, survey: Survey) -> Iterator[Stamp]:
    room = survey.room
    for x, y in room.anchors:
        yield from chain(art("chain")[0], x, survey.overhead(x, y), y - ANCHOR_BRACKET_HEIGHT)
    for row, line in reversed(list(enumerate(room.rows))):
        for start, end in runs(line, PLATFORM):
            yield from _platform(art, survey, start, end, row * TILE)
    for bed in blocks(room.rows, SPIKES):
        yield from strip(art("spikes")[0], bed.inflate(0, TILE), bed.left, bed.bottom)
    for block in blocks(room.rows, LADDER):
        for x in range(block.left + TILE // 2, block.right, TILE):
            yield from column(art("ladder")[0], block, x, block.top)
            yield whole(art("ladder-top")[0], x, block.top)


def chain(links: Sprite, x: int, top: int, bottom: int) -> Iterator[Stamp]:
    return column(links, Rect(x - links.width, top, 2 * links.width, bottom - top), x, bottom)


def _platform(art: Art, survey: Survey, start: int, end: int, y: int) -> Iterator[Stamp]:
    yield from strip(art("deck")[0], Rect(start, y - TILE, end - start, 2 * TILE), start, y)
    for x, inward in ((start, 1), (end, -1)):
        if survey.is_built(x - inward, y):
            yield whole(art("deck-bracket")[0].facing(inward), x, y)
            continue
        if survey.room.tile((x - inward) // TILE, y // TILE) == LADDER:
            continue
        eye = x + SHACKLE_INSET * inward
        top = survey.overhead(eye, y, BUILT + PLATFORM)
        if not survey.is_built(eye, top - 1):
            top -= TILE - DECK_DEPTH
        yield from chain(art("chain")[0], eye, top, y - SHACKLE_HEIGHT)
        yield whole(art("deck-shackle")[0].facing(inward), x, y)
