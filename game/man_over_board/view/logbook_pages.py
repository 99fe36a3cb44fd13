"""The pages of the records screen."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from typing import NamedTuple, Protocol

import pygame

from game.engine.fields import UnreadableError
from game.engine.geometry import CENTRE_X
from game.engine.wording import clock, counted
from game.kit.text import Align
from game.man_over_board.coach.advice import is_a_measure
from game.man_over_board.coach.letters import weakest
from game.man_over_board.content import palette
from game.man_over_board.content.choices import Seat
from game.man_over_board.saves.board import Board
from game.man_over_board.saves.logbook import Entry, Logbook
from game.man_over_board.view.furniture import SHEET_LEFT, draw_ruling, written_figures
from game.man_over_board.view.graph import Graph, Line
from game.man_over_board.view.heat_map import HeatMap
from game.man_over_board.view.key_names import name_of_letter
from game.man_over_board.view.props import Props

HEADINGS_Y, ROW_PITCH, ROWS_A_PAGE = 162, 28, 9
PANELS_X, PANELS_Y = (264, 696), 244
RULES_WIDTH = 312
RUNS_GRAPHED = 60
FEWEST_RUNS_GRAPHED = 2


class Page(Protocol):
    """It can be drawn, or read aloud."""

    def draw(self, canvas: pygame.Surface, /) -> None: ...

    def lines(self) -> list[str]: ...


class Column(NamedTuple):
    """Figures line up on the right."""

    heading: str
    x: int
    align: Align = Align.RIGHT


BEST_COLUMNS = (
    Column("Rules", SHEET_LEFT + 12, Align.LEFT),
    Column("Best score", 620),
    Column("Best WPM", 756),
    Column("Longest", 892),
)
HISTORY_COLUMNS = (
    Column("Day", SHEET_LEFT + 12, Align.LEFT),
    Column("Rules", 140, Align.LEFT),
    Column("Score", 510),
    Column("Afloat", 576),
    Column("WPM", 638),
    Column("Raw", 690),
    Column("Accuracy", 782),
    Column("Consistency", 892),
)


class Blank(NamedTuple):
    """A page that has nothing to show yet, and says what would fill it."""

    props: Props
    words: str

    def draw(self, canvas: pygame.Surface) -> None:
        self.props.pictures.sprite("swimmer-sink").draw(canvas, CENTRE_X, 270)
        self.props.small.sprite(self.words, palette.ABYSS).draw(canvas, CENTRE_X, 360)

    def lines(self) -> list[str]:
        return [self.words]


class Table(NamedTuple):
    """One page of rows."""

    props: Props
    columns: Sequence[Column]
    rows: Sequence[Sequence[str]]

    def draw(self, canvas: pygame.Surface) -> None:
        labels = self.props.labels
        for heading, x, align in self.columns:
            labels.sprite(heading, palette.WINE, align).draw(canvas, x, HEADINGS_Y)
        draw_ruling(canvas, HEADINGS_Y + ROW_PITCH, ROW_PITCH, ROWS_A_PAGE)
        for index, row in enumerate(self.rows, start=1):
            y = HEADINGS_Y + index * ROW_PITCH
            for cell, (_, x, align) in zip(row, self.columns, strict=True):
                labels.sprite(cell, palette.ABYSS, align).draw(canvas, x, y)

    def lines(self) -> list[str]:
        headings = [column.heading for column in self.columns]
        return [", ".join(map(" ".join, zip(headings, row, strict=True))) for row in self.rows]


class Progress:
    """Speed from run to run, and the keys of the latest runs."""

    def __init__(self, props: Props, runs: Sequence[Entry], logbook: Logbook) -> None:
        self._props = props
        speeds = [run.figures.wpm for run in runs]
        ends = (f"{counted(len(runs), 'run')} ago", "Latest")
        self._graph = Graph(props, [Line("Your WPM", palette.ABYSS, speeds, palette.MINT)], ends)
        letters = logbook.recent_letters()
        self._heat_map = HeatMap(props, Seat.KEYBOARD, letters) if letters else None
        self._lines = [f"From {speeds[0]:.0f} to {speeds[-1]:.0f} WPM in {len(runs)} runs."]
        if weak := weakest(letters):
            self._lines.append(f"Slowest or most missed: {', '.join(map(name_of_letter, weak))}.")

    def draw(self, canvas: pygame.Surface) -> None:
        places = PANELS_X if self._heat_map else (CENTRE_X,)
        self._graph.draw(canvas, places[0], PANELS_Y)
        if self._heat_map:
            self._heat_map.draw(canvas, places[-1], PANELS_Y)
        for x, words in zip(places, self._lines, strict=False):
            self._props.small.sprite(words, palette.ABYSS).draw(canvas, x, PANELS_Y + 130)

    def lines(self) -> list[str]:
        return self._lines


def bests(props: Props, scores: Mapping[str, int], logbook: Logbook) -> list[Page]:
    rows = []
    for board in sorted(_boards_among(scores), key=lambda board: board.rank):
        if score := scores[board.name]:
            wpm, ticks, *_ = logbook.record_of(board)
            longest = clock(ticks) if ticks else "–"
            rows.append((board.label, f"{score:,}", str(wpm or "–"), longest))
    return _paged(props, BEST_COLUMNS, rows, "Swim once, and your bests will show here.")


def history(props: Props, logbook: Logbook) -> list[Page]:
    rows = [
        (
            f"{entry.day.day} {entry.day:%b}",
            props.labels.fitted(_rules_of(entry), RULES_WIDTH),
            f"{entry.score:,}",
            clock(entry.ticks),
            *written_figures(entry.figures).values(),
        )
        for entry in reversed(logbook.entries)
    ]
    return _paged(props, HISTORY_COLUMNS, rows, "Each run that you finish will show here.")


def progress(props: Props, logbook: Logbook) -> list[Page]:
    """Of the runs on the whole keyboard or, if there are none, in the seat that was last used."""
    measured = [entry for entry in logbook.entries if is_a_measure(entry.figures)]
    seats = [entry.board.seat for entry in measured]
    seat = seats[-1] if seats and Seat.KEYBOARD not in seats else Seat.KEYBOARD
    measured = [entry for entry in measured if entry.board.seat is seat]
    # A pointer that moves on loses whole words to a slip, so the two do not compare.
    runs = [run for run in measured if run.pointer_waits == measured[-1].pointer_waits]
    runs = runs[-RUNS_GRAPHED:]
    if len(runs) < FEWEST_RUNS_GRAPHED:
        return [Blank(props, "Finish two runs to see how you are getting on.")]
    return [Progress(props, runs, logbook)]


def _rules_of(entry: Entry) -> str:
    notes = {
        "Daily": entry.is_daily,
        "Practice": entry.is_practice,
        "Moves On": not entry.pointer_waits,
    }
    return ", ".join([entry.board.label, *(note for note, applies in notes.items() if applies)])


def _boards_among(names: Iterable[str]) -> Iterator[Board]:
    """The launcher reads the scores, and cannot tell a board's name from any other."""
    for name in names:
        with suppress(UnreadableError):
            yield Board.named(name)


def _paged(
    props: Props, columns: Sequence[Column], rows: Sequence[Sequence[str]], if_none: str
) -> list[Page]:
    starts = range(0, len(rows), ROWS_A_PAGE)
    pages: list[Page] = [Table(props, columns, rows[at : at + ROWS_A_PAGE]) for at in starts]
    return pages or [Blank(props, if_none)]
