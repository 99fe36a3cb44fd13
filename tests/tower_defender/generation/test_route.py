from collections import Counter
from itertools import pairwise

from game.tower_defender.rules.generation.route import ENTRANCE_COLUMN
from tests.tower_defender.generation.seeds import SEEDS, layout, steps_between

LAYOUTS = [layout(seed) for seed in SEEDS]


def test_the_main_road_leaves_its_entrance_and_meets_the_keep_going_right():
    for _, _, main, _ in LAYOUTS:
        assert main[:2] == ((ENTRANCE_COLUMN, main[0][1]), (0, main[0][1]))
        assert main[-2] == (main[-1][0] - 1, main[-1][1])


def test_roads_go_from_node_to_neighbour_within_the_lattice_and_never_share_a_link():
    for columns, rows, main, branch in LAYOUTS:
        links = [*pairwise(main), *pairwise(branch)]
        assert {steps_between(*link) for link in links} == {1}
        assert len(set(map(frozenset, links))) == len(links)
        assert all(0 <= x < columns and 0 <= y < rows for x, y in main[1:-1] + branch[1:])


def test_a_road_that_meets_itself_goes_straight_on_both_times():
    crossings = [
        (before, after)
        for _, _, main, _ in LAYOUTS
        for before, node, after in zip(main, main[1:], main[2:], strict=False)
        if main.count(node) > 1
    ]
    assert crossings
    assert all(before[0] == after[0] or before[1] == after[1] for before, after in crossings)


def test_a_branch_joins_the_main_road_further_on_and_is_no_great_short_cut():
    for _, _, main, branch in LAYOUTS:
        if branch:
            leaves = 0 if branch[0][0] == ENTRANCE_COLUMN else main.index(branch[0])
            assert set(branch[1:-1]).isdisjoint(main)
            assert 0 < main.index(branch[-1]) - leaves <= len(branch) + 1


def test_every_twist_is_common():
    def twist(main, branch):
        if branch:
            return "fork" if branch[0] in main else "second entrance"
        return "crossing" if len(set(main)) < len(main) else "none"

    twists = Counter(twist(main, branch) for _, _, main, branch in LAYOUTS)
    assert len(twists) == 4
    assert min(twists.values()) > len(LAYOUTS) / 10
