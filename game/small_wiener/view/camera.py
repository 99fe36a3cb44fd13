"""It leads where he is going, holds its height through a jump, and eases."""

from game.engine.geometry import PICTURE_HEIGHT, PICTURE_WIDTH, Point
from game.kit.easing import mix
from game.small_wiener.content.actions import Action, Gait
from game.small_wiener.content.movement import WALK_SPEED
from game.small_wiener.rules.body import approach
from game.small_wiener.rules.state import State

LEAD_PIXELS = 130
LEAD_SPEED = 2.7
"""Slow, so that a step back in a fight does not swing the picture."""
EASE_ACROSS, EASE_DOWN = 0.11, 0.12

FLOOR_Y = 412
"""Where his feet are in the picture, when he stands."""
HIGHEST_FEET_Y = 230
FALL_LEAD_TICKS = 12

LOOK_AFTER_TICKS = 30
LOOK_PIXELS = {Gait.LOOK_UP: -96, Gait.CROUCH: 140}

EARSHOT_PIXELS = 140


class Camera:
    """`left` and `top` are the picture's corner, in room pixels."""

    def __init__(self, state: State) -> None:
        self.lag = 0.0
        """In slow motion, the share of a tick by which the picture trails the rules."""
        self._state = state
        self._looking_ticks = 0
        self.cut()

    @property
    def left(self) -> int:
        return round(mix(self._x, self._before[0], self.lag))

    @property
    def top(self) -> int:
        return round(mix(self._y, self._before[1], self.lag))

    def cut(self) -> None:
        """Straight to where he is."""
        body = self._state.art.body
        self._lead, self._floor_y = body.facing * LEAD_PIXELS * 0.8, body.y
        self._x, self._y = self._before = self._goal()

    def sees(self, place: Point) -> bool:
        """Or very nearly."""
        x, y = place[0] - self._x, place[1] - self._y
        is_across = -EARSHOT_PIXELS < x < PICTURE_WIDTH + EARSHOT_PIXELS
        return is_across and -EARSHOT_PIXELS < y < PICTURE_HEIGHT + EARSHOT_PIXELS

    def update(self) -> None:
        art, body = self._state.art, self._state.art.body
        if art.target:
            self._lead = approach(self._lead, (art.target.body.x - body.x) / 2, 2 * LEAD_SPEED)
        elif body.vx * body.facing > WALK_SPEED:
            self._lead = approach(self._lead, body.facing * LEAD_PIXELS, LEAD_SPEED)

        if body.is_grounded or art.action is Action.CLIMB:
            self._floor_y = body.y
        self._floor_y = min(max(self._floor_y, body.y), body.y + FLOOR_Y - HIGHEST_FEET_Y)
        is_looking = art.action is Action.FREE and art.gait in LOOK_PIXELS
        self._looking_ticks = self._looking_ticks + 1 if is_looking else 0

        self._before, (x, y) = (self._x, self._y), self._goal()
        self._x, self._y = mix(self._x, x, EASE_ACROSS), mix(self._y, y, EASE_DOWN)

    def _goal(self) -> tuple[float, float]:
        art, body, room = self._state.art, self._state.art.body, self._state.room
        left, top = body.x + self._lead - PICTURE_WIDTH / 2, self._floor_y - FLOOR_Y
        if body.y >= self._floor_y:
            top += max(0, body.vy) * FALL_LEAD_TICKS
        if self._looking_ticks > LOOK_AFTER_TICKS:
            top += LOOK_PIXELS[art.gait]
        return (
            max(0, min(room.width - PICTURE_WIDTH, left)),
            max(0, min(room.height - PICTURE_HEIGHT, top)),
        )
