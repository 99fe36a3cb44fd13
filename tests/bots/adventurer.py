"""Plays the adventure by its buttons: the pathfinder gets him there, and the fighter through."""

from game.small_wiener.content.actions import Action
from game.small_wiener.content.bestiary import BESTIARY
from game.small_wiener.content.castle import CASTLE
from game.small_wiener.content.room import SHUTTER, TILE, Mark
from game.small_wiener.content.stats import MOST_POINTS, Stat
from game.small_wiener.rules import terrain
from game.small_wiener.rules.adventure.growth import unspent_points
from game.small_wiener.rules.book import new_adventure
from game.small_wiener.rules.command import Command
from game.small_wiener.rules.setup import Setup
from game.small_wiener.saves.journey import Journey
from tests.bots import goals
from tests.bots.fighter import best_ploy
from tests.bots.foresight import buttons, by_hand
from tests.bots.pathfinder import Goal, find, is_on_safe_ground

SEARCH_SIZES = (2500, 40_000)
GIVES_UP_AFTER_TICKS = 900
LONGEST_BOSS_FIGHT_TICKS = 18_000


class Adventurer:
    def __init__(self, journey=Journey(), *, spends_points=True, is_rush=False):  # noqa: B008
        self.run = new_adventure(0, Setup(), journey, is_rush=is_rush)
        self.state, self.quest = self.run.state, self.run.state.quest
        self.events = []
        self._spends_points = spends_points
        self._let_off = []

    @property
    def room(self):
        return self.quest.stay.room

    def follow(self, route):
        """Each word is a room to enter, or a mark in this one: a prize, a lever or its switches."""
        for word in route.split():
            room = self.room
            if word == Mark.PRIZE:
                self.reach(goals.the_prize(room))
            elif word == Mark.LEVER:
                self.reach(goals.beside(room, Mark.LEVER)).press(buttons("O .*14"))
            elif word == Mark.SWITCH:
                self._trip_switches()
            elif word == Mark.BOSS:
                self.win_the_fight()
            else:
                self.reach(goals.into(room, CASTLE[word]))
        return self

    def press(self, commands):
        for command in commands:
            self.events += self.run.advance(
                by_hand(self.state, command._replace(setup=self._point_spent()))
            )
        return self

    def reach(self, goal):
        if self.room.cells(SHUTTER) and not self._has_begun(self.state):
            self.win_the_fight()
        return self._go(goal)

    def _go(self, goal):
        while True:
            self._fight_whoever_is_near()
            if goal.is_met(self.state):
                return self
            for command in self._way_toward(goal):
                self.press([command])
                if goal.is_met(self.state):
                    return self
                if self._foe():
                    break

    def _way_toward(self, goal):
        for most_states in SEARCH_SIZES:
            found = find(self.state, goal, most_states=most_states)
            if commands := found.commands or found.part_way:
                return commands
        raise AssertionError(f"No way on in {self.room.name}, from {self.state.art.body}")

    def walk_in(self):
        """From the door of a room with shutters, until they fall."""
        while not self._has_begun(self.state):
            self.press(self._way_toward(Goal(self._posts(), self._has_begun)))
        return self

    def win_the_fight(self):
        room = self.walk_in().room
        while room.name not in self.quest.journey.cleared:
            assert self.room is room, f"Beaten in {room.name}"
            self._fight_whoever_is_near()
            self.press([Command()])
        while self.quest.triumph_in_ticks:
            self.press([Command()])
        return self

    def _posts(self):
        return tuple(cell for mark in (*BESTIARY, Mark.BOSS) for cell in self.room.cells(mark))

    def _has_begun(self, state):
        quest = state.quest
        return quest.stay.is_shut_in or quest.stay.room.name in quest.journey.cleared

    def _trip_switches(self):
        room = self.room
        for cell, at in reversed(
            [*zip(room.cells(Mark.SWITCH), room.middles(Mark.SWITCH), strict=True)]
        ):
            while at not in self.quest.stay.switches:
                self.reach(goals.the_switch(cell, at))

    def _fight_whoever_is_near(self):
        while enemy := self._foe():
            patience = LONGEST_BOSS_FIGHT_TICKS if enemy.kind.is_boss else GIVES_UP_AFTER_TICKS
            until = self.state.tick + patience
            while enemy.is_alive and enemy in self.state.enemies and self.state.tick < until:
                if self.quest.stay.is_shut_in and not self._is_within_reach(enemy):
                    self.press(find(self.state, self._near(enemy), most_states=500).commands or ())
                if enemy in self.state.enemies:
                    self.press(best_ploy(self.state, enemy))
            assert not (enemy.kind.is_boss and enemy.is_alive), f"{enemy.kind.name} won"
            if not self.quest.stay.is_shut_in:
                self._let_off.append(enemy)

    def _foe(self):
        art, quest = self.state.art, self.quest
        if not art.body.is_grounded or art.action is not Action.FREE:
            return None
        is_safe = is_on_safe_ground(self.state)
        foes = [
            enemy
            for enemy in self.state.enemies
            if enemy.is_alive
            and (quest.stay.is_shut_in or (is_safe and self._is_within_reach(enemy)))
            and (quest.stay.is_shut_in or enemy not in self._let_off)
        ]
        return min(foes, key=lambda enemy: art.body.distance_to(enemy.body), default=None)

    def _is_within_reach(self, enemy, state=None):
        state = state or self.state
        art, body = state.art.body, enemy.body
        is_level = art.y - body.y <= (4 * TILE if enemy.kind.flies else 0) and body.y <= art.y
        is_near = is_level and abs(art.x - body.x) <= 5 * TILE
        is_seen = is_near and terrain.is_in_sight(state.room, art.middle, body.middle)
        return is_seen or (enemy.kind.is_boss and state.quest.stay.is_shut_in)

    def _near(self, enemy):
        cell = (int(enemy.body.x // TILE), int((enemy.body.y - 1) // TILE))
        return Goal((cell,), lambda s: s.art.body.is_grounded and self._is_within_reach(enemy, s))

    def _point_spent(self):
        if not self._spends_points or not unspent_points(self.quest.journey):
            return None
        build = self.state.art.build
        stat, points = min(zip(Stat, build, strict=True), key=lambda each: _order(*each))
        return self.state.setup._replace(build=build.with_points(stat, points + 1))


def _order(stat, points):
    """The stats that change no timing come first, since a plan is under way as he spends."""
    return points == MOST_POINTS, stat in {Stat.AGI, Stat.DEX}, points
