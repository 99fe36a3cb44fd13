"""Step 6: waves, each as tough as the map's sites and the bounties before it can bear."""

from collections.abc import Iterator, Sequence

from game.engine.dice import Dice
from game.engine.pacer import TICKS_PER_SECOND
from game.tower_defender.content.levels.parts import Group, Wave
from game.tower_defender.content.peeps import WALKER, PeepKind
from game.tower_defender.rules.generation.cast import BOSSES, TROOPS, Cast, is_answered
from game.tower_defender.rules.generation.strain import Vantage, bounty_of, income_from, strain_of

Muster = tuple[Group, ...]

CREDITS = 240
WAVES, ENDLESS_WAVES, WAVES_PER_BOSS = 12, 99, 10
FIRST_PURSE, PURSE_STEP, LARGEST_PURSE = 70, 26, 360
"""A wave's bounties come to about this, which stops growing so that income cannot run away."""
FIRST_SPAN_TICKS, SPAN_STEP_TICKS, LONGEST_SPAN_TICKS = 540, 30, 900
GROUP_DELAY_TICKS = 75
HEAD_START_TILES = 13
"""A slow wave is given a longer rest, or the next would catch it up before its bounty is paid."""
FIRST_CROWD, CROWD_STEP, LARGEST_CROWD = 14, 4, 48
"""The most of one kind. Every peep takes a life, so one early crowd must not take them all."""
FIRST_WAVE_OF_THREE = 9
ENDLESS_WAVES_PER_NEWCOMER = 3

GENTLEST_PRESSURE, HARSHEST_PRESSURE = 0.38, 0.6
"""The strain of a map's later waves. What is left below 1 is the margin that makes it winnable."""
WARM_UP = (0.65, 0.7, 0.75, 0.8, 0.85, 0.9, 0.95)
"""The share of that pressure which each of the first waves brings."""
ENDLESS_GROWTH = 1.03
"""For each wave after the twelfth."""


def pressure(dice: Dice) -> float:
    return dice.between(GENTLEST_PRESSURE, HARSHEST_PRESSURE)


def musters(dice: Dice, cast: Cast) -> list[Muster]:
    """Each chief is met alone before it is mixed with others."""
    newcomers = dict(zip((2, 4, 6, 8), cast.chiefs, strict=True))
    return list(_musters(dice, WAVES, newcomers, {WAVES: cast.boss}))


def endless_musters(dice: Dice, cast: Cast) -> list[Muster]:
    """The chiefs are joined, one by one, by every other peep that the stock can answer."""
    others = [k for k in TROOPS if k not in cast.chiefs and is_answered(k, cast.stock)]
    numbers = range(2, ENDLESS_WAVES, ENDLESS_WAVES_PER_NEWCOMER)
    debuts = (number for number in numbers if number % WAVES_PER_BOSS)
    newcomers = dict(zip(debuts, [*cast.chiefs, *dice.shuffled(others)], strict=False))
    rivals = [kind for kind in BOSSES if is_answered(kind, cast.stock)]
    bosses = {n: dice.pick(rivals) for n in range(WAVES_PER_BOSS, ENDLESS_WAVES, WAVES_PER_BOSS)}
    return list(_musters(dice, ENDLESS_WAVES, newcomers, bosses))


def scaled(musters: Sequence[Muster], vantage: Vantage, pressure: float) -> tuple[Wave, ...]:
    waves, credits_so_far = [], CREDITS
    for place, groups in enumerate(musters):
        if place >= WAVES:
            pressure *= ENDLESS_GROWTH
        strain = pressure * (WARM_UP[place] if place < len(WARM_UP) else 1)
        toughness = round(strain / strain_of(groups, vantage, credits_so_far), 2)
        slowest = min(group.kind.tiles_per_second for group in groups)
        waves.append(
            Wave(groups, toughness, round(HEAD_START_TILES * TICKS_PER_SECOND / min(1, slowest)))
        )
        credits_so_far += income_from(groups)
    return tuple(waves)


def _musters(
    dice: Dice, count: int, newcomers: dict[int, PeepKind], bosses: dict[int, PeepKind]
) -> Iterator[Muster]:
    met, leader = [WALKER], WALKER
    for number in range(1, count + 1):
        if number in newcomers:
            met.append(newcomers[number])
            kinds = met[-1:]
        else:
            kinds = sorted(dice.shuffled(met), key=lambda kind: kind is leader)
            kinds = kinds[: 2 + (number >= FIRST_WAVE_OF_THREE and dice.below(2))]
        leader = kinds[0]
        if number in bosses:
            yield Group(bosses[number], 1), *_groups(kinds[:2], number, GROUP_DELAY_TICKS)
        else:
            # An aura does nothing for its own kind, so those who carry one need company.
            yield _groups([*kinds, WALKER] if all(k.aura for k in kinds) else kinds, number, 0)


def _groups(kinds: Sequence[PeepKind], number: int, delay_ticks: int) -> Muster:
    """They share the wave's purse, and march mingled."""
    purse = min(LARGEST_PURSE, FIRST_PURSE + PURSE_STEP * (number - 1))
    span_ticks = min(LONGEST_SPAN_TICKS, FIRST_SPAN_TICKS + SPAN_STEP_TICKS * (number - 1))
    crowd = min(LARGEST_CROWD, FIRST_CROWD + CROWD_STEP * (number - 1))
    groups = []
    for place, kind in enumerate(kinds):
        size = min(crowd, max(1, round(purse / len(kinds) / bounty_of(kind))))
        groups.append(
            Group(kind, size, span_ticks // size, delay_ticks + place * GROUP_DELAY_TICKS)
        )
    return tuple(groups)
