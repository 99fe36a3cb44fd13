"""For each tower, a battle that it should be missed in.

Most are one wave on a scrap of road, with all 22 towers on sale. Only such small battles can be
searched well enough for a difference of a twentieth to mean anything.
"""

from dataclasses import replace

from game.tower_defender.content import peeps
from game.tower_defender.content.levels import LEVELS
from game.tower_defender.content.levels.parts import Group, Level, wave
from game.tower_defender.content.towers import TOWERS
from tests.bots.balance.campaign import on_sale

MAPS = {
    "one site": "_____._____ E>>>>>>>>>K",
    "two sites": "_____._____ E>>>>>>>>>K _____._____",
    "four sites": "_____.._____ E>>>>>>>>>>K _____.._____",
    "six sites": "E>>>>>>>>>>K ____..._____ ____..._____",
    "far sites": "E>>>>>>>>>>K ____________ ____________ ____....____",
    "a hairpin": "E>>>>>>v ____...v K<<<<<<<",
    "a yard": "E>>>>>>v ____...v ____...v ____...v K<<<<<<<",
}


def _skirmish(ground, credits_, *groups):
    """It is lost when more than a tenth of its peeps' worth of lives get through."""
    party = ", ".join(f"{group.size} {group.kind.name}" for group in groups)
    lives = sum(group.size * group.kind.lives for group in groups) // 10 + 1
    name = f"{party}; {ground}; {credits_:,} credits"
    return Level("skirmish", name, MAPS[ground], (wave(1, *groups),), (*TOWERS,), credits_, lives)


def _campaign(address):
    level = LEVELS[address]
    return replace(level, stock=on_sale(level))


SCENARIOS = {
    "Bullet": _campaign("level-1"),
    "Missile": _skirmish("far sites", 240, Group(peeps.DASHER, 6, 150)),
    "Grenade": _skirmish("far sites", 2000, Group(peeps.SWARM, 40, 8)),
    "Mine": _skirmish("four sites", 240, Group(peeps.CLOAKED, 8, 18)),
    "Lazer": _skirmish("four sites", 600, Group(peeps.BRUTE, 2, 420)),
    "Plasma": _skirmish("a hairpin", 600, Group(peeps.ARMOURED, 10, 36)),
    "Lightning": _skirmish(
        "two sites", 1000, Group(peeps.SHIELDED, 8, 60), Group(peeps.FLYER, 6, 80)
    ),
    "Flame": _skirmish("a hairpin", 300, Group(peeps.MEDIC, 4, 60, 30), Group(peeps.SWARM, 30, 8)),
    "Freeze": _skirmish("two sites", 1000, Group(peeps.BOSS, 1)),
    "Poison": _skirmish("a hairpin", 600, Group(peeps.SHIELDED, 10, 45)),
    "Smoke": _skirmish(
        "four sites", 600, Group(peeps.BEARER, 4, 60, 30), Group(peeps.DASHER, 10, 24)
    ),
    "Fire": _skirmish("one site", 500, Group(peeps.SPLITTER, 12, 24)),
    "Ice": _skirmish("six sites", 2400, Group(peeps.BRUTE, 3, 60)),
    "Shock": _skirmish(
        "four sites", 240, Group(peeps.SHIELDED, 14, 24), Group(peeps.MEDIC, 3, 90, 60)
    ),
    "Rain": _skirmish("far sites", 600, Group(peeps.CLOAKED, 6, 90)),
    "Snow": _skirmish("a hairpin", 600, Group(peeps.FLYER, 20, 12)),
    "Spike": _skirmish(
        "a hairpin", 240, Group(peeps.ARMOURED, 10, 36), Group(peeps.CLOAKED, 8, 45)
    ),
    "Rock": _skirmish("six sites", 2400, Group(peeps.RUNNER, 10, 12)),
    "Saw": _campaign("level-2"),
    "Boost": _skirmish("a yard", 3500, Group(peeps.BOSS, 1)),
    "Slow": _skirmish("a hairpin", 600, Group(peeps.FLYER, 12, 36)),
    "Stun": _skirmish("four sites", 600, Group(peeps.QUEEN, 1)),
}
