"""A ghost as text that fits in an address. docs/formats.md describes it."""

import base64
import json
import re
import zlib
from collections.abc import Sequence
from itertools import accumulate, pairwise

from game.engine.dice import LARGEST_SEED
from game.engine.fields import Fields, UnreadableError
from game.engine.saves import LARGEST_VERSION, NewerSaveError
from game.man_over_board.coach.ghost import DEPTH_STEPS, MOST_SAMPLES, Ghost
from game.man_over_board.progress import HIGHEST_SCORE, LONGEST_TICKS
from game.man_over_board.rules.setup import Setup

FORMAT = 1
ADDRESS = "man-over-board/challenge/"

LONGEST_CODE = 40_000
LARGEST_UNPACKED_BYTES = 100_000
HIGHEST_WPM = 200_000

_CODE = re.compile(r"[\w-]*", re.ASCII)
_SAFE_ENDING = bytes(2)
"""Ends a code in a letter, since a chat program may not take a last `-` or `_` into a link."""


def code_of(ghost: Ghost) -> str:
    written = {
        "format": FORMAT,
        **ghost._asdict(),
        "setup": ghost.setup.written(),
        "positions": _steps(ghost.positions),
        "scores": _steps(ghost.scores),
    }
    text = json.dumps(written, separators=(",", ":"), ensure_ascii=False)
    packed = zlib.compress(text.encode(), zlib.Z_BEST_COMPRESSION) + _SAFE_ENDING
    return base64.urlsafe_b64encode(packed).decode().rstrip("=")


def code_in(text: str) -> str | None:
    """What follows the address in a pasted link, if it is one."""
    _, found, code = text.partition(ADDRESS)
    return code if found else None


def ghost_of(code: str) -> Ghost:
    """Raises `UnreadableError`. What an e-mail adds is ignored: line breaks, or a full stop."""
    saved = Fields.parse(_unpacked(code))
    if saved.whole("format", 0, LARGEST_VERSION) > FORMAT:
        raise NewerSaveError
    ghost = Ghost(
        seed=saved.whole("seed", 0, LARGEST_SEED),
        setup=Setup.read(saved.table("setup")),
        ticks=saved.whole("ticks", 0, LONGEST_TICKS),
        score=saved.whole("score", 0, HIGHEST_SCORE),
        wpm=saved.whole("wpm", 0, HIGHEST_WPM),
        sample_ticks=saved.whole("sample_ticks", 0, LONGEST_TICKS),
        depths=saved.wholes("depths", DEPTH_STEPS),
        positions=tuple(accumulate(saved.wholes("positions", HIGHEST_SCORE))),
        scores=tuple(accumulate(saved.wholes("scores", HIGHEST_SCORE))),
    )
    tracks = (ghost.depths, ghost.positions, ghost.scores)
    if not ghost.sample_ticks or not all(0 < len(track) <= MOST_SAMPLES for track in tracks):
        raise UnreadableError("it holds no swimmer's track")
    return ghost


def _unpacked(code: str) -> bytes:
    if len(code) > LONGEST_CODE:
        raise UnreadableError(f"it is longer than the limit of {LONGEST_CODE:,} characters")
    found = _CODE.match("".join(code.split()))
    letters = found.group() if found else ""
    unpacker = zlib.decompressobj()
    try:
        packed = base64.urlsafe_b64decode(letters + "A" * (-len(letters) % 4))
        content = unpacker.decompress(packed, LARGEST_UNPACKED_BYTES)
    except zlib.error as error:
        raise UnreadableError("it was cut short or garbled") from error
    if len(content) == LARGEST_UNPACKED_BYTES:
        raise UnreadableError(f"it unpacks to more than {LARGEST_UNPACKED_BYTES // 1000} KB")
    if not unpacker.eof:
        raise UnreadableError("it was cut short or garbled")
    return content


def _steps(track: Sequence[int]) -> list[int]:
    """Small numbers, which compress well."""
    return [after - before for before, after in pairwise([0, *track])]
