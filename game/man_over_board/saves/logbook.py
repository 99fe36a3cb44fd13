"""The history of finished runs, and each board's records and ghost."""

from collections.abc import Mapping, Sequence
from datetime import date, datetime
from typing import NamedTuple

from game.engine.dice import LARGEST_SEED
from game.engine.fields import Fields, UnreadableError, quoted
from game.engine.saves import SaveFormat
from game.man_over_board.coach.challenge import HIGHEST_WPM, LONGEST_CODE, is_readable
from game.man_over_board.coach.figures import Figures
from game.man_over_board.coach.letters import Tallies, Tally, combined
from game.man_over_board.content.keys import WORD_CHARACTERS
from game.man_over_board.progress import HIGHEST_SCORE, LONGEST_TICKS
from game.man_over_board.saves.board import Board

MOST_ENTRIES = 200
ENTRIES_WITH_LETTERS = 10
"""Practice goes by the latest few, so that it follows a typist who is improving."""

MOST_LIST_GHOSTS = 16
"""Each holds its whole list, and a save must stay small enough to import."""

LATEST_MILLISECONDS = 4_000_000_000_000

_HUNDREDTHS = ("wpm", "raw", "accuracy", "consistency")
_NO_RECORDS: Mapping[str, "Record"] = {}


def daily_seed(day: date) -> int:
    """The date as digits, so that the same words come to everyone who shares the day."""
    return day.year * 10_000 + day.month * 100 + day.day


class Entry(NamedTuple):
    """One finished run for one player."""

    ended_at_milliseconds: int
    board: Board
    seed: int
    score: int
    ticks: int
    figures: Figures
    letters: Tallies
    pointer_waits: bool = True
    is_practice: bool = False

    @property
    def day(self) -> date:
        return datetime.fromtimestamp(self.ended_at_milliseconds / 1000).date()

    @property
    def is_daily(self) -> bool:
        return self.seed == daily_seed(self.day)


class Record(NamedTuple):
    """Each is the best of any finished run, and they need not be from the same one."""

    wpm: int = 0
    ticks: int = 0
    ghost_score: int = 0
    ghost_code: str = ""


class Logbook(NamedTuple):
    """Records outlast the entries that set them."""

    entries: tuple[Entry, ...] = ()
    """The latest is last."""
    records: Mapping[str, Record] = _NO_RECORDS

    @property
    def quickest_wpm(self) -> int:
        return max((record.wpm for record in self.records.values()), default=0)

    def record_of(self, board: Board) -> Record:
        return self.records.get(board.name, Record())

    def best_on(self, seed: int, board: Board) -> int:
        """With the game's own words."""
        wanted = (seed, board._replace(list_mark=""))
        return max(
            (run.score for run in self.entries if (run.seed, run.board) == wanted), default=0
        )

    def recent_letters(self) -> Tallies:
        return combined(entry.letters for entry in self.entries)


def joined(one: Logbook, other: Logbook) -> Logbook:
    by_identity = {entry[:5]: entry for entry in (*other.entries, *one.entries)}
    entries = [by_identity[identity] for identity in sorted(by_identity)][-MOST_ENTRIES:]
    with_letters = [index for index, entry in enumerate(entries) if entry.letters]
    for index in with_letters[:-ENTRIES_WITH_LETTERS]:
        entries[index] = entries[index]._replace(letters={})
    records = {
        name: _better_of(one.records.get(name, Record()), other.records.get(name, Record()))
        for name in sorted({*one.records, *other.records})
    }
    return Logbook(tuple(entries), _without_old_list_ghosts(records, entries))


def _without_old_list_ghosts(
    records: dict[str, Record], entries: Sequence[Entry]
) -> dict[str, Record]:
    last_swum = {entry.board.name: index for index, entry in enumerate(entries)}
    on_lists = [name for name in records if Board.named(name).list_mark]
    on_lists.sort(key=lambda name: last_swum.get(name, -1))
    old = on_lists[:-MOST_LIST_GHOSTS]
    return records | {name: records[name]._replace(ghost_score=0, ghost_code="") for name in old}


def _better_of(one: Record, other: Record) -> Record:
    haunting, beaten = sorted((one, other), key=lambda record: -record.ghost_score)
    if not is_readable(haunting.ghost_code) and is_readable(beaten.ghost_code):
        haunting = beaten
    return haunting._replace(wpm=max(one.wpm, other.wpm), ticks=max(one.ticks, other.ticks))


def _write(logbook: Logbook) -> dict[str, object]:
    return {
        "entries": list(map(_written_entry, logbook.entries)),
        "records": {name: record._asdict() for name, record in logbook.records.items()},
    }


def _written_entry(entry: Entry) -> dict[str, object]:
    figures = entry.figures._asdict()
    return {
        **entry._asdict(),
        "board": entry.board.name,
        "figures": figures | {name: round(100 * figures[name]) for name in _HUNDREDTHS},
        "letters": {letter: list(tally) for letter, tally in entry.letters.items()},
    }


def _read(saved: Fields) -> Logbook:
    records = saved.table("records")
    return Logbook(
        tuple(map(_read_entry, saved.tables("entries")[-MOST_ENTRIES:])),
        {Board.named(name).name: _read_record(records.table(name)) for name in records.data},
    )


def _read_entry(saved: Fields) -> Entry:
    figures, letters = saved.table("figures"), saved.table("letters")
    wpm, raw, accuracy, consistency = (
        figures.whole(name, 0, 100 * HIGHEST_WPM) / 100 for name in _HUNDREDTHS
    )
    return Entry(
        saved.whole("ended_at_milliseconds", 0, LATEST_MILLISECONDS),
        Board.named(saved.word("board")),
        saved.whole("seed", 0, LARGEST_SEED),
        saved.whole("score", 0, HIGHEST_SCORE),
        saved.whole("ticks", 0, LONGEST_TICKS),
        Figures(wpm, raw, accuracy, consistency, figures.whole("seconds", 0, LONGEST_TICKS)),
        {key: _read_tally(letters, key) for key in letters.data},
        saved.flag("pointer_waits", default=True),
        saved.flag("is_practice", default=False),
    )


def _read_record(saved: Fields) -> Record:
    return Record(
        saved.whole("wpm", 0, HIGHEST_WPM),
        saved.whole("ticks", 0, LONGEST_TICKS),
        saved.whole("ghost_score", 0, HIGHEST_SCORE),
        saved.text("ghost_code", LONGEST_CODE),
    )


def _read_tally(letters: Fields, key: str) -> Tally:
    if key != " " and key not in WORD_CHARACTERS:
        raise UnreadableError(f"it counts “{quoted(key)}”, which is not a key of any word")
    return Tally(*letters.wholes(key, LONGEST_TICKS)[: len(Tally._fields)])


LOGBOOK = SaveFormat(
    name="man-over-board-logbook",
    title="Man Over Board history",
    version=1,
    blank=Logbook(),
    read=_read,
    write=_write,
    merge=joined,
)
