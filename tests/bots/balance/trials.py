"""Each measurement, as a row of a table. None depends on another's dice, so any may run alone."""

from collections import Counter
from dataclasses import replace

from game.tower_defender.career.campaign import number_of
from game.tower_defender.content.difficulties import TOUGHNESS, Difficulty
from game.tower_defender.content.levels import CAMPAIGN, LEVELS
from game.tower_defender.content.ranks import MARBLES, Ranks, Track, tracks_of
from game.tower_defender.content.towers import TOWERS
from game.tower_defender.rules.setup import Setup, level_for
from game.tower_defender.rules.step import stars_of
from tests.bots.balance import campaign, plans
from tests.bots.balance.bans import ban
from tests.bots.balance.layouts import greedy, laid_out, moved_to
from tests.bots.balance.scenarios import SCENARIOS
from tests.bots.balance.search import scored, searched

LEVEL_TRIES, BAN_TRIES = 260, 120
RANKS_TRIED = (
    *(Ranks(), Ranks(health=1), Ranks(health=2), Ranks(health=3)),
    *(Ranks(health=3, shield=3), Ranks(health=3, shield=3, price=3)),
)


def search_level(address, effort):
    """Also rewrites the level's kept replay, if it has earned three stars."""
    level = LEVELS[address]
    arena = replace(campaign.for_all_stars(level), stock=campaign.on_sale(level))
    found = searched(arena, [greedy(level)], LEVEL_TRIES * effort)
    setup = Setup(address, stock=plans.towers_in(found.plan))
    run = plans.recorded(setup, found.plan)
    if earned := stars_of(run.state) == campaign.ALL_STARS:
        campaign.kept_path(level).write_text(run.replay().written(), encoding="utf-8")
    simple = plans.recorded(Setup(address), greedy(level)).state
    return (
        f"{number_of(level)} {level.name}",
        f"{run.state.tick / 3600:.1f}",
        _verdict(plans.recorded(Setup(address), ()).state),
        f"{_verdict(simple)}, {scored(level, greedy(level)).score:.2f}",
        f"{scored(level_for(setup), found.plan, found.rung, stride=2).score:.2f}",
        f"{found.score:.2f}" if earned else "**Not earned**",
        ", ".join(name for name, _ in plans.spending_of(run.state).most_common()),
        _verdict(plans.recorded(setup._replace(difficulty=Difficulty.EASY), found.plan).state),
        _on_hard(setup, found.plan),
    )


def carry_build(address, _effort):
    """One level's kept build, on each of the others."""
    home = LEVELS[address]
    plan, won, starred = campaign.kept_plan(home), [], []
    for level in (level for level in CAMPAIGN if level is not home):
        lives = plans.fight(replace(level, stock=(*TOWERS,)), moved_to(level, plan)).lives
        won += [number_of(level)] * (lives > 0)
        starred += [number_of(level)] * (lives >= campaign.lives_for_all_stars(level))
    return f"{number_of(home)} {home.name}", _listed(won), _listed(starred)


def weigh_tower(name, effort):
    scenario = SCENARIOS[name]
    found = ban(scenario, name, BAN_TRIES * effort)
    spending = kept_spending()
    return (
        name,
        scenario.name,
        f"{found.cost:.0%}",
        ", ".join(plans.towers_in(found.banned.plan)),
        f"{spending[name] / spending.total():.1%}",
        _listed([number_of(level) for level in CAMPAIGN if _wins_alone(name, level)]),
    )


def kept_spending():
    spending = Counter()
    for level in CAMPAIGN:
        plan = campaign.kept_plan(level)
        for purchase, price in zip(plan, plans.prices_of(level, plan), strict=True):
            spending[purchase.tower] += price
    return spending


def _wins_alone(name, level):
    level = replace(level, stock=(name,))
    return any(plans.fight(level, laid_out(level, [name], each)).lives for each in (1, 4))


def _on_hard(setup, plan):
    """The fewest ranks, alike on each of the plan's towers, with which that same plan wins."""
    level = LEVELS[setup.address]
    for ranks in RANKS_TRIED:
        bought = {name: _those_that_apply(ranks, name) for name in setup.stock}
        marbles = sum(sum(MARBLES[t][: each.on(t)]) for each in bought.values() for t in Track)
        if marbles > campaign.spare_marbles(level):
            break
        hard = level.toughened(TOUGHNESS[Difficulty.HARD])
        if plans.fight(replace(hard, stock=setup.stock, ranks=bought), plan).lives:
            named = ", ".join(f"{t.title()} {ranks.on(t)}" for t in Track if ranks.on(t))
            return f"Won with {named} ({marbles} marbles)" if named else "Won"
    return "**Not won**"


def _those_that_apply(ranks, name):
    return Ranks(**{track: ranks.on(track) for track in tracks_of(TOWERS[name])})


def _verdict(state):
    return "★" * stars_of(state) or f"Lost in wave {state.wave}"


def _listed(numbers):
    return ", ".join(map(str, numbers)) or "None"
