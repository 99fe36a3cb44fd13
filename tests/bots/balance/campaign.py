"""What a player has by each level, and the wins that are kept."""

from dataclasses import replace
from pathlib import Path

from game.engine.replay import read_replay
from game.tower_defender.career.campaign import FIRST_TOWERS, number_of
from game.tower_defender.content.levels import CAMPAIGN
from game.tower_defender.content.towers import TOWERS
from game.tower_defender.content.tuning import LIVES_SHARE_FOR_STARS
from game.tower_defender.content.winnings import FOR_A_STAR, FOR_A_WIN, marbles_for
from game.tower_defender.rules import RULEBOOK
from game.tower_defender.rules.commands import Aim, Build, Upgrade
from tests.bots.balance.plans import Purchase

REPLAYS = Path(__file__).parents[2] / "replays"
ALL_STARS = len(LIVES_SHARE_FOR_STARS)


def on_sale(level):
    return tuple(name for each in CAMPAIGN[: number_of(level)] for name in each.brings)


def spare_marbles(level):
    """After three stars on each earlier level, and buying every tower that is on sale."""
    bought = [name for name in on_sale(level) if name not in FIRST_TOWERS]
    won = (number_of(level) - 1) * (FOR_A_WIN + ALL_STARS * FOR_A_STAR)
    return won - sum(marbles_for(TOWERS[name]) for name in bought)


def lives_for_all_stars(level):
    return round(LIVES_SHARE_FOR_STARS[-1] * level.lives)


def for_all_stars(level):
    """The level, lost as soon as its third star is."""
    return replace(level, lives=level.lives - lives_for_all_stars(level) + 1)


def kept_path(level):
    return REPLAYS / f"tower-defender-{level.address}.replay"


def kept_replay(level):
    return read_replay(kept_path(level).read_bytes())


def kept_plan(level):
    towers, tiles = {}, []
    for repeats, written in kept_replay(level).commands:
        match RULEBOOK.decode(written):
            case Build(tile, tower):
                towers[tile] = Purchase(tower, tile)
                tiles.append(tile)
            case Upgrade(tile):
                tiles += [tile] * repeats
            case Aim(tile, aim):
                towers[tile] = towers[tile]._replace(aim=aim)
    return tuple(towers[tile] for tile in tiles)
