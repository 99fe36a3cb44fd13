"""A short, seeded round of what `python -m tests.fuzz` does at length."""

import time

import pytest

from game.engine.fields import UnreadableError
from game.man_over_board.coach.challenge import ghost_of
from game.tower_defender.content.levels.sandbox import SANDBOX
from game.tower_defender.rules.snapshots import restored
from tests.fuzz import promises
from tests.fuzz.caps import HangError, capped
from tests.fuzz.cases import as_bytes, check_cases
from tests.fuzz.damage import BOMB_MEGABYTES, bomb, with_each_number_as
from tests.fuzz.readers import READERS

pytestmark = pytest.mark.usefixtures("baked")

CASES = 6

SCREENS_TOURED = {
    "save/settings": "settings play",
    "save/controls": "controls play paused",
    "save/man-over-board-logbook": "records play",
    "save/man-over-board-options": "words options seats play",
    "save/small-wiener": "training-menu play",
    "save/small-wiener-slot-1": "slots play menu",
    "save/tower-defender-kit": "levels workshop briefing",
    "save/tower-defender-battle-level-2": "play rewind",
    "replay/man-over-board": "replay",
    "snapshot": "play rewind",
    "challenge": "challenge play",
    "words": "word-preview play",
}


@pytest.mark.parametrize("name", READERS)
def test_damaged_input_is_refused_clearly_or_plays_and_no_save_is_lost(name):
    check_cases(READERS[name], CASES, READERS[name].check)


@pytest.mark.parametrize("name", SCREENS_TOURED)
def test_with_a_sound_sample_each_tour_finds_its_buttons_and_its_screens(name):
    tourist = READERS[name].if_accepted(as_bytes(READERS[name].samples[-1]))
    assert tourist.passed_over == []
    assert tourist.screens >= set(SCREENS_TOURED[name].split())


@pytest.mark.parametrize("number", [-1, 10**400], ids=["negative", "huge"])
def test_every_number_in_every_save_has_a_range(number):
    readers = [READERS[f"save/{name}"] for name in promises.TOURS]
    for reader in readers:
        cases = list(map(as_bytes, with_each_number_as(reader.samples[-1], number)))
        assert cases
        assert list(filter(reader.accepts, cases)) == []


def test_every_kind_of_save_is_fuzzed():
    fuzzed = {promises.FORMATS[name].read for name in promises.TOURS}
    assert fuzzed == {form.read for form in promises.FORMATS.values()}


@pytest.mark.parametrize(
    ("read", "megabytes"),
    [(ghost_of, BOMB_MEGABYTES[0]), (lambda code: restored(SANDBOX, code), BOMB_MEGABYTES[1])],
    ids=["challenge", "snapshot"],
)
def test_a_bomb_is_refused_without_being_unpacked(read, megabytes):
    code = bomb(megabytes)
    with capped(more_megabytes=20), pytest.raises(UnreadableError, match="unpacks to more than"):
        read(code)


def test_the_caps_stop_a_hang_and_a_hog():
    def spin():
        until = time.process_time() + 5
        while time.process_time() < until:
            pass

    with pytest.raises(HangError), capped(cpu_seconds=0.02):
        spin()
    with pytest.raises(MemoryError), capped(more_megabytes=20):
        bytearray(10**9)
