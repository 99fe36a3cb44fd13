"""Game Over for one player: the score, and what the run showed of their typing."""

from functools import partial

import pygame

from game.engine.geometry import CENTRE_X
from game.engine.input import Input
from game.engine.scene import Scene
from game.kit.text import Align
from game.man_over_board.coach.challenge import ADDRESS
from game.man_over_board.content import palette
from game.man_over_board.content.choices import Speed
from game.man_over_board.saves.options import Words
from game.man_over_board.screens.debrief import Debrief
from game.man_over_board.screens.ending import EndingScreen
from game.man_over_board.screens.guidance import RACE_HINT
from game.man_over_board.screens.routes import Routes
from game.man_over_board.screens.sheet import FooterButton
from game.man_over_board.screens.swim import Swim
from game.man_over_board.view import furniture
from game.man_over_board.view.badges import patch_of
from game.man_over_board.view.heat_map import HeatMap
from game.man_over_board.view.key_names import name_of_key
from game.man_over_board.view.run_graph import graph_of

MEANINGS = {
    122: "Words a minute, of five keys each, counting only the words that are fully right.",
    270: "Counts wrong letters too, if they were left standing. A pointer that waits leaves none.",
    690: "Right keys, out of all the keys that you pressed.",
    838: "How evenly you typed from one second to the next.",
}
"""What each tile means, by where it is. It shows under the pointer."""

TILES_X, TILES_Y = tuple(MEANINGS), 120
TILE_REACH = (70, 38)
PATCH_AT, AWARD_AT = (54, 50), (96, 47)
SUMMARY_Y = 184
PANELS_X, PANELS_Y = (264, 696), 290
LESSON_Y, COMPARISON_Y = 412, 440
LINE_WIDTH = 850
FANFARE_TICK = 50


class ResultsScreen(EndingScreen):
    """It offers only the next steps that would help this player."""

    def __init__(self, routes: Routes, swim: Swim, debrief: Debrief) -> None:
        props = routes.props
        self._debrief = debrief
        super().__init__(routes, swim, "Game Over", _buttons(routes, swim, debrief))
        swimmer = debrief.swimmer
        self._graph = graph_of(props, swim.state.round, swim.trail)
        self._heat_map = HeatMap(props, swimmer.seat, debrief.tallies)
        self._caption = debrief.caption
        self._lesson = debrief.lessons(partial(name_of_key, props, swimmer.seat))
        self._comparison = debrief.comparison
        self._meaning = ""

    @property
    def heading(self) -> str:
        debrief = self._debrief
        tiles = ", ".join(map(" ".join, furniture.written_figures(debrief.figures).items()))
        score = f"{self._caption.capitalize()} {debrief.swimmer.score:,}"
        remarks = filter(None, (self._lesson, self._comparison, debrief.award))
        return f"Game over. {score}. {tiles}. {' '.join(remarks)}"

    def update(self, given: Input) -> Scene:
        debrief = self._debrief
        is_a_record = debrief.is_best_score or debrief.is_best_wpm or debrief.is_new_badge
        if is_a_record and self._ticks == FANFARE_TICK:
            self._props.play("record")
        if given.pointed_at:
            x, y = given.pointed_at
            under = (words for at, words in MEANINGS.items() if abs(x - at) < TILE_REACH[0])
            self._meaning = next(under, "") if abs(y - TILES_Y) < TILE_REACH[1] else ""
        return super().update(given)

    def describe(self) -> dict[str, object]:
        return {**super().describe(), **self._debrief.figures._asdict()}

    def _draw_contents(self, canvas: pygame.Surface, drop: float) -> None:
        props, debrief = self._props, self._debrief
        self._draw_figures(canvas, TILES_Y + drop)
        if debrief.badge:
            colour = palette.WINE if debrief.is_new_badge else palette.ABYSS
            x, y = AWARD_AT
            furniture.draw_chip(canvas, props, debrief.award, x, y + drop, Align.LEFT, colour)
            patch_of(props, debrief.badge).draw(canvas, PATCH_AT[0], PATCH_AT[1] + drop)
        props.labels.sprite(debrief.summary, palette.DEEP).draw(canvas, CENTRE_X, SUMMARY_Y + drop)
        self._graph.draw(canvas, PANELS_X[0], PANELS_Y + drop)
        self._heat_map.draw(canvas, PANELS_X[1], PANELS_Y + drop)
        fits = props.small.width_of(self._lesson) <= LINE_WIDTH
        lesson = (props.small if fits else props.labels).sprite(self._lesson, palette.ABYSS)
        lesson.draw(canvas, CENTRE_X, LESSON_Y + drop)
        last_line = self._meaning or self._menu.focused.hint or self._comparison
        props.labels.sprite(last_line, palette.DEEP).draw(canvas, CENTRE_X, COMPARISON_Y + drop)

    def _draw_figures(self, canvas: pygame.Surface, y: float) -> None:
        props, debrief = self._props, self._debrief
        caption = props.labels.sprite(self._caption, palette.WINE)
        caption.draw(canvas, CENTRE_X, y - 18)
        score = props.large.sprite(f"{debrief.swimmer.score:,}", palette.ABYSS)
        score.draw(canvas, CENTRE_X, y + 28)
        furniture.draw_figures(canvas, props, debrief.figures, [(x, y) for x in TILES_X])
        rosette = props.pictures.sprite("rosette")
        if debrief.is_best_score:
            rosette.draw(canvas, CENTRE_X + max(score.width, caption.width) / 2 + 28, y)
        if debrief.is_best_wpm:
            rosette.draw(canvas, TILES_X[0] + 56, y - 16)


def _buttons(routes: Routes, swim: Swim, debrief: Debrief) -> list[FooterButton]:
    plans = routes.plans

    def try_speed(speed: Speed) -> Scene:
        plans.choose(lambda options: options._replace(speed=speed))
        return routes.play(plans.solo)

    buttons = [FooterButton("Play Again", partial(routes.play, swim.planner))]
    is_everyday = plans.options.words is Words.EVERYDAY and debrief.swimmer.seat.has_letters
    if (speed := debrief.better_speed) and not swim.ghost:
        hint = f"Start at {speed.label} from now on. Each speed has its own records."
        buttons.append(FooterButton(f"Try {speed.label}", partial(try_speed, speed), hint))
    if is_everyday and plans.weak_letters() and not swim.state.setup.practised:
        hint = "Swim again, with words that lean toward the weakest letters of your last ten runs."
        buttons.append(FooterButton("Practice", partial(routes.play, plans.practice), hint))
    if plans.has_ghost(swim.board):
        race = partial(routes.play, partial(plans.race_best, swim.board))
        buttons.append(FooterButton("Race Ghost", race, RACE_HINT))
    if debrief.swimmer.hits:
        copy = partial(routes.services.copy_link, ADDRESS + debrief.ghost_code)
        hint = "Copy a challenge link that holds this run, for a friend to race."
        buttons.append(FooterButton("Copy Link", copy, hint))
    return [*buttons, FooterButton("Title", routes.title)]
