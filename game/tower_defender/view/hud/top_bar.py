"""Lives, credits, the timeline of waves, and the clock's keys."""

import math
from collections.abc import Iterator
from typing import NamedTuple

import pygame

from game.engine.pacer import TICKS_PER_SECOND
from game.kit.easing import mix
from game.kit.text import Align
from game.tower_defender.content import palette
from game.tower_defender.content.layout import slug
from game.tower_defender.rules import waves
from game.tower_defender.rules.commands import CallWave
from game.tower_defender.rules.events import Event, Leaked, Refused
from game.tower_defender.rules.state import State
from game.tower_defender.view.hand import ComingWave, Hand
from game.tower_defender.view.hud.clock_keys import ClockKeys
from game.tower_defender.view.hud.controls import Control, Inspect, Zone, draw_worded_key
from game.tower_defender.view.hud.peep_cards import mixture_of
from game.tower_defender.view.props import Props


class Gauge(NamedTuple):
    """A count, with its icon."""

    area: pygame.Rect
    icon: str
    colour: str


LIVES = Gauge(pygame.Rect(4, 6, 70, 28), "heart", palette.WHITE)
CREDITS = Gauge(pygame.Rect(77, 6, 96, 28), "coin", palette.LEMON)
WAVE_X, BASELINE = 178, 28
TIMELINE = pygame.Rect(288, 6, 223, 28)
CALL = pygame.Rect(514, 5, 129, 31)

TOKEN_WIDTH, TOKEN_RADIUS, FACE_PITCH, TIMELINE_TICKS_PER_PIXEL = 72, 15, 22, 30
COUNTDOWN_WIDTH, BAR = 44, TIMELINE.inflate(-4, -4)
SHIELD_BAR = pygame.Rect(BAR.x + 2 * TOKEN_RADIUS, BAR.bottom - 4, BAR.width - 40, 4)
ALARM_TICKS = 30


