"""Buying, upgrading and selling towers. Each `why_not` is asked by the screen too, beforehand."""

from game.engine.wording import counted
from game.tower_defender.content.towers import TOWERS
from game.tower_defender.content.tuning import SELLING_PERCENT
from game.tower_defender.content.weapons import Laid
from game.tower_defender.rules.armoury import MASTER_LEVEL, TOP_LEVEL, price_of, weapon_of
from game.tower_defender.rules.board import WAYS, Tile
from game.tower_defender.rules.boosts import refit
from game.tower_defender.rules.events import Deal, Refused, Traded
from game.tower_defender.rules.state import State, Tower

NEEDS_A_RANK = "To specialise it, buy its Top level in the Workshop"


def why_not_afford(state: State, price: int) -> str:
    short = price - state.credits
    return f"{counted(short, 'more credit')} needed" if short > 0 else ""


def why_not_build_on(state: State, tile: Tile) -> str:
    mark = state.board.marks.get(tile, "")
    if mark != ".":
        return "Not on the road" if mark in {*WAYS, "+"} else "No room to build here"
    return "There is a tower here" if state.tower_on(tile) else ""


def building_price(state: State, name: str) -> int:
    return price_of(TOWERS[name], ranks=state.level.ranks_of(name))


def why_not_build(state: State, tile: Tile, name: str) -> str:
    if name not in state.level.stock:
        return "That tower is not in the shop"
    return why_not_build_on(state, tile) or why_not_afford(state, building_price(state, name))


def build(state: State, tile: Tile, name: str) -> None:
    if reason := why_not_build(state, tile, name):
        is_for_money = name in state.level.stock and not why_not_build_on(state, tile)
        state.events.append(Refused(reason, is_for_money))
        return
    kind, ranks = TOWERS[name], state.level.ranks_of(name)
    tower = Tower(state.next_number(), kind, tile, ranks, weapon_of(kind, ranks=ranks))
    state.towers.append(tower)
    _pay(state, tower, Deal.BUILT)
    tower.charge = tower.aims_at_charge - tower.rate


def choices_for(tower: Tower) -> tuple[str, ...]:
    """What an `Upgrade` may name: nothing, but for the step that is a specialisation."""
    steps_taken = tower.level + bool(tower.specialisation)
    if steps_taken >= TOP_LEVEL + tower.ranks.level:
        return ()
    return tuple(c.name for c in tower.kind.specialisations) if steps_taken == TOP_LEVEL else ("",)


def grade_after(tower: Tower, choice: str) -> tuple[int, str]:
    """Its level and specialisation, once upgraded."""
    return (tower.level, choice) if choice else (tower.level + 1, tower.specialisation)


def upgrade_price(tower: Tower, specialisation: str) -> int:
    return price_of(tower.kind, *grade_after(tower, specialisation), tower.ranks)


def why_not_upgrade(state: State, tower: Tower, specialisation: str) -> str:
    if not (choices := choices_for(tower)):
        return "It is fully upgraded" if tower.specialisation else NEEDS_A_RANK
    if specialisation not in choices:
        if tower.specialisation:
            return "It has specialised already"
        return f"Choose {' or '.join(choices)}" if any(choices) else "It is too soon to specialise"
    return why_not_afford(state, upgrade_price(tower, specialisation))


def upgrade(state: State, tower: Tower, specialisation: str) -> None:
    if reason := why_not_upgrade(state, tower, specialisation):
        state.events.append(Refused(reason, is_for_money=specialisation in choices_for(tower)))
        return
    tower.level, tower.specialisation = grade_after(tower, specialisation)
    _pay(state, tower, Deal.SPECIALISED if specialisation else Deal.UPGRADED)


def can_undo(state: State, tower: Tower) -> bool:
    return _undoable(state, tower) > 0


def selling_price(state: State, tower: Tower) -> int:
    """A share of what was really paid, and all of what could still be undone."""
    settled = len(tower.paid) - _undoable(state, tower)
    return sum(tower.paid[:settled]) * SELLING_PERCENT // 100 + sum(tower.paid[settled:])


def sell(state: State, tower: Tower) -> None:
    _remove(state, tower)
    _refund(state, tower, Deal.SOLD, selling_price(state, tower))


def undo(state: State, tower: Tower) -> None:
    if not can_undo(state, tower):
        state.events.append(Refused("Time has moved on since then"))
        return
    tower.bought_then -= 1
    if tower.specialisation and tower.level < MASTER_LEVEL:
        tower.specialisation = ""
    elif tower.level > 1:
        tower.level -= 1
    else:
        _remove(state, tower)
    _refund(state, tower, Deal.UNDONE, tower.paid.pop())


def _undoable(state: State, tower: Tower) -> int:
    return tower.bought_then if tower.bought_tick == state.tick else 0


def _pay(state: State, tower: Tower, deal: Deal) -> None:
    price = price_of(tower.kind, tower.level, tower.specialisation, tower.ranks)
    state.credits -= price
    tower.paid.append(price)
    tower.bought_then, tower.bought_tick = _undoable(state, tower) + 1, state.tick
    refit(state)
    state.events.append(Traded(deal, tower, -price))


def _remove(state: State, tower: Tower) -> None:
    """Its mines go with it, or a tower could be sold and built again to lay more."""
    state.towers.remove(tower)
    state.parcels = [
        parcel
        for parcel in state.parcels
        if not (parcel.tower is tower and isinstance(parcel.weapon.remote, Laid))
    ]


def _refund(state: State, tower: Tower, deal: Deal, amount: int) -> None:
    state.credits += amount
    refit(state)
    state.events.append(Traded(deal, tower, amount))
