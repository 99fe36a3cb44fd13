import pytest

from assets.bakery.audio import write_song
from assets.bakery.recipes import Note, Song
from game.kit.music import Sequencer
from tests.headless import Ears

SONG = Song("jig", 120, 4, [Note(0, "a"), Note(1, "b", 12, hold_beats=1), Note(2.5, "c")])


@pytest.fixture
def ears():
    return Ears()


@pytest.fixture
def sequencer(tmp_path, ears):
    write_song(SONG, tmp_path)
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


@pytest.mark.parametrize("seconds", [0.1, 0.4, 1.0, 1.7])
def test_another_arrangement_takes_over_on_the_beat(sequencer, ears, tmp_path, seconds):
    write_song(Song("reel", 120, 4, [Note(0.5, "x"), Note(2, "y")]), tmp_path)
    listen(sequencer, ears, seconds)
    sequencer.rearrange("reel")
    listen(sequencer, ears, 5)
    start = ears.notes[0][0]
    beats = {(voice.sound[-1], round((at - start) * 2, 6) % 4) for at, voice in ears.notes}
    assert {("x", 0.5), ("y", 2)} <= beats <= {("a", 0), ("b", 1), ("c", 2.5), ("x", 0.5), ("y", 2)}
    assert tune(ears).endswith(("xy", "yx"))
