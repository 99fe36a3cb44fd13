"""Who parades in the credits, and who made the game."""

from typing import NamedTuple

from game.small_wiener.content.bestiary import BESTIARY
from game.small_wiener.content.bosses import BOSSES
from game.small_wiener.content.folk import FOLK


class Player(NamedTuple):
    """One of the cast. The last three are pictures, and whoever has no walk hops."""

    label: str
    billing: str
    standing: str
    walking: str
    flourish: str
    sound: str = "land"


def _enemy(name: str, billing: str, flourish: str, sound: str = "land") -> Player:
    kind = {kind.name: kind for kind in (*BESTIARY.values(), *BOSSES.values())}[name]
    walking = f"{kind.rig}-walk" if kind.walk_speed else ""
    standing = f"{kind.rig}-{kind.guard}"
    return Player(kind.label, billing, standing, walking, f"{kind.rig}-{flourish}", sound)


def _boss(name: str, billing: str) -> Player:
    return _enemy(name, billing, "rage", f"voice-{name}")


def _friend(name: str, billing: str) -> Player:
    picture = f"folk-{FOLK[name].rig}"
    return Player(FOLK[name].label, billing, picture, "", f"{picture}-talk", "talk")


HOUSEHOLD = (
    _enemy("footcat", "Got the axe up in the end", "broken"),
    _enemy("doorcat", "Wanted out, and then in", "broken"),
    _enemy("tin-tom", "Never once looked behind him", "broken"),
    _enemy("fencer", "Saw all this coming", "broken"),
    _enemy("peashooter", "Has been asked for the peas back", "broken"),
    _enemy("bombardier", "Says that it was a salute", "broken"),
    _enemy("crow", "Was above it all", "broken"),
    _enemy("boar", "Did his own stunts", "broken"),
    _enemy("hedgehog", "Had several good points", "broken"),
)
FRIENDS = (
    _friend("porter", "Off duty"),
    _friend("keeper", "Will now tell you the time"),
    _friend("snail", "Has made a start on breakfast"),
    _friend("goldfish", "Is new here"),
    _friend("pigeon", "Opened at six, and closed at five past"),
    _friend("squirrel-drey", "Let him win"),
)
PRINCIPALS = (
    _boss("vacuum", "Back in the cupboard"),
    _boss("duck", "Went down with his tub"),
    _boss("postmaster", "Left a card to say that he had called"),
    _boss("duchess", "Was only resting her eyes"),
)
ART = Player("Art", "A dachshund", "art-idle", "art-run", "art-bark", "bark")

PARADE = (*HOUSEHOLD, *FRIENDS, *PRINCIPALS, ART)

CREDITS = (
    ("Rules, rooms, art and music", "Three Credits"),
    ("Lettering, by Cadson Demak", "Chakra Petch"),
    ("Runs on", "pygame-ce and Pyodide"),
    ("Cats harmed", "All asleep again by five past"),
)
