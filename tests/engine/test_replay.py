import json
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.engine.replay import Outcome, ReplayError, read_replay
from game.engine.run import Run, play_back
from game.man_over_board.rules import RULEBOOK
from game.man_over_board.rules.command import Command
from game.man_over_board.rules.setup import Setup

SAMPLE = Path(__file__).parents[1] / "replays" / "man-over-board-format-1.replay"


def sample_with(**changes):
    return json.dumps(json.loads(SAMPLE.read_text()) | changes).encode()


@pytest.mark.parametrize(
    "sample", sorted(SAMPLE.parent.glob("man-over-board-*")), ids=lambda file: file.stem
)
def test_every_kept_sample_ends_as_it_was_recorded(sample):
    replay = read_replay(sample.read_bytes())
    run = play_back(RULEBOOK, replay)
    assert (run.outcome, run.state_hash()) == (replay.outcome, replay.state_hash)
    assert run.outcome is not Outcome.UNFINISHED
    assert run.state.ticks == replay.ticks


@given(st.integers(0, 2**32 - 1), st.lists(st.text(max_size=3), max_size=200))
def test_any_run_survives_being_written_and_played_back(seed, typing):
    run = Run(RULEBOOK, seed, Setup().written())
    for typed in typing:
        run.advance(Command(typed))
    again = play_back(RULEBOOK, read_replay(run.replay().written().encode()))
    assert again.state == run.state
    assert again.replay() == run.replay()


def test_the_hash_tells_runs_apart():
    assert Run(RULEBOOK, 1).state_hash() != Run(RULEBOOK, 2).state_hash()


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le"])
def test_a_file_saved_again_by_an_editor_reads_the_same(encoding):
    reformatted = json.dumps(json.loads(SAMPLE.read_text()), indent=2).replace("\n", "\r\n")
    assert read_replay(reformatted.encode(encoding)) == read_replay(SAMPLE.read_bytes())


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "not a replay"),
        (SAMPLE.read_bytes()[:200], "cut short"),
        (b"\xff\xd8\xff\xe0 a photograph", "not a replay"),
        (b"[" * 100_000, "not a replay"),
        (b"[]", "no JSON object"),
        (b" " * 8_000_001, "limit of 8 MB"),
        (sample_with(format=3), "format 3"),
        (sample_with(format=2), "setup"),
        (sample_with(format=2, setup={"entrants": []}), "neither one player nor two"),
        (sample_with(format=2, setup=Setup(own_words=("a b",)).written()), "cannot be typed"),
        (sample_with(seed="7"), "seed"),
        (sample_with(seed=-1), "seed"),
        (sample_with(outcome="drawn"), "outcome"),
        (sample_with(commands=[[0, "a"]]), "count of ticks"),
        (sample_with(commands=[[True, "a"]]), "count of ticks"),
        (sample_with(format=10**999), "format 10+…; this"),
        (sample_with(commands=[[10**12, ""]]), "limit of 6 hours"),
        (sample_with(commands=[[1, 5]]), "not typed text"),
        (sample_with(commands=[[1_000_000, "x" * 1_000_000]]), "more than 256 characters"),
        (sample_with(game="tower-defender"), "tower-defender"),
        (sample_with(rules_revision=0), "recorded outcome is: lost"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_replay_is_refused_with_its_cause(content, cause):
    with pytest.raises(ReplayError, match=cause):
        play_back(RULEBOOK, read_replay(content))


json_values = st.recursive(
    st.none() | st.booleans() | st.integers(-5, 500) | st.floats() | st.text(max_size=5),
    lambda inner: st.lists(inner, max_size=3),
)


@given(st.sampled_from(sorted(json.loads(SAMPLE.read_text()))), json_values)
def test_damage_to_any_field_is_refused_or_harmless(field, value):
    with suppress(ReplayError):
        replay = read_replay(sample_with(**{field: value}))
        assert play_back(RULEBOOK, replay).state.ticks <= replay.ticks
