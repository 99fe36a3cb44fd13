"""A castle room, with the adventure's HUD laid over it."""

from collections.abc import Sequence

import pygame

from game.engine.geometry import CENTRE_X, PICTURE_HEIGHT, PICTURE_WIDTH
from game.kit.easing import ease_out, mix
from game.kit.text import Align
from game.small_wiener.content.castle import AREAS
from game.small_wiener.content.happenings import What
from game.small_wiener.content.palette import BRASS, FLAME, MOONBEAM
from game.small_wiener.rules.quest import Quest
from game.small_wiener.rules.state import Event, State
from game.small_wiener.view.boss_advice import BossAdvice
from game.small_wiener.view.camera import Camera
from game.small_wiener.view.captions import Captions
from game.small_wiener.view.curtain import CURTAIN_TICKS, draw_curtain
from game.small_wiener.view.entrance import draw_entrance
from game.small_wiener.view.gauges import BossBar
from game.small_wiener.view.hud import Hud
from game.small_wiener.view.notices import Notices
from game.small_wiener.view.props import Props
from game.small_wiener.view.standing import RANK_PLATE, Standing
from game.small_wiener.view.strip import Strip, area_of_art
from game.small_wiener.view.world import WorldView

ROOM_NAME_AT, ROOM_NAME_TICKS, SLIDE_TICKS = (PICTURE_WIDTH - 16, 530), 150, 14
ROOM_NAME_LIFT = 44
AREA_NAME_TICKS = 130
ADVICE_GAP = 8
ADVICE_LIFT = 56
"""Above a boss's tag, which is too low for a wide plate: it would hide a wind-up."""
HIGH_BANNER_YS, LOW_BANNER_YS = (-50, 190), (PICTURE_HEIGHT + 50, 458)
"""Where it slides from, and to."""


