"""Fights a boss as a person might: it sees the boss late, and knows each move by its pose.

It never looks ahead in the rules. All that it has is what it saw `LATE_TICKS` ago, what it has
learnt of each move's timing and reach, and where its own dog is.
"""

from collections import deque
from copy import copy

from game.engine.dice import Dice
from game.small_wiener.content import combat, enemy_moves
from game.small_wiener.content.actions import KNOCKED_DOWN, Action
from game.small_wiener.content.enemies import Guard
from game.small_wiener.content.enemy_moves import Flight
from game.small_wiener.rules.body import Box
from game.small_wiener.rules.enemy import Condition
from tests.bots.foresight import buttons

LATE_TICKS = 16
PARRIES_AHEAD_TICKS, UNSTEADY_TICKS = 4, 3
"""It means to parry so long before a blow, and is out by up to so many either way."""
SWINGS_AT_DART_TICKS = 7
WARY_TICKS = 44
LOOKS_AHEAD_TICKS = 70
SWORD_GAP, GRAB_GAP, WAITING_GAP = 64, 44, 90
"""From the boss's edge."""
NEVER = 1000

CHAIN = "S .*14 S .*17 S ."


class Reader:
    def __init__(self, state, seed):
        self._state = state
        self._dice = Dice(seed)
        self._sights = deque(maxlen=LATE_TICKS + 1)
        self._plan = deque()
        self._moved_ticks = 0
        self._parries_at = PARRIES_AHEAD_TICKS

    def command(self):
        state = self._state
        self._moved_ticks += state.has_moved
        boss = copy(state.enemies[0])
        boss.body = copy(boss.body)
        self._sights.append((self._moved_ticks, boss, [copy(shot) for shot in state.shots]))
        seen_at, self._boss, self._shots = self._sights[0]
        self._since = self._moved_ticks - seen_at
        if not self._plan or self._must_drop_plan():
            forward, back = "rl"[:: state.art.body.way_to(self._boss.body.x)]
            self._plan = deque(buttons(self._decide().replace("f", forward).replace("b", back)))
        return self._plan.popleft()

    def _must_drop_plan(self):
        is_stunned = self._state.art.action in {Action.HURT, Action.BLOCKSTUN, *KNOCKED_DOWN}
        return is_stunned or self._ticks_to_blow() < WARY_TICKS / 2

    def _decide(self):
        art, blow_in = self._state.art, self._ticks_to_blow()
        if self._state.hit_stop_ticks:
            return "."
        if (
            blow_in <= self._parries_at
            and art.action is not Action.PARRIED
            and not art.parry_lockout_ticks
        ):
            self._parries_at = PARRIES_AHEAD_TICKS + round(
                self._dice.between(-1, 1) * UNSTEADY_TICKS
            )
            return "P"
        if art.counterattack_ticks and art.meter >= combat.COUNTERATTACK_COST and self._gap < 130:
            return "S .*22"
        if blow_in < WARY_TICKS or art.action not in {Action.FREE, Action.PARRIED}:
            return "."
        return self._answer_to_darts() or self._offence()

    def _answer_to_darts(self):
        boss, body = self._boss, self._state.art.body
        darts = [shot for shot in self._shots if not (shot.kind.is_heavy or shot.is_returned)]
        is_coming = boss.phase and boss.move.shot and not boss.move.shot.is_heavy
        if not (darts or (is_coming and self._ticks_left() > boss.move.timing.recovery)):
            return ""
        is_level = all(not dart.vy for dart in darts) and boss.move.flight is Flight.LEVEL
        if is_level and self._gap > 2 * WAITING_GAP:
            soonest = min((self._ticks_to_shot(dart) for dart in darts), default=NEVER)
            return "S ." if soonest <= SWINGS_AT_DART_TICKS + 10 else "."
        # A running dog is proof against darts, so it sets off toward more room, and keeps on.
        is_running = abs(body.vx) > 3
        way = body.facing if is_running else body.way_to(self._state.room.width / 2)
        return "rl"[way < 0]

    def _offence(self):
        boss, art, gap = self._boss, self._state.art, self._gap
        guard = boss.kind.guard
        if art.body.facing != art.body.way_to(boss.body.x):
            return "f"
        if self._is_open():
            return "f" if gap > SWORD_GAP else self._longest_chain()
        if (
            boss.condition is not Condition.READY
            or self._since + boss.age_ticks > boss.kind.rest_ticks - 20
        ):
            return "."
        if guard is Guard.ORDINARY:
            return "f" if gap > GRAB_GAP else "T .*19"
        if guard is Guard.DUELLIST and art.meter >= 25:
            return "f" if gap > SWORD_GAP else f"S C .*14 {CHAIN}"
        return "f" if gap > WAITING_GAP and boss.kind.walk_speed else "."

    def _longest_chain(self):
        left = self._ticks_left()
        return CHAIN if left > 50 else "S .*14 S .*8" if left > 26 else "S .*8"

    def _is_open(self):
        boss, left = self._boss, self._ticks_left()
        is_recovering = boss.phase and not boss.move.then and left <= boss.move.timing.recovery
        return (boss.condition is Condition.REELING or is_recovering) and left > 14

    def _ticks_left(self):
        return self._boss.length_ticks - self._boss.age_ticks - self._since

    @property
    def _gap(self):
        boss = self._boss.body
        return abs(boss.x - self._state.art.body.x) - boss.width / 2

    def _ticks_to_blow(self):
        heavy = (shot for shot in self._shots if shot.kind.is_heavy and not shot.is_returned)
        return min([self._ticks_to_move(), *map(self._ticks_to_shot, heavy)])

    def _ticks_to_move(self):
        boss, move, art = self._boss, self._boss.move, self._state.art.body
        if boss.condition is not Condition.MOVING or boss.is_spent:
            return NEVER
        to_go = move.timing.startup - boss.age_ticks
        ahead = (art.x - boss.body.x) * boss.body.facing - art.width / 2
        if move.leap:
            gravity = enemy_moves.LEAP_GRAVITY
            in_flight = boss.body.vy + move.leap if boss.is_leaping else 0
            ticks = to_go + (2 * move.leap - in_flight) / gravity - 5
        elif move.reach:
            travel = max(0, ahead - move.reach.far - move.pull * max(0, to_go)) / (
                move.lunge or 0.01
            )
            is_in_reach = (
                travel <= move.timing.hitbox + min(0, to_go) and ahead > move.reach.near - 40
            )
            ticks = max(0, to_go) + travel if is_in_reach else NEVER
        elif move.shot and move.shot.is_heavy and move.flight is Flight.LEVEL and to_go > 0:
            ticks = to_go + max(0, ahead - move.muzzle[0] - move.shot.radius) / move.shot.speed
        else:
            return NEVER
        return ticks - self._since if ticks >= self._since - 1 else NEVER

    def _ticks_to_shot(self, shot):
        """As an eye would: it carries the flight on from where it was seen."""
        x, y, vy, me = shot.x, shot.y, shot.vy, self._state.art.body.box
        for ticks in range(shot.hangs_ticks + 1, LOOKS_AHEAD_TICKS):
            vy += shot.gravity
            x, y = x + shot.vx, y + vy
            if Box.around((x, y), shot.kind.radius).overlaps(me):
                return ticks - self._since if ticks >= self._since else NEVER
        return NEVER
