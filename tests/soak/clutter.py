"""Addresses to type, and files to drop or paste: some sound, and some not."""

from functools import cache
from pathlib import Path

from game.arcade.catalogue import GAMES
from game.engine.signals import PASTED, FileGiven

TESTS = Path(__file__).parents[1]
CHALLENGE = "man-over-board/challenge/" + (TESTS / "challenges/format-1.txt").read_text().strip()
WORDS = FileGiven("words.txt", "anchor buoy\ncafé, o'clock 漢字 x".encode())

ADDRESSES = (
    *("", "", "settings", "controls", "replays", "nowhere", "%", CHALLENGE, CHALLENGE[:60]),
    *(f"{game.address}{over}" for game in GAMES for over in ("", "/settings", "/controls", "/x")),
    *(f"{game.address}/{door}" for game in GAMES for door in game.doors),
    *("tower-defender/map/5", "tower-defender/endless/8", "tower-defender/map/x"),
)


@cache
def _kept(folder):
    return [FileGiven(file.name, file.read_bytes()) for file in sorted((TESTS / folder).iterdir())]


def any_file(dice):
    pastes = [FileGiven(PASTED, WORDS.content), FileGiven(PASTED, f"#{CHALLENGE}".encode())]
    others = [WORDS, FileGiven("empty.txt", b""), FileGiven("photo.png", dice.randbytes(300))]
    name, content = dice.choice(dice.choice([_kept("saves"), _kept("replays"), pastes, others]))
    is_cut_short = dice.random() < 0.15
    return FileGiven(name, content[: dice.randint(0, len(content))] if is_cut_short else content)
