"""Every reader: what it is given, and what is then done with it."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from game.engine.fields import Fields, UnreadableError, decoded
from game.engine.replay import ReplayError
from game.man_over_board.coach.challenge import ADDRESS, ghost_of
from game.man_over_board.coach.word_list import read_word_list
from game.tower_defender.rules.setup import level_for, read_setup
from game.tower_defender.rules.snapshots import restored
from tests.fuzz import promises, replays, samples
from tests.fuzz.caps import capped
from tests.fuzz.tours import check_wording

REFUSALS = (UnreadableError, ReplayError)


class Reader(NamedTuple):
    """A sample is JSON, or text that is given as it stands."""

    samples: Sequence[object]
    names: Sequence[str]
    read: Callable[[bytes], object]
    """Raises one of `REFUSALS`."""
    if_accepted: Callable[[bytes], object] = lambda _: None
    if_refused: Callable[[bytes], object] = lambda _: None
    has_fields: bool = True

    def accepts(self, content):
        try:
            self.read(content)
        except REFUSALS as refusal:
            check_wording(str(refusal))
            return False
        return True

    def check(self, content):
        """Whether it was accepted. Raises if any promise is broken."""
        with capped():
            is_accepted = self.accepts(content)
            (self.if_accepted if is_accepted else self.if_refused)(content)
        return is_accepted


def _save(name):
    game = next((game for game in samples.NAMES if name.startswith(game)), "arcade")
    deeds = (promises.read_save, promises.play_save, promises.set_save_aside)
    return Reader(samples.saves_of(name), samples.NAMES[game], *(partial(d, name) for d in deeds))


def _replay(game):
    deeds = (partial(replays.read, game), replays.watch, replays.refuse)
    return Reader(samples.replays_of(game), samples.NAMES[game], *deeds)


_SNAPSHOT_LEVEL = level_for(read_setup(Fields(samples.SNAPSHOT_SETUP)))
_ALL_NAMES = [name for names in samples.NAMES.values() for name in names]

READERS = {
    **{f"save/{name}": _save(name) for name in promises.TOURS},
    "file": Reader(samples.FILES, _ALL_NAMES, promises.read_file, promises.play_file),
    **{f"replay/{game}": _replay(game) for game in replays.RULEBOOKS},
    "snapshot": Reader(
        [samples.SNAPSHOT],
        samples.NAMES["tower-defender"],
        lambda content: restored(_SNAPSHOT_LEVEL, decoded(content)),
        promises.play_snapshot,
    ),
    "challenge": Reader(
        [samples.CHALLENGE],
        samples.NAMES["man-over-board"],
        lambda content: ghost_of(decoded(content)),
        promises.play_challenge,
        lambda content: promises.refuse_on_title(f"#{ADDRESS}{decoded(content)}".encode()),
    ),
    "words": Reader(
        samples.WORD_LISTS,
        (),
        read_word_list,
        promises.play_words,
        promises.refuse_on_title,
        has_fields=False,
    ),
    "address": Reader(samples.ADDRESSES, (), promises.open_address, has_fields=False),
}