class TopBar:
    """Each coming wave slides left along the timeline, and begins as it reaches the end."""

    def __init__(self, props: Props, state: State, hand: Hand) -> None:
        self._props = props
        self._state = state
        self._hand = hand
        self._clock_keys = ClockKeys(props, hand)
        self._lives_alarm_ticks = 0
        self._credits_alarm_ticks = 0

    def controls(self) -> list[Control]:
        state = self._state
        controls = list(self._tokens())
        if self._hand.is_absent:
            return controls
        if waves.has_waves_to_come(state):
            bonus = waves.early_bonus(state)
            label, value = (
                ("Next wave", f"+{bonus}" if bonus else "") if state.wave else ("Start", "")
            )
            paint = "slate" if state.arrivals or any(state.lanes) else "teal"
            controls.append(Control(label, CALL, Zone.TOP, CallWave(), value, paint))
        return [*controls, *self._clock_keys.controls()]

    def answer(self, event: Event) -> None:
        if isinstance(event, Leaked):
            self._lives_alarm_ticks = ALARM_TICKS
        elif isinstance(event, Refused) and event.is_for_money:
            self._credits_alarm_ticks = ALARM_TICKS

    def update(self) -> None:
        self._lives_alarm_ticks = max(0, self._lives_alarm_ticks - 1)
        self._credits_alarm_ticks = max(0, self._credits_alarm_ticks - 1)

    def draw(self, canvas: pygame.Surface, controls: list[Control]) -> None:
        props, state = self._props, self._state
        props.pictures.sprite("top-bar").draw(canvas)
        draw_gauge(canvas, props, LIVES, state.lives, is_alarmed=self._lives_alarm_ticks > 0)
        draw_gauge(canvas, props, CREDITS, state.credits, is_alarmed=self._credits_alarm_ticks > 0)
        count = props.medium.sprite(f"Wave {max(1, state.wave)}", palette.WHITE, Align.LEFT)
        count.draw(canvas, WAVE_X, BASELINE)
        if not state.level.is_endless:
            total = props.small.sprite(f"/{len(state.level.waves)}", palette.TIN, Align.LEFT)
            total.draw(canvas, WAVE_X + count.width + 1, BASELINE)
        props.draw_panel(canvas, "well", TIMELINE)
        if not waves.has_waves_to_come(state):
            self._draw_finale(canvas)
        for control in controls:
            if isinstance(control.intent, Inspect) and isinstance(
                wave := control.intent.subject, ComingWave
            ):
                self._draw_token(canvas, control, wave.number)
            elif control.area is CALL:
                draw_worded_key(canvas, props, control, self._hand)
        if not self._hand.is_absent:
            self._clock_keys.draw(canvas)

    def _tokens(self) -> Iterator[Control]:
        state = self._state
        ticks = waves.ticks_to_next_wave(state) or 0
        wait = COUNTDOWN_WIDTH + ticks // TIMELINE_TICKS_PER_PIXEL if state.wave else 0
        x = TIMELINE.x + wait
        for number, wave in enumerate(state.level.waves[state.wave :], state.wave + 1):
            mixture = mixture_of(wave)
            width = TOKEN_WIDTH + FACE_PITCH * (len(mixture) - 1)
            if number == state.wave + 1:
                x = min(x, TIMELINE.right - width)
            elif x + width > TIMELINE.right:
                return
            area = pygame.Rect(x, TIMELINE.y, width - 2, TIMELINE.height)
            peeps = ", ".join(f"{size} {kind.name}" for kind, size in mixture)
            yield Control(f"Wave {number}", area, Zone.TOP, Inspect(ComingWave(number)), peeps)
            x += max(width, wave.ticks // TIMELINE_TICKS_PER_PIXEL)

    def _draw_token(self, canvas: pygame.Surface, control: Control, number: int) -> None:
        """A face for each kind, with the first in front, and how many there are in all."""
        props, area = self._props, control.area
        mixture = mixture_of(self._state.level.waves[number - 1])
        if number == self._state.wave + 1 and (ticks := waves.ticks_to_next_wave(self._state)):
            self._draw_countdown(canvas, area.x + TOKEN_RADIUS, ticks)
        if self._hand.focus == control.label:
            props.draw_panel(canvas, "pill", area.inflate(4, 4))
        x = last_x = area.x + TOKEN_RADIUS + FACE_PITCH * (len(mixture) - 1)
        for kind, _ in reversed(mixture):
            props.pictures.sprite(f"token-{slug(kind.name)}").draw(canvas, x, area.centery)
            x -= FACE_PITCH
        total = sum(size for _, size in mixture)
        count = props.small.sprite(f"×{total}", palette.WHITE, Align.LEFT)
        count.draw(canvas, last_x + TOKEN_RADIUS + 2, BASELINE - 2)

    def _draw_countdown(self, canvas: pygame.Surface, end_x: int, ticks: int) -> None:
        self._props.draw_panel(canvas, "countdown", BAR.move_to(width=end_x - BAR.x))
        words = f"{math.ceil(ticks / TICKS_PER_SECOND)} s"
        seconds = self._props.small.sprite(words, palette.WHITE, Align.LEFT)
        seconds.draw(canvas, BAR.x + 7, BASELINE - 2)

    def _draw_finale(self, canvas: pygame.Surface) -> None:
        """With no wave to come, the timeline is free to be the boss's bar."""
        props, words = self._props, "Last wave"
        if boss := next((peep for peep in self._state.peeps() if peep.kind.is_boss), None):
            width = round(mix(2 * TOKEN_RADIUS, BAR.width, boss.health / boss.full_health))
            props.draw_panel(canvas, "countdown", BAR.move_to(width=width))
            shielded = SHIELD_BAR.width * boss.shield / max(1, boss.full_shield)
            canvas.fill(palette.SKY, SHIELD_BAR.move_to(width=shielded))
            token = props.pictures.sprite(f"token-{slug(boss.kind.name)}")
            token.draw(canvas, BAR.x + TOKEN_RADIUS - 2, BAR.centery)
            words = f"{boss.kind.name}: takes {boss.kind.lives} lives"
        props.small.sprite(words, palette.WHITE).draw(canvas, TIMELINE.centerx, BASELINE - 2)


def draw_gauge(
    canvas: pygame.Surface, props: Props, gauge: Gauge, count: int, *, is_alarmed: bool = False
) -> None:
    area, icon, colour = gauge
    props.draw_panel(canvas, "pill" if is_alarmed else "well", area, frame=is_alarmed)
    props.pictures.sprite(icon).draw(canvas, area.x + 16, area.centery)
    props.medium.sprite(str(count), colour, Align.LEFT).draw(canvas, area.x + 31, BASELINE)
