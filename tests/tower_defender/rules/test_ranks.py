"""What the Workshop sells does what it says, on every tower at every grade."""

from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.tower_defender.content.levels.parts import Group, wave
from game.tower_defender.content.ranks import MARBLES, UNRANKED, Ranks, Track, tracks_of
from game.tower_defender.content.towers import TOWERS
from game.tower_defender.rules.commands import WAIT, Build, CallWave, Sell, Undo, Upgrade
from game.tower_defender.rules.events import Refused
from tests.tower_defender.rules.field import PLENTY, SITE, Field, dummy, level_of, lost
from tests.tower_defender.rules.gauges import HAIR, Gauges, number

MASTER, TOP = Ranks(level=2), Ranks(*(len(MARBLES[track]) for track in Track))


def field_with(ranks):
    field = Field(level_of(wave(1, Group(dummy(), 1, 1, PLENTY)), ranks=ranks))
    field.do(CallWave())
    return field


def grades_of(name):
    """Each is the upgrades that lead to it."""
    specialists = [("", "", choice.name) for choice in TOWERS[name].specialisations]
    return [(), ("",), ("", ""), *specialists, *((*each, "") for each in specialists)]


class RankedGauges(Gauges):
    def __init__(self, name, upgrades, ranks):
        self.ranks = ranks
        super().__init__(name, upgrades)

    def built(self):
        field = field_with(self.ranks)
        tower = field.build(self.name)
        for choice in self.grade:
            field.order(Upgrade(SITE, choice))
        return field, tower

    def crowded(self, gap, lanes=(0,)):
        """The crowd goes on beyond the longest range, so that no blast falls off its end."""
        field = super().crowded(gap, lanes)
        for lane, place in product(lanes, range(round(2 / gap))):
            field.put(field.state.lanes[0][0].kind, 28 + place * gap, lane)
        return field

    def check(self, label):
        value = self.card[label]
        if label == "Their range":
            assert value == Gauges(self.name, self.grade[2]).card[label]
        elif (label, self.name) == ("Range", "Saw"):
            # The wider a blade swings, the further from full stretch it is in any one direction.
            assert self.notices(0.9 * number(value))
            assert not self.notices(number(value) + HAIR)
        elif label in {"Each hit", "To shields"} and value[-1].isdigit():
            # Tenths do not come off a dummy's health exactly.
            _, peep = self.one_blow(shield=PLENTY * (label == "To shields"))
            blow = lost(peep) + peep.full_shield - peep.shield
            assert round(blow, 6) == number(value)
        else:
            super().check(label)


def each_rank(name, track):
    """For each grade, gauges with no rank on that track, and then with each in turn."""
    for grade in grades_of(name):
        ranks = (MASTER.moved(track, rank) for rank in range(TOP.on(track) + 1))
        yield [RankedGauges(name, grade, each) for each in ranks]


def offered(track):
    return [name for name, kind in TOWERS.items() if track in tracks_of(kind)]


@pytest.mark.parametrize("name", offered(Track.HEALTH))
def test_each_health_rank_adds_a_tenth_to_a_blow(name):
    for gauges in each_rank(name, Track.HEALTH):
        plain, *ranked = (lost(each.one_blow()[1]) for each in gauges)
        assert ranked == pytest.approx([plain * 1.1, plain * 1.2, plain * 1.3])


@pytest.mark.parametrize("name", offered(Track.SHIELD))
def test_each_shield_rank_adds_a_fifth_unless_the_tower_has_come_to_pass_shields(name):
    for gauges in each_rank(name, Track.SHIELD):
        plain, *ranked = (PLENTY - each.one_blow(shield=PLENTY)[1].shield for each in gauges)
        assert (plain == 0) == (gauges[0].card["To shields"] == "skips")
        assert ranked == pytest.approx([plain * 1.2, plain * 1.4, plain * 1.6])


@pytest.mark.parametrize("name", TOWERS)
def test_each_range_rank_reaches_further(name):
    for gauges in each_rank(name, Track.RANGE):
        plain, *ranked = tiles = [number(each.card["Range"]) for each in gauges]
        assert tiles == sorted(set(tiles))
        assert ranked == pytest.approx([plain * 1.06, plain * 1.12, plain * 1.18], abs=0.11)
    gauges[1].check("Range")


@pytest.mark.parametrize("name", TOWERS)
def test_each_price_rank_takes_a_twentieth_off_every_step(name):
    for gauges in each_rank(name, Track.PRICE):
        plain, *ranked = (PLENTY - each.built()[0].state.credits for each in gauges)
        rounding = len(gauges[0].grade) + 1
        assert ranked == pytest.approx([plain * 0.95, plain * 0.9, plain * 0.85], abs=rounding)
        assert plain > ranked[0] > ranked[1] > ranked[2]


@pytest.mark.parametrize(("rank", "upgrades"), [(0, 2), (1, 3), (2, 4)])
def test_each_top_level_rank_allows_one_more_upgrade(rank, upgrades):
    for name, kind in TOWERS.items():
        field = field_with(UNRANKED._replace(level=rank))
        tower = field.build(name)
        for choice in ("", "", kind.specialisations[0].name, "", "", kind.specialisations[1].name):
            field.do(Upgrade(SITE, choice))
        assert (len(tower.paid) - 1, len(field.events(Refused))) == (upgrades, 6 - upgrades)


@pytest.mark.parametrize("name", TOWERS)
def test_a_card_tells_the_truth_at_top_ranks_and_at_master_level(name):
    for grade in [(), *grades_of(name)[-2:]]:
        gauges = RankedGauges(name, grade, TOP)
        assert gauges.card != RankedGauges(name, grade[:-1], MASTER).card
        for label in gauges.card:
            gauges.check(label)


@given(
    st.sampled_from(list(TOWERS.values())),
    st.integers(0, TOP.price),
    st.lists(st.integers(0, 7), min_size=8, max_size=40),
)
def test_no_discount_ever_makes_a_profit(kind, discount, picks):
    field, upgrade = field_with(MASTER._replace(price=discount)), Upgrade(SITE)
    specialise = Upgrade(SITE, kind.specialisations[0].name)
    orders = [Build(SITE, kind.name), upgrade, upgrade, upgrade, specialise, Undo(SITE)]
    for pick in [0, *picks, 6]:
        field.do([*orders, Sell(SITE), WAIT][pick])
        assert field.state.credits <= PLENTY
    assert field.state.towers == []


@pytest.mark.parametrize("name", TOWERS)
def test_a_discounted_master_is_undone_step_by_step_or_sold_for_seven_tenths(name):
    gauges = RankedGauges(name, grades_of(name)[-1], TOP)
    field, tower = gauges.built()
    for steps in reversed(range(len(gauges.grade))):
        field.order(Undo(SITE))
        other, twin = RankedGauges(name, gauges.grade[:steps], TOP).built()
        assert (tower.weapon, field.state.credits) == (twin.weapon, other.state.credits)
    field, _ = gauges.built()
    paid = PLENTY - field.state.credits
    field.wait(1)
    field.order(Sell(SITE))
    assert field.state.credits == PLENTY - paid + paid * 7 // 10
