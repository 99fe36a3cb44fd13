"""Art, put somewhere in the castle. From there on, only buttons."""

from game.small_wiener.content.castle import CASTLE
from game.small_wiener.content.room import TILE
from game.small_wiener.content.stats import EXP_FOR_LEVEL, Build
from game.small_wiener.rules.command import Command
from game.small_wiener.rules.enemy import Enemy
from game.small_wiener.rules.setup import Setup
from game.small_wiener.rules.step import step
from game.small_wiener.saves.assists import Assists
from game.small_wiener.saves.journey import Journey
from tests.bots.foresight import buttons
from tests.bots.goals import placed

PATIENCE_TICKS = 900


class Expedition:
    def __init__(self, room, cell, found=(), build=Build(), assists=Assists(), **journey):  # noqa: B008
        journey = {"exp": EXP_FOR_LEVEL[sum(build)], **journey}
        saved = Journey(points=tuple(build), found=frozenset(found), **journey)
        self.state = placed(CASTLE[room], cell, saved, Setup(assists=assists))
        self.quest = self.state.quest
        self.events = []

    @classmethod
    def against(cls, kind, gap=80, meter=0, **options):
        """On the floor of an empty arena, with it on his right."""
        self = cls("dial", (10, 13), **options)
        post = self.state.room.spots("X")[0]._replace(x=int(self.art.body.x + gap))
        self.foe = Enemy.posted(kind, post)
        self.state.enemies, self.art.meter, self.art.body.facing = [self.foe], meter, 1
        return self

    @property
    def art(self):
        return self.state.art

    @property
    def column(self):
        return self.art.body.x // TILE

    def press(self, written):
        for command in buttons(written):
            self.events += step(self.state, command)
        return self

    def until(self, holds, written="."):
        for _ in range(PATIENCE_TICKS):
            if holds():
                return self
            self.press(written)
        raise AssertionError(f"It never came: {self.art}")

    def until_heard(self, what, written="."):
        before = len(self.heard(what))
        return self.until(lambda: len(self.heard(what)) > before, written)

    def ask_for(self, build):
        self.events += step(self.state, Command(setup=self.state.setup._replace(build=build)))
        return self.art.build

    def heard(self, what):
        return [event for event in self.events if event.what is what]
