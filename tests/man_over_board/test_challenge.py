import base64
import json
import textwrap
import zlib
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.engine.fields import UnreadableError
from game.man_over_board.coach.challenge import ADDRESS, code_in, code_of, ghost_of
from game.man_over_board.coach.ghost import MOST_SAMPLES, Trail
from game.man_over_board.content import tuning
from game.man_over_board.content.choices import Mode
from tests.bots.typist import Typist
from tests.man_over_board.swimming import Lap

SAMPLE = (Path(__file__).parents[1] / "challenges/format-1.txt").read_text().strip()


def haunting(words_per_minute, seconds, **setup):
    """A ghost, and where its swimmer really was on each tick."""
    lap, bot, trail, depths = Lap(**setup), Typist(words_per_minute, 1), Trail(), []
    while not lap.state.round.is_decided and lap.state.ticks < 60 * seconds:
        trail.follow(lap.state.round)
        depths.append(lap.him.depth_share)
        lap.tick(bot.keys(lap.state))
    return trail.ghost(7, lap.state.setup, lap.state.round, words_per_minute), depths


def packed(content):
    return base64.urlsafe_b64encode(zlib.compress(content)).decode().rstrip("=")


def sample_with(**changes):
    content = zlib.decompressobj().decompress(base64.urlsafe_b64decode(SAMPLE + "=="))
    return packed(json.dumps(json.loads(content) | changes).encode())


def test_a_ghost_follows_the_swimmers_track():
    ghost, depths = haunting(40, 200)
    strays = [abs(ghost.at(tick).depth_share - depth) for tick, depth in enumerate(depths)]
    assert sum(strays) / len(strays) < 0.015
    assert ghost.at(ghost.ticks + 999).score == ghost.score > 0


def test_a_link_holds_all_of_it_and_three_minutes_fit_in_a_chat_message():
    ghost, _ = haunting(120, 200, own_words=("île", "sea"), practised="l")
    assert ghost.ticks > 170 * 60
    assert ghost_of(code_of(ghost)) == ghost
    assert len(code_of(ghost)) < 1900


def test_a_very_long_run_is_sampled_more_thinly():
    ghost, _ = haunting(40, 900, mode=Mode.CLASSIC)
    assert ghost.ticks == 900 * 60
    assert len(ghost_of(code_of(ghost)).depths) <= MOST_SAMPLES


def test_the_kept_sample_opens_and_swims_the_same_after_any_retuning(monkeypatch):
    monkeypatch.setattr(tuning, "LEAST_SINK_PER_TICK", 99)
    monkeypatch.setattr(tuning, "POINTS_PER_HIT", 1)
    ghost = ghost_of(SAMPLE)
    assert (ghost.seed, ghost.wpm, ghost.ticks, ghost.score) == (7, 25, 2023, 700)
    assert ghost.at(600)[:3] == (10 / 60, 16, 160)


@pytest.mark.parametrize(
    "text",
    [
        f"Beat this! https://example.org/games/#{ADDRESS}{SAMPLE}.",
        f"<https://example.org/#{ADDRESS}{SAMPLE}>",
        "\r\n".join(textwrap.wrap(f"#{ADDRESS}{SAMPLE}", 72, break_on_hyphens=False)),
        f"#{ADDRESS}{SAMPLE} good luck",
    ],
    ids=["sentence", "brackets", "wrapped", "words after"],
)
def test_a_link_survives_an_email(text):
    assert ghost_of(code_in(text)) == ghost_of(SAMPLE)


@pytest.mark.parametrize(
    ("code", "cause"),
    [
        ("", "cut short"),
        (SAMPLE[:-20], "cut short"),
        (SAMPLE.lower(), "garbled"),
        ("A" * 40_001, "limit of 40,000"),
        (packed(b" " * 20_000_000), "more than 100 KB"),
        (packed(b"[" * 5000), "nested"),
        (sample_with(format=2), "newer version"),
        (sample_with(depths=[]), "no swimmer's track"),
        (sample_with(sample_ticks=0), "no swimmer's track"),
        (sample_with(depths=[61]), "depths"),
        (sample_with(setup={"entrants": [{}], "own_words": ["<b>"]}), "cannot be typed"),
    ],
    ids=lambda value: value[:20],
)
def test_a_bad_link_is_refused_with_its_cause(code, cause):
    with pytest.raises(UnreadableError, match=cause):
        ghost_of(code)


@given(st.integers(0, len(SAMPLE) - 1), st.text(max_size=3))
def test_damage_anywhere_is_refused_or_harmless(place, damage):
    try:
        ghost = ghost_of(SAMPLE[:place] + damage + SAMPLE[place + 1 :])
    except UnreadableError:
        return
    assert ghost == ghost_of(SAMPLE)