class AdventureView:
    """It lasts for one run."""

    def __init__(self, props: Props, captions: Captions, state: State, quest: Quest) -> None:
        self.world = WorldView(props, captions, state, Camera(state))
        self.standing = Standing(props, quest)
        self.notices = Notices(state, quest)
        self.advice = BossAdvice(state)
        self.strip = Strip(captions, state)
        self._props = props
        self._captions = captions
        self._state = state
        self._quest = quest
        self._hud = Hud(props.pack)
        self._hud.update(state.art)
        # A replay may be joined in the middle of a fight.
        fought = (each for each in state.enemies if each.kind.is_boss and each.is_in_the_fight)
        self._boss_bar = next((BossBar(props, boss) for boss in fought), None)
        self._announced_at_tick: int | None = None
        self._area = state.room.theme
        self._entered_at_tick = self._area_entered_at_tick = state.tick
        self._opened_at_tick = -CURTAIN_TICKS
        self._banner_ys = self._banner_ys_clear_of_art()
        props.wings.expect_what_follows(quest.stay.room, is_rush=quest.is_rush)

    def update(self, events: Sequence[Event]) -> None:
        state = self._state
        if state.has_heard(What.ENTERED):
            self._enter()
            # All else that happened on this tick happened in the room that he has left.
            events = [event for event in events if event.what is What.ENTERED]
        for event in events:
            self._hear(event)
        self.world.update(events)
        self._hud.update(state.art)
        self.standing.update()
        self.notices.update(self.world.fixtures.sign())
        self.advice.update()
        if self._boss_bar:
            self._boss_bar.update()
        is_foot_taken = bool(self._boss_bar) or self._props.is_by_touch
        self.strip.place(self.notices.line, self.world.camera, is_foot_taken=is_foot_taken)

    def draw(self, canvas: pygame.Surface) -> None:
        state, quest, world = self._state, self._quest, self.world
        if state.tick != self._entered_at_tick:  # That frame has a room to lay out.
            self._props.wings.carry_on(canvas)
        world.draw(canvas)
        opening = 1 - (state.tick - self._opened_at_tick) / CURTAIN_TICKS
        to_go = quest.revival_in_ticks or quest.return_in_ticks or quest.triumph_in_ticks
        closing = 1 - (to_go - 1) / CURTAIN_TICKS if to_go else 0
        draw_curtain(canvas, max(opening, closing), state.art.body.x - world.camera.left)
        self._hud.draw(canvas)
        self.standing.draw(canvas)
        if self._boss_bar:
            self._boss_bar.draw(canvas)
        world.effects.draw_callouts(canvas)

    def draw_words(self, canvas: pygame.Surface) -> None:
        """They are left out from behind a card or a menu."""
        self.world.fixtures.draw_offer(canvas)
        self.draw_names(canvas, clear_of=self.strip.area)
        if strip := self.strip.area:
            edge = FLAME if self.notices.is_news else BRASS
            self._captions.draw_on_plate(canvas, self.notices.line, strip.center, edge)
        if self.advice.boss and (advice := self.advice.line):
            x, y = self.world.actors.over(self.advice.boss)
            plate = self._captions.plate_for(advice, (x, y - ADVICE_LIFT))
            plate.right = min(plate.right, RANK_PLATE.left - ADVICE_GAP)
            self._captions.draw_on_plate(canvas, advice, plate.center, FLAME)

    def _enter(self) -> None:
        state, quest = self._state, self._quest
        self.world = WorldView(self._props, self._captions, state, Camera(state))
        self._props.wings.expect_what_follows(quest.stay.room, is_rush=quest.is_rush)
        self._entered_at_tick = self._opened_at_tick = state.tick
        self._boss_bar = None
        if state.room.theme != self._area:
            self._area, self._area_entered_at_tick = state.room.theme, state.tick
            self._banner_ys = self._banner_ys_clear_of_art()

    def _banner_ys_clear_of_art(self) -> tuple[int, int]:
        is_high_up = area_of_art(self._state, self.world.camera).centery < PICTURE_HEIGHT / 2
        return LOW_BANNER_YS if is_high_up else HIGH_BANNER_YS

    def _hear(self, event: Event) -> None:
        self.notices.hear(event)
        self.advice.hear(event)
        self.standing.hear(event, self.world.camera)
        if event.what is What.LACKED_METER:
            self._hud.refuse(event.amount)
        elif event.what is What.RETURNED:
            self._opened_at_tick = self._state.tick
            self.world.camera.cut()
        elif event.what is What.RAGED and event.whose and not self._boss_bar:
            self._boss_bar = BossBar(self._props, event.whose)
            self._announced_at_tick = self._state.tick
        elif event.what is What.CLEARED_ROOM:
            self._boss_bar = None

    def draw_names(self, canvas: pygame.Surface, clear_of: pygame.Rect | None = None) -> None:
        state, props = self._state, self._props
        if self._boss_bar and self._announced_at_tick is not None:
            age_ticks = state.tick - self._announced_at_tick
            draw_entrance(canvas, props, self._boss_bar.boss.kind, age_ticks)
        if self._boss_bar or self._quest.is_rush:
            return
        if (shown := _shown(state.tick - self._entered_at_tick, ROOM_NAME_TICKS)) > 0:
            name = props.outlined(props.medium, state.room.label.upper(), MOONBEAM, Align.RIGHT)
            x, y = ROOM_NAME_AT
            if clear_of and clear_of.colliderect(name.bounds.move(x, y)):
                y -= ROOM_NAME_LIFT
            name.draw(canvas, x + 300 * (1 - shown), y)
        if (shown := _shown(state.tick - self._area_entered_at_tick, AREA_NAME_TICKS)) > 0:
            banner_y = mix(*self._banner_ys, shown)
            props.pictures.sprite("banner").draw(canvas, CENTRE_X, banner_y)
            name = props.large.sprite(AREAS[self._area].label.upper(), FLAME)
            name.draw(canvas, CENTRE_X, banner_y + 11)


def _shown(age_ticks: int, length_ticks: int) -> float:
    """From 0 to 1 as it slides in, and back as it slides out."""
    return ease_out(max(0, min(age_ticks, length_ticks - age_ticks)) / SLIDE_TICKS)
