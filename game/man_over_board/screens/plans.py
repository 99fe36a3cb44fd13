"""Turns the saved options, and the device in the player's hands, into a run."""

from collections.abc import Callable
from dataclasses import replace
from datetime import date
from typing import NamedTuple

from game.engine.devices.bindings import Family
from game.engine.fields import UnreadableError
from game.kit.services import Services
from game.man_over_board.coach.challenge import ghost_of
from game.man_over_board.coach.ghost import Ghost
from game.man_over_board.coach.letters import weakest
from game.man_over_board.content.choices import Seat
from game.man_over_board.rules.setup import Entrant, Setup
from game.man_over_board.saves.board import Board
from game.man_over_board.saves.logbook import LOGBOOK, daily_seed
from game.man_over_board.saves.options import OPTIONS, Options, Words


class Plan(NamedTuple):
    """All that is needed to start."""

    setup: Setup
    seed: int
    ghost: Ghost | None = None
    occasion: str = ""
    """What sets it apart from an ordinary run, for a banner."""


Planner = Callable[[], Plan]
"""Called again for each new go, so that practice and ghosts keep up with the player."""


class Plans:
    """Each method that gives a `Plan` is a `Planner`."""

    def __init__(self, services: Services) -> None:
        self._services = services
        self._options = services.save(OPTIONS)
        self.logbook = services.save(LOGBOOK)

    @property
    def options(self) -> Options:
        return self._options.value

    def choose(self, change: Callable[[Options], Options]) -> None:
        self._options.change(change)

    def setup(self) -> Setup:
        """For one player."""
        options, seat = self.options, self._seat()
        practises = options.words is Words.PRACTICE and seat.has_letters
        return Setup(
            options.mode,
            options.speed,
            (Entrant(seat),),
            options.pointer_waits,
            own_words=options.own_words if options.words is Words.MY_LIST else (),
            in_order=options.in_order,
            practised=self.weak_letters() if practises else "",
        )

    def board(self) -> Board:
        options, seat = self.options, self._seat()
        own_words = options.own_words if options.words is Words.MY_LIST else ()
        return Board.of(Setup(options.mode, options.speed, (Entrant(seat),), own_words=own_words))

    def weak_letters(self) -> str:
        return weakest(self.logbook.value.recent_letters())

    def best_today(self) -> int:
        return self.logbook.value.best_on(daily_seed(date.today()), self.board())

    def has_ghost(self, board: Board) -> bool:
        return bool(self.logbook.value.record_of(board).ghost_code)

    def solo(self) -> Plan:
        setup = self.setup()
        letters = " ".join(letter.upper() for letter in setup.practised if letter.isascii())
        occasion = f"Practising {letters}".strip() if setup.practised else ""
        return Plan(setup, self._services.next_seed(), occasion=occasion)

    def daily(self) -> Plan:
        setup, today = replace(self.setup(), own_words=(), practised=""), date.today()
        return Plan(setup, daily_seed(today), occasion=f"Daily, {today.day} {today:%b}")

    def match(self) -> Plan:
        setup = replace(self.setup(), entrants=self.options.rivals, practised="")
        return Plan(setup, self._services.next_seed())

    def race(self, ghost: Ghost) -> Plan:
        """The ghost's sea and words, with the player's own seat and pointer."""
        own = self.setup()
        setup = replace(
            ghost.setup,
            entrants=own.entrants,
            pointer_waits=own.pointer_waits,
            forgives_mashing=False,
        )
        return Plan(setup, ghost.seed, ghost, f"Beat {ghost.score:,}")

    def race_best(self, board: Board) -> Plan:
        try:
            return self.race(ghost_of(self.logbook.value.record_of(board).ghost_code))
        except UnreadableError as error:
            self._services.notify(f"Your ghost cannot be raced, because {error}.")
            return self.solo()

    def _seat(self) -> Seat:
        chosen, family = self.options.seat, self._services.prompts.family
        if family is Family.TOUCH and not (chosen and chosen.has_letters):
            return Seat.KEYBOARD
        return chosen or (Seat.KEYBOARD if family is Family.KEYBOARD else Seat.PAD)
