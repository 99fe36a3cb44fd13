"""The sheet that ends a battle: how it went, what leaked and why, and which towers did most."""

from typing import NamedTuple

import pygame

from game.engine.geometry import CENTRE_X
from game.engine.replay import Outcome
from game.kit.sprites import looped, once
from game.kit.text import Align
from game.tower_defender.content import palette
from game.tower_defender.content.layout import slug
from game.tower_defender.content.levels import CAMPAIGN
from game.tower_defender.progress import MOST_STARS
from game.tower_defender.rules.state import State
from game.tower_defender.rules.step import stars_of
from game.tower_defender.rules.waves import wave_reached
from game.tower_defender.view.post_mortem import breaches_of, lesson_of
from game.tower_defender.view.props import Props

SHEET, BANNER = pygame.Rect(100, 56, 760, 452), pygame.Rect(250, 28, 460, 62)
BUTTONS = pygame.Rect(SHEET.x + 24, 448, SHEET.width - 48, 44)
STARS_Y, STAR_PITCH, STAR_TICKS, FIRST_STAR_TICK = 122, 72, 18, 20
STAR_SEMITONES = (0, 4, 7)
SUMMARY_Y, HEADINGS_Y, FIRST_ROW_Y, ROW_PITCH, MOST_ROWS = 172, 222, 254, 55, 4
LEAKS_X, TOWERS_X = 128, 664
KEEP_AT, COURT_AT, COURT_PITCH, CYCLE_TICKS = (182, 166), (706, 170), 52, 64
PURSE, HANDFUL, HANDFUL_TICKS = pygame.Rect(592, 105, 82, 34), 5, 4
FIRST_SLEEPER, SLEEPER_PITCH, SLEEPERS_IN_A_ROW = (LEAKS_X + 30, 356), 64, 8
COURT = ("walker", "brute", "runner")


class Spoils(NamedTuple):
    """What a battle did for the player's standing."""

    marbles: int = 0
    best_wave_before: int = 0
    is_first: bool = False
    """Whether these are the first marbles that the player has won, and so need explaining."""


