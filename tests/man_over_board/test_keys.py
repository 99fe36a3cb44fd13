import string

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.engine.input import BACKSPACE
from game.man_over_board.coach.figures import figures_of
from game.man_over_board.content import tuning
from game.man_over_board.content.choices import Mode, Seat
from game.man_over_board.content.keys import LEFT_KEYS, RIGHT_KEYS, Shape, shape_of
from game.man_over_board.content.words import LEFT_HALF_WORDS, RIGHT_HALF_WORDS, WORDS
from game.man_over_board.rules import events
from game.man_over_board.rules.keys import wanted_key
from game.man_over_board.rules.setup import Entrant
from tests.man_over_board.swimming import Lap, seeds


def seated(seat, **setup):
    return Lap(entrants=(Entrant(seat),), **setup)


class TestRows:
    def test_finishing_one_brings_the_next_with_the_pointer_at_the_far_left(self):
        lap = Lap()
        script = lap.him.script
        row, upcoming = script.row, script.upcoming
        assert events.NewRow() not in lap.tick(row[:-1])
        assert events.NewRow() in lap.tick(row[-1])
        assert script.pointer == 0
        assert script.row.startswith(upcoming)

    def test_a_cut_word_carries_on_in_the_next(self):
        first, second = Lap().type_rows(2)
        assert (first.split()[-1], second.split()[0]) == ("sea", "l")

    @given(seeds)
    def test_joined_they_are_whole_words_with_none_twice_before_all_are_dealt(self, seed):
        lap = Lap(seed)
        rows = lap.type_rows(60)
        *words, _unfinished = "".join(rows).split(" ")
        assert sorted(words[: len(WORDS)]) == sorted(WORDS)
        assert set(words) == set(WORDS)
        assert lap.him.words_finished == len(words)
        length = tuning.LETTER_ROW.length
        assert all(len(row.removesuffix(" ")) <= length <= len(row) for row in rows)
        assert not any(row.startswith(" ") for row in rows)

    @pytest.mark.parametrize("words", [("a",), ("île", "x" * 30, "don't")])
    @pytest.mark.parametrize("seat", [Seat.KEYBOARD, Seat.PAD])
    def test_an_own_list_comes_in_order_and_round_again(self, words, seat):
        lap = seated(seat, own_words=words, in_order=True)
        hits = [event.letter for event in lap.hit(200) if isinstance(event, events.Hit)]
        between = " " if seat is Seat.KEYBOARD else ""
        assert "".join(hits) == between.join(words * 200)[:200]

    def test_an_own_list_is_never_cut_in_mid_word(self):
        rows = Lap(own_words=("wednesday", "necessary", "rhythm")).type_rows(20)
        assert all(row.endswith(" ") for row in rows)

    def test_practice_leans_toward_each_of_its_letters_however_rare(self):
        def count(**setup):
            text = "".join(Lap(**setup).type_rows(40))
            return [text.count(letter) for letter in "qxb"]

        pairs = zip(count(), count(practised="qxb"), strict=True)
        assert all(leaned > 1.5 * usual for usual, leaned in pairs)

    def test_practising_a_letter_that_no_word_has_changes_nothing(self):
        assert Lap(practised="é").type_rows(3) == Lap().type_rows(3)


class TestWords:
    def test_there_are_200_or_more_different_plain_ones_using_every_letter(self):
        assert len(set(WORDS)) == len(WORDS) >= 200
        assert set("".join(WORDS)) == set(string.ascii_lowercase)

    @pytest.mark.parametrize(
        ("words", "keys"), [(LEFT_HALF_WORDS, LEFT_KEYS), (RIGHT_HALF_WORDS, RIGHT_KEYS)]
    )
    def test_each_half_has_100_that_use_all_of_its_letters_and_no_others(self, words, keys):
        assert len(set(words)) == len(words) >= 100
        assert set("".join(words)) | {"q"} == {key for key in keys if key.isalpha()} | {"q"}

    def test_the_four_buttons_share_the_work(self):
        shapes = [shape_of(letter) for letter in "".join(WORDS)]
        assert all(0.22 < shapes.count(shape) / len(shapes) < 0.28 for shape in Shape)


class TestMatching:
    @pytest.mark.parametrize(("word", "typed"), [("sea", "SEA"), ("île", "ÎLE"), ("\u0131l", "IL")])
    def test_caps_lock_makes_no_difference(self, word, typed):
        lap = Lap(own_words=(word,))
        lap.tick(typed)
        assert (lap.him.hits, lap.him.misses) == (len(word), 0)

    def test_an_accent_is_part_of_its_letter(self):
        assert Lap(own_words=("île",)).tick("i") == [events.Miss()]


