"""The two players of a match side by side, each with their figures."""

from collections.abc import Sequence

import pygame

from game.engine.geometry import CENTRE_X
from game.engine.wording import clock
from game.kit.sprites import looped
from game.man_over_board.coach.figures import Figures
from game.man_over_board.content import palette
from game.man_over_board.rules.state import State
from game.man_over_board.view.furniture import draw_figures
from game.man_over_board.view.hud import draw_player_tag
from game.man_over_board.view.lane import SIDES
from game.man_over_board.view.props import Props
from game.man_over_board.view.swimmer import CHEER, UNEASY

COLUMNS_X = (212, 748)
TAG_Y, SEAT_Y = 112, 162
TILES = ((-74, 220), (74, 220), (-74, 304), (74, 304))
FIGURES_X, FIGURES_Y = (424, 536), 276
ROUNDS_Y = 392
CONFETTI_TICKS = 80


class Podium:
    """The winner cheers."""

    def __init__(self, props: Props, state: State, figures: Sequence[Figures]) -> None:
        self._props = props
        self._state = state
        self._figures = figures
        self._rounds = "   ·   ".join(
            f"Round {number}: {'drawn' if played.winner is None else f'Player {played.winner + 1}'}"
            f", {clock(played.ticks)}"
            for number, played in enumerate(state.rounds, start=1)
        )

    def draw(self, canvas: pygame.Surface, drop: float, tick: int) -> None:
        props, state = self._props, self._state
        for player in range(len(COLUMNS_X)):
            self._draw_player(canvas, player, FIGURES_Y + drop, tick)
        for player, x in enumerate(COLUMNS_X):
            seat, handicap = state.setup.entrants[player]
            draw_player_tag(canvas, props, player, state.wins(player), x, TAG_Y + drop)
            words = f"{seat.label}, handicap {handicap} WPM"
            props.labels.sprite(words, palette.DEEP).draw(canvas, x, SEAT_Y + drop)
            places = [(x + right, y + drop) for right, y in TILES]
            draw_figures(canvas, props, self._figures[player], places)
        rounds_won = props.large.sprite(f"{state.wins(0)} – {state.wins(1)}", palette.ABYSS)
        rounds_won.draw(canvas, CENTRE_X, TAG_Y + 24 + drop)
        props.small.sprite(self._rounds, palette.ABYSS).draw(canvas, CENTRE_X, ROUNDS_Y + drop)

    def _draw_player(self, canvas: pygame.Surface, player: int, y: float, tick: int) -> None:
        frames, x = self._props.pictures.frames, FIGURES_X[player]
        has_won = self._state.winner == player
        cycle = CHEER if has_won else UNEASY
        pose = looped(frames(f"{SIDES[player].figure}-{cycle.name}"), tick / cycle.ticks)
        pose.draw(canvas, x, y - 20 * has_won)
        if has_won:
            looped(frames("confetti"), tick / CONFETTI_TICKS).draw(canvas, x, y - 70)
