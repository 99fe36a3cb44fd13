"""A generated map's name, and the problem that it poses."""

from game.engine.dice import Dice
from game.tower_defender.content.levels.parts import Level
from game.tower_defender.content.tabletops import Tabletop
from game.tower_defender.rules.board import Board
from game.tower_defender.rules.generation.sites import MOST_SCARCE_SITES

TOYS = {
    Tabletop.MEADOW: "Bobbin Thimble Acorn Clover Ribbon Marble Domino Teacup Skittle Pinwheel "
    "Crayon Buckle Conker Patchwork Whistle Gingham",
    Tabletop.SHORE: "Bucket Pebble Limpet Starfish Paddle Driftwood Seashell Pennant Lolly Dinghy "
    "Anchor Parasol Barnacle Sandal Puffin Coral",
    Tabletop.WINTER: "Mitten Tinsel Bauble Sleigh Icicle Cocoa Pompom Lantern Nutmeg Robin "
    "Toboggan Jingle Pinecone Candle Sugar Holly",
}
PLACES = {
    Tabletop.MEADOW: "Green Lane Field Dell Copse Common Vale Downs Glade Acre Lea Walk",
    Tabletop.SHORE: "Bay Cove Sands Dunes Point Strand Beach Reef Shoals Quay Isle Shore",
    Tabletop.WINTER: "Drift Pass Peak Slope Ridge Hollow Fell Glen Trail Pines Summit Wood",
}
SHORT_TILES, LONG_TILES = 32, 48


def name(dice: Dice, tabletop: Tabletop) -> str:
    """Whole words are paired, never syllables, so that none is made by accident."""
    return f"{dice.pick(TOYS[tabletop].split())} {dice.pick(PLACES[tabletop].split())}"


def problem(level: Level, board: Board) -> str:
    """The chief peeps are the two of which most come, Walkers aside, by their bounties."""
    purses = dict.fromkeys((kind for kind in level.peeps[1:] if not kind.is_boss), 0)
    for wave in level.waves:
        for kind, size, _, _ in wave.groups:
            if kind in purses:
                purses[kind] += size * kind.bounty
    first, second, *_ = sorted(purses, key=lambda kind: -purses[kind])
    boss = next(kind for kind in level.peeps if kind.is_boss)
    ending = "and there is no last wave" if level.is_endless else f"and then the {boss.name}"
    room = ", with little room to build" * (len(board.sites) <= MOST_SCARCE_SITES)
    return f"{_road(board)}{room}. {first.name} and {second.name} peeps, {ending}."


def _road(board: Board) -> str:
    marks, length = list(board.marks.values()), board.routes[0].length
    if marks.count("E") > 1:
        return "Two toyboxes"
    if len(board.routes) > 1:
        return "A road that forks"
    if "+" in marks:
        return "A road that loops"
    if length < SHORT_TILES:
        return "A short road"
    return "A long road" if length > LONG_TILES else "A winding road"
