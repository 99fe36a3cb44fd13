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
from game.man_over_board.content.words import WORDS
from game.man_over_board.rules.script import words_for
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

    def board(self) -> Board:
        return Board.of(self._usual_setup())

    def weak_letters(self) -> str:
        return weakest(self.logbook.value.recent_letters())

    def best_today(self) -> int:
        return self.logbook.value.best_on(daily_seed(date.today()), self.board())

    def has_ghost(self, board: Board) -> bool:
        return bool(self.logbook.value.record_of(board).ghost_code)

    def solo(self) -> Plan:
        if self.options.words is Words.PRACTICE:
            return self.practice()
        return Plan(self._usual_setup(), self._services.next_seed())

    def practice(self) -> Plan:
        setup = self._usual_setup()
        if self._seat().has_letters:
            setup = replace(setup, practised=self.weak_letters())
        letters = " ".join(letter.upper() for letter in setup.practised if letter.isascii())
        occasion = f"Practising {letters}".strip() if setup.practised else ""
        return Plan(setup, self._services.next_seed(), occasion=occasion)

    def daily(self) -> Plan:
        setup, today = replace(self._usual_setup(), own_words=()), date.today()
        return Plan(setup, daily_seed(today), occasion=f"Daily, {today.day} {today:%b}")

    def match(self) -> Plan:
        options = self.options
        setup = replace(
            self._usual_setup(), entrants=options.rivals, own_words=options.listed_words
        )
        return Plan(setup, self._services.next_seed())

    def race(self, ghost: Ghost) -> Plan:
        """The ghost's rules and words, with the player's own pointer and kind of keys."""
        theirs, seat = ghost.setup.entrants[0].seat, self._seat()
        if seat.has_letters:
            seat = theirs if theirs.has_letters else Seat.KEYBOARD
        words = words_for(ghost.setup, theirs)
        setup = replace(
            ghost.setup,
            entrants=(Entrant(seat),),
            own_words=() if words is WORDS or seat.is_half else words,
            pointer_waits=self.options.pointer_waits,
            forgives_mashing=False,
        )
        return Plan(setup, ghost.seed, ghost, f"Beat {ghost.score:,}")

    def race_best(self, board: Board) -> Plan:
        try:
            return self.race(ghost_of(self.logbook.value.record_of(board).ghost_code))
        except UnreadableError as error:
            self._services.notify(f"Your ghost cannot be raced, because {error}.")
            return self.solo()

    def _usual_setup(self) -> Setup:
        options, seat = self.options, self._seat()
        own_words = () if seat.is_half else options.listed_words
        entrants = (Entrant(seat),)
        return Setup(
            options.mode,
            options.speed,
            entrants,
            options.pointer_waits,
            own_words,
            options.in_order,
        )

    def _seat(self) -> Seat:
        chosen, family = self.options.seat, self._services.prompts.family
        if family is Family.TOUCH and not (chosen and chosen.has_letters):
            return Seat.KEYBOARD
        return chosen or (Seat.KEYBOARD if family is Family.KEYBOARD else Seat.PAD)