class Verdict:
    """The stars land one after another."""

    def __init__(self, props: Props, state: State, spoils: Spoils) -> None:
        self._props = props
        self.spoils = spoils
        is_won, level = state.outcome is Outcome.WON, state.level
        self.heading = _heading_of(state)
        lives = f"{state.lives} of {level.lives} lives kept"
        reached = f"lost in wave {state.wave} of {len(level.waves)}" if state.wave else "lost"
        self.summary = f"{level.name}: {lives if is_won else reached}"
        self.stars = stars_of(state)
        self.lesson = lesson_of(state)
        self._feat, self._lesson_colour = "", palette.WINE
        if level.is_endless:
            best, wave = spoils.best_wave_before, wave_reached(state)
            self._feat, self.summary = (
                f"Wave {wave}",
                f"{level.name}: beaten by wave {wave}'s peeps",
            )
            self._lesson_colour = palette.MOSS
            self.lesson = "Your best yet!" if wave >= best else f"Your record is wave {best}."
        self.breaches = breaches_of(state)
        self._beaten = sorted(level.peeps, key=lambda kind: kind.is_boss)
        self._is_won = is_won
        self._keep = f"{level.tabletop}-keep{'' if is_won else '-damaged'}"
        self._stars_on_offer = MOST_STARS * level.has_stars
        dealers = [tower for tower in state.towers if tower.dealt]
        self._best = sorted(dealers, key=lambda tower: -tower.dealt)[:MOST_ROWS]
        self._ticks = 0

    def update(self) -> None:
        star, since = divmod(self._ticks - FIRST_STAR_TICK, STAR_TICKS)
        if 0 <= star < self.stars and not since:
            self._props.play("star", STAR_SEMITONES[star])
        if self._marbles_counted(self._ticks + 1) > self._marbles_counted(self._ticks):
            self._props.play("marble")
        self._ticks += 1

    def draw(self, canvas: pygame.Surface) -> None:
        props = self._props
        props.draw_panel(canvas, "sheet", SHEET)
        props.draw_panel(canvas, "pill", BANNER, frame=not self._is_won)
        props.large.sprite(self.heading, palette.WHITE).draw(canvas, CENTRE_X, BANNER.centery + 12)
        for star in range(self._stars_on_offer):
            x, age = (
                CENTRE_X + (star - 1) * STAR_PITCH,
                self._ticks - FIRST_STAR_TICK - star * STAR_TICKS,
            )
            props.pictures.sprite("star-missed").draw(canvas, x, STARS_Y)
            if star < self.stars and age >= 0:
                once(props.pictures.frames("star-won"), age / STAR_TICKS).draw(canvas, x, STARS_Y)
        props.text.sprite(self.summary, palette.INK).draw(canvas, CENTRE_X, SUMMARY_Y)
        props.text.sprite(self.lesson, self._lesson_colour).draw(canvas, CENTRE_X, SUMMARY_Y + 19)
        if self._feat:
            props.large.sprite(self._feat, palette.WOOD).draw(canvas, CENTRE_X, STARS_Y + 16)
        self._draw_marbles(canvas)
        self._draw_cast(canvas)
        self._draw_leaks(canvas)
        self._draw_towers(canvas)

    def _marbles_counted(self, ticks: int) -> int:
        handfuls = max(0, ticks - FIRST_STAR_TICK - self.stars * STAR_TICKS) // HANDFUL_TICKS
        return min(self.spoils.marbles, handfuls * HANDFUL)

    def _draw_marbles(self, canvas: pygame.Surface) -> None:
        if counted := self._marbles_counted(self._ticks):
            props = self._props
            props.draw_panel(canvas, "pill", PURSE)
            props.pictures.sprite("marble").draw(canvas, PURSE.x + 19, PURSE.centery)
            words = props.medium.sprite(f"+{counted}", palette.WHITE, Align.LEFT)
            words.draw(canvas, PURSE.x + 34, PURSE.centery + 7)

    def _draw_cast(self, canvas: pygame.Surface) -> None:
        frames, cycles = self._props.pictures.frames, self._ticks / CYCLE_TICKS
        looped(frames(self._keep), cycles).draw(canvas, *KEEP_AT)
        if self._is_won:
            looped(frames("upgrade-stars"), cycles).draw(canvas, KEEP_AT[0], KEEP_AT[1] - 40)
        for index, name in enumerate(COURT):
            pose = "-asleep" if self._is_won else ""
            x, y = COURT_AT[0] + index * COURT_PITCH, COURT_AT[1]
            looped(frames(f"peep-{name}{pose}-left"), cycles * (1 if pose else 2)).draw(
                canvas, x, y
            )

    def _draw_leaks(self, canvas: pygame.Surface) -> None:
        props, hidden = self._props, len(self.breaches) - MOST_ROWS
        heading = f"What leaked (and {hidden} more kinds)" if hidden > 0 else "What leaked"
        self._draw_heading(canvas, heading, LEAKS_X, TOWERS_X - 28)
        if not self.breaches:
            self._draw_words(
                canvas, "Nothing at all", "Not one peep reached the keep.", LEAKS_X, FIRST_ROW_Y
            )
            self._draw_sleepers(canvas)
        if self.spoils.is_first and len(self.breaches) < MOST_ROWS:
            y = FIRST_ROW_Y + (MOST_ROWS - 1) * ROW_PITCH
            props.pictures.sprite("marble").draw(canvas, LEAKS_X + 22, y)
            won = f"You won {self.spoils.marbles} marbles"
            self._draw_words(
                canvas, won, "They buy new towers, and ranks in the Workshop.", LEAKS_X + 54, y
            )
        for row, (kind, what, why) in enumerate(self.breaches[:MOST_ROWS]):
            y = FIRST_ROW_Y + row * ROW_PITCH
            props.pictures.sprite(f"portrait-{slug(kind.name)}").draw(canvas, LEAKS_X + 22, y)
            self._draw_words(canvas, what, why, LEAKS_X + 54, y)

    def _draw_sleepers(self, canvas: pygame.Surface) -> None:
        """Every kind that came, laid out where the leaks would have been listed."""
        for place, kind in enumerate(self._beaten):
            row, column = divmod(place, SLEEPERS_IN_A_ROW)
            x, y = FIRST_SLEEPER[0] + column * SLEEPER_PITCH, FIRST_SLEEPER[1] + row * SLEEPER_PITCH
            frames = self._props.pictures.frames(f"peep-{slug(kind.name)}-asleep-right")
            looped(frames, self._ticks / CYCLE_TICKS + place / 3).draw(canvas, x, y)

    def _draw_towers(self, canvas: pygame.Surface) -> None:
        self._draw_heading(canvas, "Best towers", TOWERS_X, SHEET.right - 28)
        if not self._best:
            self._draw_words(canvas, "None", "No damage was dealt.", TOWERS_X, FIRST_ROW_Y)
        for row, tower in enumerate(self._best):
            y = FIRST_ROW_Y + row * ROW_PITCH
            self._props.portrait(tower.kind, tower.level, tower.specialisation).draw(
                canvas, TOWERS_X + 20, y + 11
            )
            self._draw_words(canvas, tower.name, f"Dealt {int(tower.dealt):,}", TOWERS_X + 50, y)

    def _draw_heading(self, canvas: pygame.Surface, words: str, left: int, right: int) -> None:
        self._props.medium.sprite(words, palette.WOOD, Align.LEFT).draw(
            canvas, left, HEADINGS_Y - 2
        )
        canvas.fill(palette.SAND, (left, HEADINGS_Y + 3, right - left, 2))

    def _draw_words(self, canvas: pygame.Surface, first: str, second: str, x: int, y: int) -> None:
        self._props.small.sprite(first, palette.INK, Align.LEFT).draw(canvas, x, y - 3)
        self._props.text.sprite(second, palette.SLATE, Align.LEFT).draw(canvas, x, y + 16)


def _heading_of(state: State) -> str:
    if state.outcome is not Outcome.WON:
        return "The keep has fallen"
    if state.level.address == CAMPAIGN[-1].address:
        return "The parade is over!"
    return "The keep stands!" if state.leaks else "Not a scratch!"
