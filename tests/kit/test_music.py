import numpy as np
import pytest

from assets.bakery.audio import write_song
from assets.bakery.recipes import Note, Song
from game.arcade.catalogue import SHARED_PACK
from game.kit.music import Sequencer
from game.kit.pack import Pack
from tests.headless import Ears

SONG = Song("jig", 120, 4, [Note(0, "a"), Note(1, "b", 12, hold_beats=1), Note(2.5, "c")])
REEL = Song("reel", 120, 4, [Note(0.5, "x"), Note(2, "y")])


@pytest.fixture
def ears():
    return Ears()


@pytest.fixture
def sequencer(tmp_path, ears):
    write_song(SONG, tmp_path)
    write_song(REEL, tmp_path)
    return Sequencer(ears, tmp_path / "jig.song.json")


def listen(sequencer, ears, seconds, frame_seconds=1 / 60):
    for _ in range(round(seconds / frame_seconds)):
        sequencer.keep_playing()
        ears.clock += frame_seconds


def tune(ears):
    return "".join(voice.sound[-1] for _, voice in ears.notes)


@pytest.mark.parametrize("frame_seconds", [1 / 144, 1 / 60, 0.5])
def test_the_loop_keeps_exact_time_however_slow_the_frames(sequencer, ears, frame_seconds):
    listen(sequencer, ears, 5, frame_seconds)
    times = [at - ears.notes[0][0] for at, _ in ears.notes[:7]]
    assert times == pytest.approx([0, 0.5, 1.25, 2, 2.5, 3.25, 4])


def test_a_note_carries_its_pitch_and_length(sequencer, ears):
    listen(sequencer, ears, 1)
    _, second = ears.notes[1]
    assert (second.rate, second.hold_seconds) == (2, 0.5)


def test_a_pause_neither_skips_nor_repeats_a_note(sequencer, ears):
    listen(sequencer, ears, 0.9)
    sequencer.pause()
    assert tune(ears) == "ab"
    ears.clock += 10
    listen(sequencer, ears, 2)
    assert tune(ears).startswith("abcab")


def test_notes_missed_in_a_hidden_tab_do_not_all_come_at_once(sequencer, ears):
    listen(sequencer, ears, 1)
    before = len(ears.notes)
    ears.clock += 600
    sequencer.keep_playing()
    assert len(ears.notes) - before <= 2


def test_it_waits_until_the_host_may_make_sound(sequencer, ears):
    ears.clock = None
    sequencer.keep_playing()
    assert ears.notes == []


@pytest.mark.parametrize("tempo", [1, 1.5])
@pytest.mark.parametrize("seconds", [0.1, 0.4, 1.0, 1.7])
def test_another_arrangement_takes_over_on_the_beat(sequencer, ears, seconds, tempo):
    sequencer.tempo = tempo
    listen(sequencer, ears, seconds)
    sequencer.rearrange("reel")
    listen(sequencer, ears, 5)
    start = ears.notes[0][0]
    beats = {(voice.sound[-1], round((at - start) * 2 * tempo, 6) % 4) for at, voice in ears.notes}
    assert {("x", 0.5), ("y", 2)} <= beats <= {("a", 0), ("b", 1), ("c", 2.5), ("x", 0.5), ("y", 2)}
    assert tune(ears).endswith(("xy", "yx"))


def test_a_higher_tempo_shortens_gaps_and_holds_but_keeps_the_pitch(sequencer, ears):
    sequencer.tempo = 1.5
    listen(sequencer, ears, 2)
    times = [at - ears.notes[0][0] for at, _ in ears.notes[:4]]
    assert times == pytest.approx([0, 0.5 / 1.5, 1.25 / 1.5, 2 / 1.5])
    _, second = ears.notes[1]
    assert (second.rate, second.hold_seconds) == pytest.approx((2, 0.5 / 1.5))


def test_a_tempo_raised_every_tick_quickens_smoothly_and_drops_no_note(sequencer, ears):
    for tempo in np.linspace(1, 1.5, 3600):
        sequencer.tempo = tempo
        listen(sequencer, ears, 1 / 60)
    assert ("abc" * 40).startswith(tune(ears))
    turns_seconds = np.diff([at for at, _ in ears.notes[::3]])
    assert turns_seconds[[0, -1]] == pytest.approx([2, 2 / 1.5], rel=0.02)
    assert all(-0.04 < change < 0 for change in np.diff(turns_seconds))


def test_a_pause_keeps_its_place_when_the_tempo_changes_meanwhile(sequencer, ears):
    listen(sequencer, ears, 0.9)
    sequencer.pause()
    sequencer.tempo = 1.5
    listen(sequencer, ears, 2)
    assert tune(ears).startswith("abcab")
    assert ears.notes[3][0] - ears.notes[2][0] == pytest.approx(0.75 / 1.5)


def test_a_pause_just_after_a_swap_goes_on_from_the_same_beat(sequencer, ears):
    listen(sequencer, ears, 1.5)
    sequencer.rearrange("reel")
    sequencer.pause()
    listen(sequencer, ears, 2)
    assert tune(ears).startswith("abcxy")


@pytest.mark.parametrize("seconds", [0, 0.3, 1.7])
def test_a_swap_and_a_swap_back_change_nothing(sequencer, ears, seconds):
    listen(sequencer, ears, seconds)
    sequencer.rearrange("reel")
    sequencer.rearrange("jig")
    listen(sequencer, ears, 3)
    assert tune(ears).startswith("abcab")
    assert ears.notes[3][0] - ears.notes[0][0] == pytest.approx(2)


def test_the_first_arrangement_comes_back_from_the_top_after_a_rewind(sequencer, ears):
    sequencer.rearrange("reel")
    sequencer.tempo = 1.5
    listen(sequencer, ears, 1)
    sequencer.rewind()
    sequencer.rearrange("jig")
    listen(sequencer, ears, 1)
    assert tune(ears).startswith("xyabc")


@pytest.mark.usefixtures("baked")
def test_an_effect_is_central_unless_it_is_panned(ears):
    pack = Pack(SHARED_PACK, ears)
    pack.play("coin")
    pack.play("coin", 12, pan=-0.5)
    assert [voice.pan for voice in ears.effects] == [0, -0.5]
    assert [voice.rate for voice in ears.effects] == pytest.approx([1, 2], rel=0.01)
