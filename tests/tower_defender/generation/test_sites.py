from game.tower_defender.rules.generation.plan import ROAD_MARKS, marked
from tests.tower_defender.generation.seeds import (
    SEEDS,
    added,
    board_from,
    landscape,
    steps_between,
    surveyed,
)


def test_sites_take_only_free_felt_within_two_tiles_of_a_road():
    for seed in SEEDS:
        road = marked(landscape(seed), ROAD_MARKS)
        for site, mark in added(landscape(seed), surveyed(seed)).items():
            assert mark == "."
            assert any(steps_between(site, tile) <= 2 for tile in road)


def test_sites_are_scarce_on_some_maps_and_plentiful_on_others_but_never_too_few():
    counts = sorted(len(marked(surveyed(seed), ".")) for seed in SEEDS)
    assert counts[0] >= 18
    assert counts[len(counts) // 10] < 35
    assert counts[len(counts) // 2] > 60


def test_every_route_passes_within_a_short_range_of_many_sites():
    for seed in SEEDS:
        board = board_from(surveyed(seed))
        for route in board.routes:
            assert sum(bool(route.within(site, 2.5)) for site in board.sites) >= 8, seed
