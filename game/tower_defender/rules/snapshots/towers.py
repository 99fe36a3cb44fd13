"""Puts the towers back. What was paid for anything that is no more is refunded."""

from game.engine.fields import UnreadableError
from game.tower_defender.content.towers import TOWERS
from game.tower_defender.rules.armoury import TOP_LEVEL, weapon_of
from game.tower_defender.rules.boosts import refit
from game.tower_defender.rules.commands import Targeting
from game.tower_defender.rules.snapshots.origins import grades_of, read_grade
from game.tower_defender.rules.snapshots.records import Record
from game.tower_defender.rules.state import NEVER, Peep, State, Tower

MOST_CHARGE = 1_000_000


def read_towers(state: State, saved: Record) -> dict[int, Tower]:
    """Gives those that stand, and those sold whose work goes on, by number."""
    for row in saved.rows("towers", len(state.board.sites)):
        level, specialisation = read_grade(row)
        paid = row.wholes("paid", NEVER)
        if len(paid) != level + bool(specialisation):
            raise UnreadableError("it has a tower that was not paid for step by step")
        if tower := _tower(state, row):
            if state.tower_on(tower.tile):
                raise UnreadableError("it has two towers on one site")
            state.towers.append(tower)
        state.credits += sum(paid[len(tower.paid) if tower else 0 :])
    refit(state)
    sold = [tower for row in saved.rows("sold") if (tower := _tower(state, row))]
    by_number = {tower.number: tower for tower in (*state.towers, *sold)}
    if len(by_number) < len(state.towers) + len(sold):
        raise UnreadableError("it has two towers with one number")
    return by_number


def take_aim_again(state: State, saved: Record, peeps: dict[int, Peep]) -> None:
    targets = {row.count("number"): row.count("target") for row in saved.rows("towers")}
    for tower in state.towers:
        tower.target = peeps.get(targets[tower.number])


def _tower(state: State, row: Record) -> Tower | None:
    if not (kind := TOWERS.get(row.word("kind"))):
        return None
    tile = (row.count("x"), row.count("y"))
    if state.board.marks.get(tile) != ".":
        raise UnreadableError("it has a tower where none can stand")
    grade, paid = read_grade(row), list(row.wholes("paid", NEVER))
    bought_then = row.count("bought_then", len(paid))
    if grade not in grades_of(kind):
        grade, paid, bought_then = (TOP_LEVEL, ""), paid[:TOP_LEVEL], 0
    ranks = state.level.ranks_of(kind.name)
    return Tower(
        row.count("number", state.numbers_given),
        kind,
        tile,
        ranks,
        weapon_of(kind, *grade, ranks),
        *grade,
        targeting=row.one_of("targeting", Targeting.FIRST),
        paid=paid,
        bought_tick=row.count("bought_tick", state.tick),
        bought_then=bought_then,
        # `refit` adds the charge at which it aims.
        charge=int(row.number("charge_past_aiming", -MOST_CHARGE, MOST_CHARGE)),
        ticks_on_target=row.count("ticks_on_target"),
        dealt=row.number("dealt"),
    )
