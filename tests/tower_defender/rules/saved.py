"""Busy battles to save, and ways to look inside what was saved."""

import json
import math
from dataclasses import replace
from pathlib import Path

from hypothesis import strategies as st

from game.engine.dice import Dice
from game.engine.packing import packed, unpacked
from game.tower_defender.content.levels.parts import Group, wave
from game.tower_defender.content.levels.sandbox import SANDBOX
from game.tower_defender.content.peeps import PEEPS
from game.tower_defender.content.ranks import Ranks
from game.tower_defender.content.towers import TOWERS
from game.tower_defender.rules.book import RULEBOOK
from game.tower_defender.rules.commands import (
    WAIT,
    Aim,
    Build,
    CallWave,
    Sell,
    Targeting,
    Undo,
    Upgrade,
)
from game.tower_defender.rules.snapshots import FORMAT
from game.tower_defender.rules.step import step
from game.tower_defender.saves.limits import LARGEST_UNPACKED_BYTES, LONGEST_SNAPSHOT
from tests.tower_defender.rules.field import Field, level_of

SAMPLES = Path(__file__).parents[2] / "snapshots"
EVERY_PEEP = wave(
    6.3, *(Group(kind, 3, 150, 10 * place) for place, kind in enumerate(PEEPS.values()))
)
PARADE = level_of(
    EVERY_PEEP, EVERY_PEEP, credits_=10**6, ranks=Ranks(level=2, range=1, health=2, shield=3)
)
PARADE_ON_A_TABLE = replace(PARADE, map=SANDBOX.map)
SITES = [(x, y) for x in range(3, 13) for y in (1, 3)]
"""Beside the start of the road, on both maps."""


def raised(field, name, tile, level, specialisation=""):
    field.build(name, specialisation or level, tile)
    if level == 4:
        field.order(Upgrade(tile, ""))


def orders(dice, ticks):
    """So many ticks, with an order or a few now and then. Some are refused."""
    for _ in range(ticks):
        yield WAIT
        if not dice.below(12):
            tile, kind = dice.pick(SITES), dice.pick(list(TOWERS.values()))
            build, upgrade = Build(tile, kind.name), Upgrade(tile, "")
            specialise = Upgrade(tile, dice.pick(kind.specialisations).name)
            yield from dice.pick(
                [
                    [Sell(tile), build],
                    [Sell(tile), build, upgrade, upgrade, specialise],
                    [upgrade],
                    [upgrade, Undo(tile)],
                    [Aim(tile, dice.pick(list(Targeting)))],
                ]
            )


def battle(seed, ticks, level=PARADE):
    field, dice = Field(level), Dice(seed)
    for tile in SITES:
        kind = dice.pick(list(TOWERS.values()))
        chosen = dice.pick(kind.specialisations).name
        raised(field, kind.name, tile, *dice.pick([(1, ""), (3, ""), (3, chosen), (4, chosen)]))
    for command in [CallWave(), *orders(dice, ticks)]:
        step(field.state, command)
    return field.state


def whole(state):
    """What is hashed, and what the hash leaves out: derived fields, and which object is which."""
    peeps = [
        (p.traits, p.pace, p.is_aloft, p.is_hidden, p.inbound, list(p.afflictions))
        for p in state.peeps()
    ]
    towers = [(t.ranks, t.weapon, t.rate, t.aims_at_charge, t.covers) for t in state.towers]
    weapons = [remote.weapon for remote in (*state.missiles, *state.parcels, *state.clouds)]
    return json.dumps(RULEBOOK.hashed(state)), peeps, towers, weapons


def inside(snapshot):
    return unpacked(snapshot, LONGEST_SNAPSHOT, LARGEST_UNPACKED_BYTES).data


def busy_save():
    """It has a row in every table, which after a retuning a fresh battle might not."""
    return (SAMPLES / f"format-{FORMAT}.txt").read_text()


ODDITIES = st.sampled_from(
    [
        *(0, 1, 2, 3, 4, 30, 0.5, 1e-300, -1, 10**6, 2**29, 10**18, 10**400, math.nan, math.inf),
        *(True, False, None, "", "won", "asleep", "Boss", "Missile", [], [[]], {}, ["shoved"]),
    ]
)


@st.composite
def tampered(draw):
    """A real snapshot with a few things changed, mostly to what might pass for right."""
    saved = inside(busy_save())
    tables = [name for name, value in saved.items() if isinstance(value, list) and name != "map"]
    for _ in range(draw(st.integers(1, 3))):
        headings, *rows = table = saved[draw(st.sampled_from(tables))]
        row, other = draw(st.sampled_from(rows)), draw(st.sampled_from(rows))
        column = draw(st.integers(0, len(headings) - 1))
        match draw(st.sampled_from(["oddity", "oddity", "swap", "swap", "repeat", "map"])):
            case "oddity":
                row[column] = draw(ODDITIES)
            case "swap":
                row[column] = other[column]
            case "repeat":
                table.append(list(row))
            case "map":
                x, y = draw(st.integers(0, 23)), draw(st.integers(0, 9))
                line, mark = saved["map"][y], draw(st.sampled_from(".EK><^v+~Tbtsp_"))
                saved["map"][y] = line[:x] + mark + line[x + 1 :]
    if draw(st.integers(0, 3)) == 3:
        saved[draw(st.sampled_from(list(saved)))] = draw(ODDITIES)
    return packed(saved)
