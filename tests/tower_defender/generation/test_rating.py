from collections import Counter
from dataclasses import replace
from statistics import median

from game.tower_defender.rules.generation import generated, rating_of
from tests.bots.prospector import score
from tests.tower_defender.generation.seeds import SEEDS

RATINGS = {seed: rating_of(generated(seed)) for seed in SEEDS}


def rated(rating):
    return [generated(seed) for seed in SEEDS if RATINGS[seed] == rating]


def test_all_five_ratings_are_common():
    counts = Counter(RATINGS.values())
    assert sorted(counts) == [1, 2, 3, 4, 5]
    assert min(counts.values()) > len(SEEDS) / 10


def test_tougher_peeps_raise_a_rating_and_more_credits_lower_it():
    for level in rated(3):
        assert rating_of(level.toughened(1.4)) > 3 > rating_of(level.toughened(0.7))
        assert rating_of(replace(level, credits=2000)) < 3


def test_the_same_waves_rate_higher_when_the_sites_are_lost_to_trees():
    for level in rated(1):
        assert (
            rating_of(replace(level, map=level.map.replace(".", "T", level.map.count(".") - 2))) > 1
        )


def test_a_bot_survives_tougher_peeps_on_maps_of_a_lower_rating():
    gentle, harsh = (median(map(score, rated(rating)[:3])) for rating in (1, 5))
    assert gentle > 1.2 * harsh
