from dataclasses import replace

import pytest

from game.tower_defender.content.effects import STRIPPED, slowed
from game.tower_defender.content.peeps import PEEPS
from game.tower_defender.content.towers import TOWERS
from game.tower_defender.view.hud.facts import PASSES, kind_facts, peep_facts
from tests.tower_defender.rules.field import GRADES, PLENTY, Field, dummy, lost, pulse
from tests.tower_defender.rules.gauges import TIMES, Gauges, number


@pytest.mark.parametrize(("name", "grade"), GRADES)
def test_a_towers_card_tells_the_truth(name, grade):
    gauges = Gauges(name, grade)
    assert len(gauges.card) >= 2
    for label in gauges.card.keys() - TIMES.values():
        gauges.check(label)
    if name != "Boost":
        weapon = gauges.built()[1].weapon
        assert gauges.notices(1.2, flies=True) == weapon.reaches_air


@pytest.mark.parametrize("name", [name for name in TOWERS if name != "Boost"])
def test_a_boosted_towers_card_tells_the_truth(name):
    gauges = Gauges(name, 1, boost="Lookout")
    for label in gauges.card.keys() - TIMES.values():
        gauges.check(label)


@pytest.mark.parametrize("name", TOWERS)
def test_a_card_that_is_a_quarter_out_is_caught(name):
    gauges = Gauges(name, 3)
    for label, value in dict(gauges.card).items():
        if value != PASSES:
            wrong = number(value.replace("%", "")) * 1.25
            gauges.card[label] = f"{wrong}{value.lstrip('+×0123456789.')}"
            with pytest.raises(AssertionError):
                gauges.check(label)
            gauges.card[label] = value


def alone(kind, toughness, **changes):
    field = Field()
    return field, field.put(replace(kind, **changes), toughness=toughness)


def health(kind, toughness):
    field, peep = alone(kind, toughness, shield=0, armour=0)
    field.hit(damage=10 * PLENTY)
    assert peep.is_gone
    return lost(peep)


def shield(kind, toughness):
    field, peep = alone(kind, toughness, armour=0, health=PLENTY)
    field.hit(damage=5000)
    return 5000 - lost(peep)


def armour(kind, toughness):
    field, peep = alone(kind, toughness, shield=0)
    field.hit(damage=10)
    return 1 - lost(peep) / 10


def speed(kind, toughness):
    field, peep = alone(kind, toughness)
    return sum(field.speeds(peep, 60)) / 60


def dash(kind, toughness):
    field, peep = alone(kind, toughness)
    field.hit(damage=1)
    return max(field.speeds(peep, 60)) / speed(kind, toughness) - 1


def escorted(kind, toughness, **traits):
    field, _ = alone(kind, toughness, tiles_per_second=0, health=PLENTY)
    escort = field.put(dummy(**traits), toughness=toughness)
    field.wait(15)
    return field, escort


def guards(kind, toughness):
    field, escort = escorted(kind, toughness)
    field.hit(damage=100)
    return 1 - lost(escort) / 100


def mends(kind, toughness):
    field, escort = escorted(kind, toughness)
    field.hit(damage=1000)
    return sum(field.changes(lambda: escort.health, 60))


def hurries(kind, toughness):
    field, escort = escorted(kind, toughness, tiles_per_second=1)
    return field.speeds(escort, 1)[0] - 1


def bounty(kind, toughness):
    field, _ = alone(kind, toughness)
    field.invent(pulse(damage=PLENTY))
    return sum(field.changes(lambda: field.state.credits, 5))


def lives(kind, toughness):
    field = Field()
    field.put(kind, 39.9, toughness=toughness)
    return -sum(field.changes(lambda: field.state.lives, 30))


PEEP_GAUGES = {
    "Health": health,
    "Shield": shield,
    "Armour": armour,
    "Speed": speed,
    "Speed if hurt": dash,
    "Guards": guards,
    "Mends": mends,
    "Hurries": hurries,
    "Bounty": bounty,
    "Lives taken": lives,
}


@pytest.mark.parametrize("toughness", [1, 2.6])
@pytest.mark.parametrize("name", PEEPS)
def test_a_peeps_card_tells_the_truth(name, toughness):
    card = dict(kind_facts(PEEPS[name], toughness))
    measured = {label: PEEP_GAUGES[label](PEEPS[name], toughness) for label in card}
    assert measured == pytest.approx({label: number(value) for label, value in card.items()})
    for label in {"Shield", "Armour", "Speed if hurt", "Guards", "Mends", "Hurries"} - set(card):
        assert PEEP_GAUGES[label](PEEPS[name], toughness) == pytest.approx(0)


def test_the_card_of_a_peep_on_the_road_follows_what_is_done_to_it():
    field = Field()
    peep = field.put(PEEPS["Armoured"])
    field.hit(STRIPPED, slowed("slowed", 0.5, 60), damage=10)
    card = dict(peep_facts(peep))
    assert (card["Health"], card["Armour"], card["Speed"]) == ("57/60", "13%", "0.4")
