"""What the foot of the Workshop's page says, of whatever has the focus."""

from dataclasses import replace
from typing import NamedTuple

from game.engine.wording import counted
from game.tower_defender.career import workshop
from game.tower_defender.career.standing import Standing, worth_of
from game.tower_defender.content.ranks import Track
from game.tower_defender.content.towers import TOWERS
from game.tower_defender.view.desk import workshop as view

BUY_ALL, REFUND_ALL = "Buy all", "Refund all"
REASSURANCE = "Any rank can be refunded in full, at any time."


class Note(NamedTuple):
    """One line."""

    words: str
    is_warning: bool = False


def note_on(focus: str, standing: Standing, name: str) -> Note:
    if focus == REFUND_ALL:
        worth = sum(map(worth_of, standing.ranks.values()))
        return Note(f"Every tower's ranks come to {worth} marbles. Towers stay yours.")
    if name in standing.on_sale:
        objection = workshop.why_not_buy(standing, name)
        return Note(objection or "It is yours for good, to pack for any level.", bool(objection))
    if focus == BUY_ALL:
        return _on_buying_all(standing, name)
    for track in Track:
        if focus == f"Raise {view.NAMES[track]}":
            if objection := workshop.why_not_raise(standing, name, track):
                return Note(objection, is_warning=True)
            rank = standing.ranks_of(name).on(track)
            return Note(view.about_next_rank(TOWERS[name], track, rank))
    return Note(REASSURANCE if name in standing.owned else "")


def after_buying_all(standing: Standing, name: str) -> Standing:
    return replace(standing, kit=workshop.raise_all(name, standing))


def _on_buying_all(standing: Standing, name: str) -> Note:
    after = after_buying_all(standing, name)
    if gained := sum(after.ranks_of(name)) - sum(standing.ranks_of(name)):
        price = standing.marbles - after.marbles
        return Note(f"Buys {counted(gained, 'rank')} for {price} marbles.")
    return Note("It has every rank that your marbles can buy.")
