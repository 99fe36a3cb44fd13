import pytest

from game.man_over_board.coach.advice import about_trend
from game.man_over_board.coach.lessons import lessons_of, practice_report
from game.man_over_board.coach.letters import Tally, combined, tallies_of, weakest
from game.man_over_board.rules.setup import Setup
from tests.bots.typist import Typist, play
from tests.man_over_board.swimming import Lap


class WithAWeakness(Typist):
    """It is three times as slow to find one letter, and hits “e” for another half of the time."""

    def __init__(self, words_per_minute, seed, slow="", missed=""):
        super().__init__(words_per_minute, seed)
        self.slow, self.missed = slow, missed

    def plan(self, swimmer):
        wanted = swimmer.script.wanted
        if wanted == self.slow:
            self.planned.append(("", 2 * self.gap()))
        if wanted == self.missed and self.chance.random() < 0.5:
            self.planned.append(("e", self.gap()))
        super().plan(swimmer)


def swum(bot, seed=1):
    return play(Setup(), seed, bot).state.round.swimmers[0]


def said(swimmer):
    return " ".join(lessons_of(swimmer, tallies_of(swimmer), str.upper))


def test_a_missed_letter_is_named_with_what_is_hit_instead():
    lesson = said(swum(WithAWeakness(40, 1, missed="r")))
    assert lesson.startswith("You missed R in ")
    assert "mostly hitting E." in lesson


def test_a_slow_letter_is_named():
    assert "slow key is L: " in said(swum(WithAWeakness(40, 1, slow="l")))


@pytest.mark.parametrize("wpm", [15, 50])
def test_a_typist_with_no_weak_letter_is_seldom_told_of_one_but_always_of_something(wpm):
    lessons = [said(swum(Typist(wpm, seed), seed)) for seed in range(20)]
    assert sum("You missed" in lesson or "slow key" in lesson for lesson in lessons) <= 3
    assert all(lessons)


def test_the_time_that_misses_cost_is_measured():
    lap = Lap()
    lap.hit(20, every_ticks=12)
    for _ in range(4):
        lap.wait(60)
        lap.tick("#")
        lap.wait(44)
        lap.hit(5, every_ticks=12)
    assert "4 slips cost you 3 s." in said(lap.him)


def test_keys_typed_out_of_step_after_a_slip_blame_no_letter():
    lap = Lap()
    lap.tick("jxcke")
    assert {key: tally.slips for key, tally in tallies_of(lap.him).items()} == {"j": 0, "a": 1}


def test_practice_finds_the_slow_letter_and_the_missed_one():
    runs = [tallies_of(swum(WithAWeakness(30, n, slow="b", missed="p"), n)) for n in range(3)]
    assert set(weakest(combined(runs))[:2]) == {"b", "p"}


def test_one_real_weakness_is_not_joined_by_chance_ones():
    assert weakest(tallies_of(swum(WithAWeakness(80, 1, missed="a")))) == "a"


def test_a_practice_run_reports_on_its_letter():
    before, now = {"b": Tally(10, 4, 6, 120)}, {"b": Tally(20, 1, 9, 135)}
    assert practice_report("qb", before, now, str.upper) == "B: 40% missed before, and 5% now."
    before = {"b": Tally(10, 0, 6, 180)}
    assert practice_report("b", before, now, str.upper) == "B: 0.50 s before, and 0.25 s now."


def test_there_is_nothing_to_practise_before_the_first_run():
    assert weakest({}) == ""


@pytest.mark.parametrize(
    ("earlier", "sentence"),
    [
        ([], ""),
        ([37], "3 WPM faster than your last run."),
        ([10, 44, 44, 44, 44, 44], "4 WPM slower than your last 5 runs."),
        ([39.8, 40], "As fast as your last 2 runs."),
    ],
)
def test_a_run_is_compared_with_the_last_few(earlier, sentence):
    assert about_trend(40, earlier) == sentence
