"""A battle on a test map. Peeps are set out where a test wants them; the rest is commands."""

from dataclasses import replace

from game.tower_defender.content.levels.parts import Group, Level, wave
from game.tower_defender.content.peeps import PeepKind
from game.tower_defender.content.ranks import SPECIALIST
from game.tower_defender.content.towers import TOWERS
from game.tower_defender.content.weapons import Around, DamageType, Weapon
from game.tower_defender.rules.commands import WAIT, Build, CallWave, Sell, Upgrade
from game.tower_defender.rules.events import Refused
from game.tower_defender.rules.marching import let_out
from game.tower_defender.rules.step import begin, step

# Two straight roads, so that a peep's distance is its column. Towers stand between them.
TWO_ROADS = "\n".join(["E" + ">" * 39 + "K", "." * 41] * 2)
SITE, BESIDE, NEAR = (20, 1), (21, 1), 20.4
PLENTY = 100_000
GRADES = [
    (name, grade)
    for name, kind in TOWERS.items()
    for grade in (1, 2, 3, *(choice.name for choice in kind.specialisations))
]


def dummy(**changes):
    """It stands still and outlasts any test, unless changed."""
    return replace(PeepKind("Dummy", "", (), PLENTY, 0, bounty=0), **changes)


def pulse(*effects, damage=0, damage_type=DamageType.IMPACT, reload_ticks=PLENTY):
    """A weapon that strikes everything near on its first tick."""
    return Weapon(damage_type, Around(), 4, reload_ticks, damage, damage, effects, reaches_air=True)


def level_of(*waves, map_=TWO_ROADS, credits_=PLENTY, lives=PLENTY, ranks=SPECIALIST):
    ranks = dict.fromkeys(TOWERS, ranks)
    return Level("test", "Test", map_, waves, tuple(TOWERS), credits_, lives, ranks=ranks)


def upgrades_to(grade):
    return ["", "", grade] if isinstance(grade, str) else [""] * (grade - 1)


class Field:
    def __init__(self, level=None):
        """With no level, time runs for ever, since one peep is always still to come."""
        self.state = begin(level or level_of(wave(1, Group(dummy(), 1, 1, PLENTY))))
        self.log = []
        if not level:
            self.do(CallWave())

    def do(self, command):
        events = step(self.state, command)
        self.log += [(self.state.tick, event) for event in events]
        return events

    def order(self, command):
        assert not [event for event in self.do(command) if isinstance(event, Refused)]

    def build(self, name, grade=1, tile=SITE):
        self.order(Build(tile, name))
        for choice in upgrades_to(grade):
            self.order(Upgrade(tile, choice))
        return self.state.tower_on(tile)

    def invent(self, weapon, tile=SITE):
        """Builds a tower that is in the catalogue only for as long as that takes."""
        TOWERS["Invention"] = replace(TOWERS["Bullet"], name="Invention", weapon=weapon)
        self.state.level = replace(self.state.level, stock=tuple(TOWERS))
        try:
            return self.build("Invention", tile=tile)
        finally:
            del TOWERS["Invention"]

    def hit(self, *effects, **how):
        """One tick, on which every peep near the site is struck once."""
        self.invent(pulse(*effects, **how), (19, 1))
        self.wait(1)
        self.order(Sell((19, 1)))

    def put(self, kind=None, at=NEAR, lane=0, toughness=1):
        return let_out(self.state, kind or dummy(), lane, 1, toughness, at)

    def wait(self, ticks):
        for _ in range(ticks):
            self.do(WAIT)

    def until(self, has_happened, most_ticks=3000):
        for _ in range(most_ticks):
            if has_happened():
                return
            self.wait(1)
        raise AssertionError("It never happened")

    def until_struck(self):
        """Gives those whom the first blow struck."""
        self.until(self.blows)
        return self.blows()[0]

    def blows(self):
        return [event.struck for _, event in self.log if getattr(event, "struck", ())]

    def events(self, kind):
        return [event for _, event in self.log if isinstance(event, kind)]

    def ticks_of(self, kind):
        return [tick for tick, event in self.log if isinstance(event, kind)]

    def changes(self, read, ticks):
        """How much something rises on each of the next ticks."""
        rises = []
        for _ in range(ticks):
            before = read()
            self.wait(1)
            rises.append(read() - before)
        return rises

    def speeds(self, peep, ticks):
        return [round(60 * rise, 6) for rise in self.changes(lambda: peep.distance, ticks)]


def lost(peep):
    return peep.full_health - peep.health
