"""All that makes Art stronger: prizes, EXP and points."""

from game.small_wiener.content.happenings import What
from game.small_wiener.content.machinery import PRIZE_RADIUS
from game.small_wiener.content.prizes import KEEPSAKE_EXP, PRIZES, Sort
from game.small_wiener.content.room import TILE, Mark
from game.small_wiener.content.stats import HP_PER_LINK, Build, level_at
from game.small_wiener.rules.body import Box
from game.small_wiener.rules.enemy import Enemy
from game.small_wiener.rules.quest import Quest
from game.small_wiener.rules.setup import Setup
from game.small_wiener.rules.state import State
from game.small_wiener.saves.assists import Assists
from game.small_wiener.saves.journey import Journey

SAUSAGES = frozenset(prize.name for prize in PRIZES.values() if prize.sort is Sort.SAUSAGE)


def unspent_points(journey: Journey) -> int:
    return level_at(journey.exp) - 1 - sum(journey.points)


def full_hp(journey: Journey, build: Build) -> int:
    return build.full_hp + HP_PER_LINK * len(journey.found & SAUSAGES)


def allows(quest: Quest, build: Build) -> bool:
    """A point can be spent anywhere, but taken back only at a hydrant."""
    journey = quest.journey
    takes_back = any(new < old for new, old in zip(build, journey.points, strict=True))
    return sum(build) < level_at(journey.exp) and (quest.is_at_hydrant or not takes_back)


def change_setup(state: State, quest: Quest, setup: Setup) -> None:
    build = setup.build if allows(quest, setup.build) else state.art.build
    state.setup = setup._replace(build=build)
    was_assisted = quest.journey.was_assisted or setup.assists != Assists()
    quest.journey = quest.journey._replace(points=tuple(build), was_assisted=was_assisted)
    _fit_out(state, quest)


def pick_up(state: State, quest: Quest) -> None:
    room = state.room
    if room.prize and room.prize not in quest.journey.found:
        ((x, y),) = room.spots(Mark.PRIZE)
        if Box.around((x, y - TILE), PRIZE_RADIUS).overlaps(state.art.body.box):
            award(state, quest, room.prize)


def award(state: State, quest: Quest, name: str) -> None:
    prize, journey = PRIZES[name], quest.journey
    quest.journey = journey._replace(found=journey.found | {name})
    state.tell(What.FOUND, name=name)
    _fit_out(state, quest)
    if prize.sort is Sort.KEEPSAKE:
        gain_exp(state, quest, KEEPSAKE_EXP)
    elif prize.sort is Sort.ABILITY and not prize.is_secret:
        quest.split(name)


def gain_exp(state: State, quest: Quest, exp: int, dropped_by: Enemy | None = None) -> None:
    before = quest.journey.exp
    quest.journey = quest.journey._replace(exp=before + exp)
    state.tell(What.GAINED_EXP, dropped_by, amount=exp)
    if (level := level_at(before + exp)) > level_at(before):
        state.tell(What.LEVELLED_UP, amount=level)


def _fit_out(state: State, quest: Quest) -> None:
    """A new link comes full."""
    art, build = state.art, Build(*quest.journey.points)
    full = full_hp(quest.journey, build)
    if art.hp:
        art.hp = min(full, art.hp + max(0, full - art.full_hp))
    art.build, art.full_hp = build, full
