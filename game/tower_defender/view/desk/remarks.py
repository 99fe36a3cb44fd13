"""What the desk says of a tower or a peep, worked out from the catalogue."""

from collections.abc import Iterable

from game.tower_defender.content.peeps import PEEPS, PeepKind
from game.tower_defender.content.weapons import Neighbours, TowerKind
from game.tower_defender.view.desk.lettering import listed


def good_against(kind: TowerKind, peeps: Iterable[PeepKind] = PEEPS.values()) -> str:
    prey = [peep.name for peep in peeps if kind.name in peep.answers]
    return f"Good against {listed(prey)}." if prey else ""


def reach_of(kind: TowerKind) -> str:
    if isinstance(kind.weapon.footprint, Neighbours):
        return ""
    return "Reaches flyers." if kind.weapon.reaches_air else "Cannot reach flyers."


def answers_to(kind: PeepKind, towers: Iterable[str]) -> str:
    answers = [name for name in kind.answers if name in towers]
    return f"Answer it with {listed(answers, 'or')}." if answers else ""


def sentences(*said: str) -> str:
    return " ".join(filter(None, said))
