"""Spending marbles. Each deal gives the new kit, which is the old one if it is not allowed."""

from dataclasses import replace

from game.engine.wording import counted
from game.tower_defender.career.campaign import TOWER_DEBUTS, number_of
from game.tower_defender.career.standing import Standing
from game.tower_defender.content.ranks import MARBLES, UNRANKED, Ranks, Track, tracks_of
from game.tower_defender.content.towers import TOWERS
from game.tower_defender.content.winnings import marbles_for
from game.tower_defender.saves.kit import Kit

BEST_FIRST = (Track.LEVEL, Track.HEALTH, Track.RANGE, Track.PRICE, Track.SHIELD)


def why_not_buy(standing: Standing, name: str) -> str:
    if name in standing.owned:
        return "It is yours already."
    if name not in standing.on_sale:
        return f"On sale once level {number_of(TOWER_DEBUTS[name]) - 1} is won."
    return _why_not_afford(standing, marbles_for(TOWERS[name]))


def buy(name: str, standing: Standing) -> Kit:
    if why_not_buy(standing, name):
        return standing.kit
    return _with_ranks(standing, standing.ranks)._replace(bought=(*standing.kit.bought, name))


def next_rank_price(ranks: Ranks, track: Track) -> int | None:
    """None at the cap."""
    return next(iter(MARBLES[track][ranks.on(track) :]), None)


def why_not_raise(standing: Standing, name: str, track: Track) -> str:
    if name not in standing.owned or track not in tracks_of(TOWERS[name]):
        return "It has no such rank."
    price = next_rank_price(standing.ranks_of(name), track)
    return "That is the highest rank." if price is None else _why_not_afford(standing, price)


def raise_rank(name: str, track: Track, standing: Standing) -> Kit:
    return (
        standing.kit if why_not_raise(standing, name, track) else _moved(standing, name, track, 1)
    )


def raise_all(name: str, standing: Standing) -> Kit:
    """Every rank that can be afforded, the most useful tracks first."""
    for track in BEST_FIRST:
        while not why_not_raise(standing, name, track):
            standing = replace(standing, kit=raise_rank(name, track, standing))
    return standing.kit


def refund_rank(name: str, track: Track, standing: Standing) -> Kit:
    return _moved(standing, name, track, -1) if standing.ranks_of(name).on(track) else standing.kit


def refund_all(standing: Standing) -> Kit:
    return _with_ranks(standing, {})


def _why_not_afford(standing: Standing, price: int) -> str:
    if (short := price - standing.marbles) <= 0:
        return ""
    remedy = "Refund a rank, or win stars." if standing.ranks else "Stars pay marbles."
    return f"{counted(short, 'more marble')} needed. {remedy}"


def _moved(standing: Standing, name: str, track: Track, by: int) -> Kit:
    return _with_ranks(standing, {**standing.ranks, name: standing.ranks_of(name).moved(track, by)})


def _with_ranks(standing: Standing, ranks: dict[str, Ranks]) -> Kit:
    """Those that were handed back for being too dear are dropped, or they would return unasked."""
    unknown = {name: each for name, each in standing.kit.ranks.items() if name not in TOWERS}
    known = {name: each._asdict() for name, each in ranks.items() if each != UNRANKED}
    return standing.kit._replace(ranks={**unknown, **known})