class TestFloundering:
    @pytest.fixture
    def lap(self):
        lap = Lap()
        lap.tick("#" * 12)
        return lap

    def test_a_lucky_key_among_wrong_ones_gives_nothing(self, lap):
        assert lap.hit() == [events.Floundered()]
        lap.tick("#")
        assert (lap.hit(), lap.him.score, lap.him.lift) == ([events.Floundered()], 0, 0)

    def test_three_right_keys_in_a_row_end_it_and_all_pay(self, lap):
        assert (lap.hit(3)[-1], lap.him.score) == (events.Hit("c", 2, strokes=3), 30)
        assert lap.hit() == [events.Hit("k", 3)]

    def test_so_does_stopping_to_look(self, lap):
        lap.wait(150)
        assert lap.hit() == [events.Hit("j", 0)]


class TestAPointerThatMovesOn:
    @pytest.fixture
    def lap(self):
        return Lap(pointer_waits=False)

    def test_a_wrong_key_moves_it_and_is_marked_but_gives_no_lift(self, lap):
        lap.tick("xa")
        script = lap.him.script
        assert (script.pointer, script.wrong_columns) == (2, [0])
        assert (lap.him.hits, lap.him.misses, lap.him.score) == (1, 1, 10)

    def test_backspace_rubs_out_and_a_corrected_letter_pays(self, lap):
        lap.tick(f"jx{BACKSPACE}a")
        assert (lap.him.script.wrong_columns, lap.him.score, lap.him.misses) == ([], 20, 1)

    def test_typing_the_same_word_over_and_over_pays_once(self, lap):
        lap.tick("jacket")
        happened = lap.tick((BACKSPACE * 6 + "jacket") * 9)
        assert not any(isinstance(event, events.Hit) for event in happened)
        assert (lap.him.score, lap.him.streak, lap.him.words_finished) == (60, 1, 1)
        lap.tick(" ")
        lap.hit(7, every_ticks=60)
        assert lap.state.round.clam.pearl_points == 200

    @pytest.mark.parametrize("slip", ["jaket ", "jackett ", "jac "])
    def test_space_gets_back_in_step_after_a_letter_too_few_or_too_many(self, lap, slip):
        lap.tick(slip)
        misses = lap.him.misses
        lap.tick("bubble ")
        assert (lap.him.script.pointer, lap.him.misses) == (len("jacket bubble "), misses)
        assert figures_of(lap.him).wpm == 12 * len("bubble ")

    def test_backspace_undoes_a_space_that_skipped(self, lap):
        lap.tick(f"jac {BACKSPACE}ket ")
        assert (lap.him.script.wrong_columns, figures_of(lap.him).wpm) == ([], 12 * len("jacket "))

    def test_backspace_stops_at_the_start_of_the_row(self, lap):
        assert lap.tick(BACKSPACE) == []


class TestOtherSeats:
    @pytest.mark.parametrize("seat", [Seat.LEFT_HALF, Seat.RIGHT_HALF, Seat.ARROWS, Seat.PAD])
    def test_they_are_never_asked_for_a_space(self, seat):
        lap = seated(seat)
        for _ in range(200):
            assert lap.him.script.wanted != " "
            lap.hit()
        assert lap.him.words_finished > 25

    @pytest.mark.parametrize("mode", Mode)
    def test_a_wrong_button_costs_half_a_stroke(self, mode):
        def depth_after(press):
            lap = seated(Seat.PAD, mode=mode)
            lap.wait(200)
            lap.tick(press(lap))
            return lap.him.depth - lap.him.lift

        def wrong(lap):
            return next(shape.value for shape in Shape if shape != wanted_key(lap.him))

        idle = depth_after(lambda _: "")
        gain, cost = idle - depth_after(lambda lap: wanted_key(lap.him)), depth_after(wrong) - idle
        assert cost == pytest.approx(gain / 2, rel=0.05)


KEYS = ["", "right", "right", "x", " ", BACKSPACE, "↑", "É", "İß"]


@given(
    seeds,
    st.sampled_from(Mode),
    st.sampled_from(Seat),
    st.booleans(),
    st.lists(st.sampled_from(KEYS), max_size=400),
)
def test_whatever_is_typed_the_state_stays_sound_and_only_right_keys_lift(
    seed, mode, seat, waits, plan
):
    lap = Lap(seed, mode=mode, entrants=(Entrant(seat),), pointer_waits=waits)
    for step in plan:
        him = lap.him
        bound_for, hits = him.depth - him.lift, him.hits
        lap.tick(wanted_key(him) if step == "right" else step)
        assert him.hits > hits or him.depth - him.lift >= min(bound_for, tuning.FLOOR_DEPTH - 1e-6)
        assert 0 <= him.depth_share <= 1
        assert 0 <= him.air_share <= 1
        assert him.script.pointer < len(him.script.row)
    figures = figures_of(lap.him)
    assert 0 <= figures.wpm <= figures.raw
    assert 0 <= figures.accuracy <= 100
