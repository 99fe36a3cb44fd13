"""Art and his enemies, with their shadows and the marks that go with them."""

import math
from collections.abc import Sequence

import pygame

from game.engine.geometry import Point
from game.kit.sprites import Sprite, looped, once
from game.small_wiener.content.actions import ACTION_TICKS, Action
from game.small_wiener.content.happenings import What
from game.small_wiener.content.palette import AMBER, DANGER, MOON
from game.small_wiener.content.room import TILE
from game.small_wiener.rules import terrain
from game.small_wiener.rules.body import Body
from game.small_wiener.rules.enemy import Enemy
from game.small_wiener.rules.state import Event, State
from game.small_wiener.view.animation import smear_frame
from game.small_wiener.view.camera import Camera
from game.small_wiener.view.effects import Effects
from game.small_wiener.view.foe import foe_sprite
from game.small_wiener.view.gauges import draw_bar, draw_open_tag
from game.small_wiener.view.hero import Hero
from game.small_wiener.view.parry_ring import draw_parry_ring, ticks_until_closed
from game.small_wiener.view.props import Props
from game.small_wiener.view.wake import leave_wake

FLASH_TICKS = 2
SHUDDER_PIXELS = 3
SHADOW_RANGE = 6 * TILE
MARKER_ABOVE, MARKER_LOOP_TICKS = 40, 36
TAG_HEIGHT = 212
"""From a boss's feet. It clears the tallest, and the mark of a lock."""
HOOK_HAND, CHAIN_PITCH = (14, 56), 7
HEALTH_BAR, HEALTH_ABOVE = pygame.Rect(0, 0, 44, 4), 22
CHEER_TICKS = 30


class Actors:
    """Whoever is struck flashes, and then shudders for the rest of the hit-stop."""

    def __init__(self, props: Props, state: State, camera: Camera, effects: Effects) -> None:
        self.cheering_ticks: int | None = None
        self._props = props
        self._pictures = props.pictures
        self._state = state
        self._camera = camera
        self._effects = effects
        self._hero = Hero(props.pictures, state)
        self._shown = self._hero.sprite()
        self._struck: list[Body] = []
        self._struck_at_tick = 0
        self._last_hit_by = ""

    def update(self, events: Sequence[Event]) -> None:
        if self._state.has_moved:
            self._struck = []
            leave_wake(self._effects, self._state, self._shown, has_stepped=self._hero.update())
        for event in events:
            self._hear(event)
        self._shown = self._hero.sprite()

    def over(self, boss: Enemy) -> Point:
        """Where its tag goes in the picture."""
        x, y = self._feet_of(boss.body)
        return x, y - TAG_HEIGHT

    def draw_marks(self, canvas: pygame.Surface) -> None:
        state = self._state
        if (ticks_left := ticks_until_closed(state)) is not None:
            draw_parry_ring(canvas, self._feet_of(state.art.body), ticks_left)
        if target := state.art.target:
            marker = looped(self._pictures.frames("lock-on"), state.tick / MARKER_LOOP_TICKS)
            x, y = self._feet_of(target.body)
            marker.draw(canvas, x, y - target.body.height - MARKER_ABOVE)

    def draw_art(self, canvas: pygame.Surface) -> None:
        art, body, sprite = self._state.art, self._state.art.body, self._shown
        if art.action in {Action.HOOK_THROW, Action.HOOK_FLY}:
            self._draw_chain(canvas)
        if art.phase and (smear := smear_frame(self._pictures, art.attack, art.age_ticks)):
            smear.facing(body.facing).draw(canvas, *self._feet_of(body))
        if self.cheering_ticks is not None and art.action is Action.FREE and body.is_grounded:
            cheer = once(self._pictures.frames("art-cheer"), self.cheering_ticks / CHEER_TICKS)
            sprite = cheer.facing(body.facing)
        self._draw_actor(canvas, sprite, body)

    def draw_enemy(self, canvas: pygame.Surface, enemy: Enemy) -> None:
        body, kind = enemy.body, enemy.kind
        self._draw_actor(canvas, foe_sprite(self._pictures, enemy, self._last_hit_by), body)
        x, y = self._feet_of(body)
        if kind.is_boss and enemy.is_open:
            draw_open_tag(canvas, self._props, self.over(enemy))
        elif 0 < enemy.hp < kind.hp and not kind.is_boss:
            bar = HEALTH_BAR.move_to(center=(x, y - body.height - HEALTH_ABOVE))
            draw_bar(canvas, bar, enemy.hp / kind.hp, DANGER)

    def draw_shadow(self, canvas: pygame.Surface, body: Body) -> None:
        floor_y = terrain.floor_within(self._state.room, body, SHADOW_RANGE)
        if floor_y is not None:
            shadow = once(self._pictures.frames("shadow"), (floor_y - body.y) / SHADOW_RANGE)
            shadow.draw(canvas, self._feet_of(body)[0], floor_y - self._camera.top)

    def _hear(self, event: Event) -> None:
        state, body = self._state, self._state.art.body
        self._hero.hear(event)
        if event.what is What.HIT and event.whose:
            self._struck.append(event.whose.body)
            self._struck_at_tick, self._last_hit_by = state.tick, event.name
        elif event.what is What.HURT:
            self._struck.append(body)
            self._struck_at_tick = state.tick
        elif event.what is What.TIME_CANCELLED:
            # The move that never finished hangs in the air, which is what a feint shows the enemy.
            self._effects.add_afterimage(self._shown, event.at, AMBER, ticks=24)

    def _draw_actor(self, canvas: pygame.Surface, sprite: Sprite, body: Body) -> None:
        state, (x, y) = self._state, self._feet_of(body)
        if any(body is struck for struck in self._struck):
            if state.tick - self._struck_at_tick < FLASH_TICKS:
                sprite = sprite.silhouette(MOON)
            else:
                x += SHUDDER_PIXELS * (-1) ** state.tick
        sprite.draw(canvas, x, y)

    def _feet_of(self, body: Body) -> Point:
        """In the picture."""
        lag = self._camera.lag * self._state.has_moved
        x = self._hero.x if body is self._state.art.body else body.x
        return x - lag * body.vx - self._camera.left, body.y - lag * body.vy - self._camera.top

    def _draw_chain(self, canvas: pygame.Surface) -> None:
        art, body = self._state.art, self._state.art.body
        corner = (self._camera.left, self._camera.top)
        hand = pygame.Vector2(body.x + body.facing * HOOK_HAND[0], body.y - HOOK_HAND[1]) - corner
        is_flying_out = art.action is Action.HOOK_THROW
        paid_out = (art.age_ticks + 1) / ACTION_TICKS[Action.HOOK_THROW] if is_flying_out else 1
        hook = hand.lerp(pygame.Vector2(art.goal) - corner, paid_out)
        links = math.ceil(hand.distance_to(hook) / CHAIN_PITCH)
        for link in range(links):
            self._pictures.sprite("chain-link").draw(canvas, *hand.lerp(hook, link / links))
        turns = (hook - hand).as_polar()[1] / 360 % 1
        looped(self._pictures.frames("hook"), turns).draw(canvas, *hook)
