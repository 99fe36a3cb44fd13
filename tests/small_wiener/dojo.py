"""Trainees in the rooms and situations that the tests need. From there on, only buttons."""

from game.small_wiener.content.happenings import What
from game.small_wiener.content.room import STONE, TILE, Mark, Room
from game.small_wiener.rules.setup import Setup
from tests.bots.trainee import RIGHT, Trainee

FLAT = "\n".join(["." * 60] * 14 + ["." * 20 + "A" + "." * 39])


class WalledIn(Room):
    """So that a test's plan need not draw its own walls."""

    def tile(self, column, row):
        is_inside = 0 <= row < len(self.rows) and 0 <= column < len(self.rows[0])
        return self.rows[row][column] if is_inside else STONE


def facing(dummy="stand", gap=70, meter=0, abilities=(), **setup):
    """In the hall, `gap` pixels to the left of the dummy."""
    bot = Trainee(Setup(dummy, frozenset(abilities), **setup))
    bot.body.x, bot.art.meter = bot.dummy.body.x - gap, meter
    return bot


def alone(plan=FLAT, abilities=(), meter=0):
    """In a room of its own, at the plan's `A`."""
    bot = facing(meter=meter, abilities=abilities)
    bot.state.room = room = WalledIn("test", "Test", plan)
    bot.state.enemies = []
    bot.body.x, bot.body.y = room.spots(Mark.ART)[0]
    return bot.wait()


def running(bot):
    return bot.hold(RIGHT).wait(8)


def highest_point(bot):
    """In tiles above where he is, until he lands."""
    start = highest = bot.body.y
    while not bot.wait().body.is_grounded:
        highest = min(highest, bot.body.y)
    return (start - highest) / TILE


def swings(bot):
    return [event.name for event in bot.heard(What.SWUNG)]


def hits(bot):
    return [event.name for event in bot.heard(What.HIT)]
