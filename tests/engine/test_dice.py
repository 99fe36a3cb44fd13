from collections import Counter

from hypothesis import given
from hypothesis import strategies as st

from game.engine.dice import Dice

seeds = st.integers(0, 2**32 - 1)


def test_it_gives_the_published_splitmix64_sequence():
    dice = Dice(0)
    expected = [0xE220A8397B1DCDAF, 0x6E789E6AA1B965F4, 0x06C45D188009454F]
    assert [dice.roll() for _ in expected] == expected


@given(seeds, st.integers(1, 1000))
def test_rolls_stay_in_range(seed, limit):
    dice = Dice(seed)
    assert 0 <= dice.below(limit) < limit
    assert -2 <= dice.between(-2, limit) <= limit


@given(seeds, st.lists(st.integers()))
def test_a_shuffle_keeps_every_item(seed, items):
    assert sorted(Dice(seed).shuffled(items)) == sorted(items)


def test_a_shuffle_favours_no_order():
    dice = Dice(1)
    orders = Counter("".join(dice.shuffled("abc")) for _ in range(6000))
    assert len(orders) == 6
    assert all(900 < count < 1100 for count in orders.values())
