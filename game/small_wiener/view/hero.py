"""Art's picture: chosen by what he is doing, with flourishes that the rules know nothing of."""

from game.kit.sprites import Pictures, Sprite, looped, once
from game.small_wiener.content.actions import Action, Gait
from game.small_wiener.content.frame_data import Phase
from game.small_wiener.content.happenings import What
from game.small_wiener.content.room import TILE
from game.small_wiener.rules.art.posture import can_stand
from game.small_wiener.rules.body import approach
from game.small_wiener.rules.state import Event, State
from game.small_wiener.rules.terrain import is_stone_at
from game.small_wiener.view.animation import attack_frame

CYCLE_PIXELS = {Gait.RUN: 104, Gait.WALK: 64, Gait.CRAWL: 44}
"""A cycle is two strides. Going by distance keeps his feet from skating."""
CLIMB_CYCLE_PIXELS = 64

LOOP_TICKS: dict[Action | Gait, int] = {
    Gait.IDLE: 64,
    Gait.STANCE: 40,
    Gait.CROUCH: 40,
    Gait.FALL: 14,
    Gait.FAST_FALL: 6,
    Gait.WALL_SLIDE: 14,
    Action.HOOK_FLY: 9,
    Action.TUMBLE: 22,
}
SETTLING_TICKS: dict[Action | Gait, int] = {Gait.LOOK_UP: 9, Gait.JUMP: 20, Action.DOWN: 12}

DRAWN_LOW = {Action.SLIDE, Action.DOWN}
"""The only actions whose pictures fit in a tunnel."""

SNOUT_REACH = {Gait.RUN: 40, **dict.fromkeys((Gait.IDLE, Gait.STANCE, Gait.WALK), 30)}
"""He is drawn longer than his body is wide, so at a wall his picture is held back."""
SNOUT_HEIGHT, HOLD_BACK_SPEED = 48, 4.5
CATCH_UP_SPEED = 9

_IN_THE_AIR = {Gait.JUMP, Gait.FALL}
_AT_REST = {Gait.IDLE, Gait.STANCE}
FLOURISHES = {
    What.TURNED: ("turn", 8, {Gait.RUN}),
    What.LANDED: ("land", 10, _AT_REST),
    What.WALL_JUMPED: ("wall-jump", 18, _IN_THE_AIR),
    What.DOUBLE_JUMPED: ("double-jump", 22, _IN_THE_AIR),
    What.JUMPED: ("jump", 20, {Gait.JUMP}),
}
"""Each is a picture, its ticks, and the gaits that it can stand in for."""


class Hero:
    """It follows the state one moving tick at a time."""

    def __init__(self, pictures: Pictures, state: State) -> None:
        self._pictures = pictures
        self._state = state
        self._art = state.art
        self._gait = state.art.gait
        self._gait_ticks = 0
        self._cycles = 0.0
        self._held_back = 0.0
        self._last_x = state.art.body.x
        self._flourish: What | None = None
        self._flourish_ticks = 0

    @property
    def x(self) -> float:
        """Of his picture."""
        return self._art.body.x - self._held_back

    def hear(self, event: Event) -> None:
        if event.what in FLOURISHES:
            self._flourish, self._flourish_ticks = event.what, 0

    def update(self) -> bool:
        """Says whether a foot has just come down."""
        art, body = self._art, self._art.body
        self._gait_ticks = self._gait_ticks + 1 if art.gait is self._gait else 0
        self._gait = art.gait
        self._flourish_ticks += 1
        if art.action is not Action.FREE:
            self._flourish = None
        if art.action is Action.CLIMB and not art.age_ticks:
            # The rules put him on a ladder at once, and his picture catches up.
            self._held_back += body.x - self._last_x
        self._last_x = body.x
        speed = CATCH_UP_SPEED if art.action is Action.CLIMB else HOLD_BACK_SPEED
        self._held_back = approach(self._held_back, self._snout_in_wall(), speed)

        strides_before = self._cycles * 2 // 1
        if art.action is Action.CLIMB:
            self._cycles -= body.vy / CLIMB_CYCLE_PIXELS
        elif art.action is Action.FREE and art.gait in CYCLE_PIXELS:
            self._cycles += body.vx * body.facing / CYCLE_PIXELS[art.gait]
        return self._cycles * 2 // 1 != strides_before

    def sprite(self) -> Sprite:
        return self._facing_right().facing(self._art.body.facing)

    def _snout_in_wall(self) -> float:
        """By how far, with the sign of the way that he faces."""
        art, body = self._art, self._art.body
        if art.action is not Action.FREE or art.gait not in SNOUT_REACH:
            return 0
        tip = body.x + body.facing * SNOUT_REACH[art.gait]
        if not is_stone_at(self._state.room, tip, body.y - SNOUT_HEIGHT):
            return 0
        return tip % (body.facing * TILE)

    def _facing_right(self) -> Sprite:
        art, frames = self._art, self._pictures.frames
        if art.action is Action.FREE:
            return self._roaming()
        if art.phase:
            return self._attacking()
        if not can_stand(self._state) and art.action not in DRAWN_LOW:
            return frames("art-slide" if art.action is Action.ROLL else "art-crouch")[-1]
        if art.action is Action.CLIMB:
            return looped(frames("art-climb"), self._cycles % 1)
        return self._timed(art.action, art.age_ticks, art.length_ticks or 1)

    def _attacking(self) -> Sprite:
        art, attack = self._art, self._art.attack
        has_landed = attack.is_aerial and art.body.is_grounded and not attack.dive
        if art.phase is Phase.RECOVERY and has_landed:
            return self._pictures.frames("art-land")[1]
        if art.phase is Phase.RECOVERY and attack.dive and not art.body.is_grounded:
            return self._timed(Gait.JUMP, art.age_ticks - attack.timing.startup)
        return attack_frame(self._pictures, f"art-{attack.name}", attack.timing, art.age_ticks)

    def _roaming(self) -> Sprite:
        gait = self._art.gait
        if self._flourish:
            name, ticks, gaits = FLOURISHES[self._flourish]
            if self._flourish_ticks < ticks and gait in gaits:
                return once(self._pictures.frames(f"art-{name}"), self._flourish_ticks / ticks)
        if gait in CYCLE_PIXELS:
            return looped(self._pictures.frames(f"art-{gait}"), self._cycles % 1)
        return self._timed(gait, self._gait_ticks)

    def _timed(self, doing: Action | Gait, age_ticks: int, length_ticks: int = 1) -> Sprite:
        frames = self._pictures.frames(f"art-{doing}")
        if doing in LOOP_TICKS:
            return looped(frames, age_ticks / LOOP_TICKS[doing])
        return once(frames, age_ticks / SETTLING_TICKS.get(doing, length_ticks))
