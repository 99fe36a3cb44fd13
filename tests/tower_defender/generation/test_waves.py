from collections import Counter

from game.engine.dice import Dice
from game.tower_defender.content.peeps import PEEPS
from game.tower_defender.content.towers import TOWERS
from game.tower_defender.rules.generation import waves
from game.tower_defender.rules.generation.cast import cast
from game.tower_defender.rules.generation.strain import Vantage, income_from
from tests.tower_defender.generation.seeds import SEEDS

CASTS = [cast(Dice(seed)) for seed in SEEDS]
SHORT = [waves.musters(Dice(seed), each) for seed, each in enumerate(CASTS)]
ENDLESS = [waves.endless_musters(Dice(seed), each) for seed, each in enumerate(CASTS)]
POOR, RICH = Vantage(5, 60), Vantage(10, 60)


def kinds_in(musters):
    return {group.kind for groups in musters for group in groups}


def boss_waves(musters):
    return [n for n, groups in enumerate(musters, 1) if any(g.kind.is_boss for g in groups)]


def test_eight_towers_are_dealt_with_an_opener_and_an_answer_to_all_that_comes():
    for dealt, short, endless in zip(CASTS, SHORT, ENDLESS, strict=True):
        assert len(set(dealt.stock)) == 8
        assert 3 * TOWERS[dealt.stock[0]].price <= waves.CREDITS
        for kind in kinds_in(short + endless):
            assert all(set(each.answers) & set(dealt.stock) for each in (kind, *kind.litter))


def test_every_tower_and_every_peep_has_its_day():
    deals = Counter(name for dealt in CASTS for name in dealt.stock)
    assert min(deals[name] for name in TOWERS) > len(CASTS) / 20
    assert set().union(*map(kinds_in, SHORT)) == set(PEEPS.values())


def test_a_map_ends_with_its_boss_and_an_endless_one_has_a_boss_every_tenth_wave():
    for short, endless in zip(SHORT, ENDLESS, strict=True):
        assert (len(short), boss_waves(short)) == (12, [12])
        assert (len(endless), boss_waves(endless)) == (99, list(range(10, 99, 10)))


def test_no_wave_has_more_than_four_kinds_or_eighty_peeps():
    for musters in SHORT + ENDLESS:
        for groups in musters:
            assert len({group.kind for group in groups}) == len(groups) <= 4
            assert sum(group.size for group in groups) <= 80


def test_kinds_arrive_one_at_a_time():
    for musters in SHORT + ENDLESS[:30]:
        for count in range(len(musters)):
            assert len(kinds_in([musters[count]]) - kinds_in(musters[:count])) <= 1


def test_endless_income_levels_off_while_toughness_goes_on_rising():
    for musters in ENDLESS[:30]:
        assert max(map(income_from, musters)) < 700
        scaled = waves.scaled(musters, RICH, 0.5)
        assert min(w.toughness for w in scaled[80:]) > 5 * max(w.toughness for w in scaled[:20])


def test_the_same_waves_are_gentler_where_the_sites_are_poor():
    for musters in SHORT:
        pairs = zip(waves.scaled(musters, POOR, 0.5), waves.scaled(musters, RICH, 0.5), strict=True)
        assert all(poor.toughness < rich.toughness for poor, rich in pairs)
