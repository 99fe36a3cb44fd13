"""Before a match: each player's seat and handicap."""

from collections.abc import Callable
from functools import partial

import pygame

from game.engine.devices.bindings import Family
from game.engine.geometry import CENTRE_X
from game.engine.scene import Scene
from game.kit.menu import Item
from game.kit.text import Align
from game.man_over_board.content import palette
from game.man_over_board.content.choices import HANDICAPS_WPM, PAD_SEATS, Seat
from game.man_over_board.rules.setup import Entrant
from game.man_over_board.screens.routes import Routes
from game.man_over_board.screens.sheet import FooterButton, SheetScreen
from game.man_over_board.view.controls import Stepper
from game.man_over_board.view.furniture import SHEET_LEFT
from game.man_over_board.view.hud import draw_player_tag
from game.man_over_board.view.seating import draw_seating

STEPPERS_X = 352
PLAYERS_Y = (116, 240)
HANDICAP_BELOW_SEAT = 52
RULES = (
    "Last afloat wins the round, and two rounds win the match.",
    "Three clean words in a row send a wave at your rival.",
)
RULES_Y, RULES_PITCH = 372, 28

SEAT_HINTS = {
    Seat.KEYBOARD: "Type whole words, with spaces. Your rival needs the arrows or a pad.",
    Seat.LEFT_HALF: "Type the words with the keys on the left. There are no spaces to type.",
    Seat.RIGHT_HALF: "Type the words with the keys on the right. There are no spaces to type.",
    Seat.ARROWS: "Press the arrow under each letter. A miss costs half a stroke.",
    Seat.PAD: "Press the button under each letter. A miss costs half a stroke.",
    Seat.SECOND_PAD: "Press the button under each letter. A miss costs half a stroke.",
}
HANDICAP_HINT = "Set how fast each of you types, and the faster player gets the harder sea."


class SeatsScreen(SheetScreen):
    """Player 1 may take any seat, and player 2 makes way. Player 2 may take any that is left."""

    screen = "seats"
    title = "2 Player"

    def __init__(self, routes: Routes, back: Callable[[], Scene]) -> None:
        super().__init__(routes, back)
        steppers = [item for player in range(len(PLAYERS_Y)) for item in self._steppers(player)]
        buttons = [FooterButton("Start", self._start, HANDICAP_HINT), FooterButton("Back", back)]
        self._set_menu(steppers, buttons, focus=len(steppers))
        self._start_button = self._menu.focused
        self._seat_the_pad_in_hand()

    @property
    def _rivals(self) -> tuple[Entrant, ...]:
        return self._plans.options.rivals

    @property
    def _ignores_list(self) -> bool:
        has_half = any(rival.seat.is_half for rival in self._rivals)
        return has_half and bool(self._plans.options.listed_words)

    def _seat_the_pad_in_hand(self) -> None:
        """Or its holder would start a match between two halves of a keyboard."""
        prompts, (one, two) = self._props.prompts, self._rivals
        is_by_pad = prompts.family not in {Family.KEYBOARD, Family.TOUCH}
        if is_by_pad and {one.seat, two.seat}.isdisjoint(PAD_SEATS):
            other = Seat.SECOND_PAD if prompts.family_of_pad(1) else Seat.KEYBOARD
            self._seat({0: one._replace(seat=Seat.PAD), 1: two._replace(seat=other)})

    def _steppers(self, player: int) -> list[Item]:
        y = PLAYERS_Y[player]
        seat = Stepper(
            self._props,
            f"Player {player + 1} seat",
            (STEPPERS_X, y),
            read=lambda: self._rivals[player].seat.label,
            step=partial(self._step_seat, player),
        )
        handicap = Stepper(
            self._props,
            f"Player {player + 1} handicap",
            (STEPPERS_X, y + HANDICAP_BELOW_SEAT),
            read=lambda: f"About {self._rivals[player].handicap_wpm} WPM",
            step=partial(self._step_handicap, player),
            hint=HANDICAP_HINT,
        )
        return [seat, handicap]

    def _step_seat(self, player: int, by: int) -> None:
        mine, theirs = self._rivals[player], self._rivals[1 - player]
        seats = [seat for seat in Seat if player == 0 or not seat.overlaps(theirs.seat)]
        seat = seats[(seats.index(mine.seat) + by) % len(seats)]
        offered = (theirs.seat, Seat.RIGHT_HALF, Seat.LEFT_HALF, Seat.ARROWS)
        free = next(other for other in offered if not other.overlaps(seat))
        self._seat({player: mine._replace(seat=seat), 1 - player: theirs._replace(seat=free)})

    def _step_handicap(self, player: int, by: int) -> None:
        mine = self._rivals[player]
        index = max(0, min(len(HANDICAPS_WPM) - 1, HANDICAPS_WPM.index(mine.handicap_wpm) + by))
        stepped = mine._replace(handicap_wpm=HANDICAPS_WPM[index])
        self._seat({player: stepped, 1 - player: self._rivals[1 - player]})

    def _seat(self, rivals: dict[int, Entrant]) -> None:
        self._plans.choose(lambda options: options._replace(rivals=(rivals[0], rivals[1])))

    def _start(self) -> Scene | None:
        prompts, seats = self._props.prompts, [rival.seat for rival in self._rivals]
        for pad, seat in enumerate(PAD_SEATS):
            if seat in seats and prompts.family_of_pad(pad) is None:
                self._refuse(f"There is no {seat.label.lower()} yet. Press one of its buttons.")
                return None
        if prompts.is_by_touch and set(seats) != set(PAD_SEATS):
            self._refuse("Two players need a keyboard or pads. With a keyboard, press Enter.")
            return None
        return self._routes.play(self._plans.match)

    def _hint(self) -> str:
        if self._menu.focused is self._start_button and self._ignores_list:
            return "The two halves of the keyboard keep their own words, and do not use My List."
        player, is_handicap = divmod(self._menu.focus, 2)
        is_seat = player < len(PLAYERS_Y) and not is_handicap
        return SEAT_HINTS[self._rivals[player].seat] if is_seat else super()._hint()

    def _draw_contents(self, canvas: pygame.Surface) -> None:
        props = self._props
        for player, y in enumerate(PLAYERS_Y):
            draw_player_tag(canvas, props, player, 0, SHEET_LEFT + 78, y)
            caption = props.small.sprite("Handicap", palette.ABYSS, Align.RIGHT)
            caption.draw(canvas, SHEET_LEFT + 140, y + HANDICAP_BELOW_SEAT + 7)
        draw_seating(canvas, props, [rival.seat for rival in self._rivals], 566, 108)
        for line, words in enumerate(RULES):
            rule = props.small.sprite(words, palette.ABYSS)
            rule.draw(canvas, CENTRE_X, RULES_Y + line * RULES_PITCH)
