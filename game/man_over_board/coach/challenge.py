"""A ghost as text that fits in an address. docs/formats.md describes it."""

from collections.abc import Sequence
from itertools import accumulate, pairwise

from game.engine.dice import LARGEST_SEED
from game.engine.fields import UnreadableError
from game.engine.packing import packed, unpacked
from game.engine.saves import LARGEST_VERSION, NewerSaveError
from game.man_over_board.coach.ghost import DEPTH_STEPS, MOST_SAMPLES, Ghost
from game.man_over_board.progress import HIGHEST_SCORE, LONGEST_TICKS
from game.man_over_board.rules.setup import Setup

FORMAT = 1
ADDRESS = "man-over-board/challenge/"

LONGEST_CODE = 40_000
LARGEST_UNPACKED_BYTES = 100_000
HIGHEST_WPM = 200_000


def code_of(ghost: Ghost) -> str:
    written = {
        "format": FORMAT,
        **ghost._asdict(),
        "setup": ghost.setup.written(),
        "positions": _steps(ghost.positions),
        "scores": _steps(ghost.scores),
    }
    return packed(written)


def code_in(text: str) -> str | None:
    """What follows the address in a pasted link, if it is one."""
    _, found, code = text.partition(ADDRESS)
    return code if found else None


def ghost_of(code: str) -> Ghost:
    """Raises `UnreadableError`. What an e-mail adds is ignored: line breaks, or a full stop."""
    saved = unpacked(code, LONGEST_CODE, LARGEST_UNPACKED_BYTES)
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


def is_readable(code: str) -> bool:
    try:
        ghost_of(code)
    except UnreadableError:
        return False
    return True


def _steps(track: Sequence[int]) -> list[int]:
    """Small numbers, which compress well."""
    return [after - before for before, after in pairwise([0, *track])]
