import pytest

from assets.launcher.music import rhythm_section
from assets.launcher.music.tune import FORM
from tests.assets.listening import ARRANGEMENTS, SEA_THEME, mixdown, sounding_seconds


def test_the_arrangements_share_a_rhythm_section():
    backing = [rhythm_section.backing(section) for section in FORM]
    notes = set(sum(backing[1:], backing[0]).notes)
    assert all(notes < set(track.song.notes) for track in ARRANGEMENTS)


def test_the_arrangements_are_as_loud_as_each_other_and_as_the_sea_theme():
    levels = [mixdown(track).level_decibels for track in [*ARRANGEMENTS, SEA_THEME]]
    assert max(levels) - min(levels) < 0.5


@pytest.mark.parametrize("track", ARRANGEMENTS, ids=str)
def test_no_note_of_an_arrangement_lingers_after_a_swap(track):
    assert max(sounding_seconds(track, note) for note in track.song.notes) <= 1.5
