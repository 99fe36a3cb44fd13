"""The parts of a room that decoration must keep out of, in room pixels."""

from collections.abc import Iterator

from pygame import Rect

from game.engine.geometry import PICTURE_WIDTH
from game.small_wiener.content import room as tiles
from game.small_wiener.content.prizes import CLOCK_PARTS
from game.small_wiener.content.room import TILE, Mark, Room
from game.small_wiener.view.scenery.backing import Backing
from game.small_wiener.view.scenery.survey import Survey, blocks

WORKING_TILES = (
    *(tiles.PLATFORM, tiles.LADDER, tiles.PERCH, tiles.SPIKES),
    *(tiles.CRACKED_FLOOR, tiles.CRACKED_WALL, tiles.GATE, tiles.SHUTTER),
)
SIGNS = "123456789"
ALOFT = {Mark.ANCHOR, Mark.WINDER, Mark.SWITCH}
AROUND_ALOFT, AROUND_STANDING = Rect(-56, -72, 112, 112), Rect(-48, -128, 96, 128)
"""What a mark keeps clear, from the middle of its tile's bottom edge."""
KEEPERS_CLOCK = Rect(140, -300, 168, 300)
"""From her feet."""

LANDMARK_LEFT, LANDMARK_WIDTH = 420, 250


def in_play(room: Room) -> list[Rect]:
    """The places that must be left plain."""
    found = [
        block for tile in WORKING_TILES if room.cells(tile) for block in blocks(room.rows, tile)
    ]
    for mark in (*Mark, *SIGNS):
        around = AROUND_ALOFT if mark in ALOFT else AROUND_STANDING
        found += [around.move(spot) for spot in room.spots(mark)]
    if room.gate_wants == CLOCK_PARTS:
        found += map(KEEPERS_CLOCK.move, room.spots(Mark.CHARACTER))
    return found


def clear_air(room: Room, backing: Backing) -> list[Rect]:
    """Where a thing on a chain would pass for an anchor, or would always hide the landmark."""
    if any(room.cells(mark) for mark in ALOFT):
        return backing.openings
    if room.width > PICTURE_WIDTH:
        return []
    landmark = Rect(LANDMARK_LEFT, 0, LANDMARK_WIDTH, room.height)
    return [opening.clip(landmark) for opening in backing.openings]


def chains(survey: Survey) -> Iterator[Rect]:
    """Those that hold up anchors and platforms."""
    decks = blocks(survey.room.rows, tiles.PLATFORM)
    ends = [(x, deck.top) for deck in decks for x in (deck.left, deck.right - 1)]
    for x, y in (*survey.room.anchors, *ends):
        top = survey.overhead(x, y)
        yield Rect(x - TILE // 2, top, TILE, y - top)
