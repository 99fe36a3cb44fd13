from game.engine.dice import Dice
from game.tower_defender.rules.generation.decoration import with_decoration
from game.tower_defender.rules.generation.plan import TILES, is_in_play, marked
from tests.tower_defender.generation.seeds import SEEDS, surveyed

PAIRS = [(surveyed(seed), with_decoration(Dice(seed), surveyed(seed))) for seed in SEEDS]


def test_decoration_settles_every_tile_and_changes_nothing_but_trees_into_bushes():
    for before, after in PAIRS:
        assert set(after) == set(TILES)
        assert {(before[t], after[t]) for t in before if before[t] != after[t]} <= {("T", "b")}
        assert {after[tile] for tile in after if tile not in before} <= set("Tbtsp_")


def test_it_leaves_no_bare_felt_that_could_be_taken_for_a_site():
    for before, after in PAIRS:
        assert not [tile for tile in marked(after, "_") if is_in_play(tile) and tile not in before]


def test_every_map_has_a_toy_and_a_sheep_and_most_have_a_plot():
    assert all({"t", "s"} <= set(after.values()) for _, after in PAIRS)
    assert sum("p" in after.values() for _, after in PAIRS) > len(PAIRS) / 2


def test_no_tree_stands_in_front_of_water():
    for _, after in PAIRS:
        assert all(after.get((x, y + 1)) != "T" for x, y in marked(after, "~"))
