"""A blurb's words are held against the card, which test_cards.py holds against the rules."""

import re

import pytest

from game.tower_defender.content.towers import TOWERS
from tests.tower_defender.rules.field import GRADES, Field, dummy, lost
from tests.tower_defender.rules.gauges import Gauges, number

PROMISED_FACTS = {
    "alight|ablaze|blaze|burns": "Burn",
    "poison|gas": "Poison",
    "slow|freezes|frozen|pins|mud": "Slow",
    "sleep|stuns|out cold": "Sleep",
    "silences": "Silence",
    "brittle|more damage": "Brittle",
    "wet|soaks": "Wet",
    "strips|peels|eats through": "Armour",
    "knocks (peeps back|them)|shoves": "Shove",
    "drains": "Drain",
    "leaps": "Leaps",
    "burst": "radius",
    "faster": "Fire rate",
}
PROMISED_GAINS = {
    "reaches further|longer flame|longer, wider|far and|wider snow|further off": "Range",
    "deeper": "Slows by",
    "longer sleep": "Sleep lasts",
    "faster still": "Fire rate",
    "ramps higher": "Builds up to",
    "a wide, |wider, hotter": "Cloud radius",
}


def blurb_of(name, grade):
    choices = {choice.name: choice.blurb for choice in TOWERS[name].specialisations}
    return choices.get(grade, TOWERS[name].blurb).lower()


@pytest.mark.parametrize(("name", "grade"), [g for g in GRADES if g[1] not in {2, 3}])
def test_a_tower_does_what_its_blurb_promises(name, grade):
    blurb, gauges = blurb_of(name, grade), Gauges(name, grade)
    card, plain = gauges.card, Gauges(name, 3).card
    for words, fact in PROMISED_FACTS.items():
        assert not re.search(words, blurb) or any(fact in label for label in card), fact
    for words, label in PROMISED_GAINS.items():
        if grade != 1 and re.search(words, blurb):
            assert number(card[label]) > number(plain[label])
    if re.search("pass(es)? shields", blurb):
        assert card["To shields"] == "skips"
    if re.search("(cracks?|cuts|strong on) shields", blurb):
        assert number(card["To shields"]) >= 2 * number(card.get("Damage") or card["Each hit"])
    if re.search("flyers|into the air", blurb):
        assert gauges.notices(1.2, flies=True)
    if "pierces armour" in blurb:
        assert lost(gauges.one_blow(armour=0.9)[1]) == lost(gauges.one_blow()[1])


def test_the_blurbs_that_count_count_rightly():
    def on_card(name, grade, label):
        return number(Gauges(name, grade).card[label])

    assert on_card("Missile", "Salvo", "Shots at once") == 3
    assert on_card("Mine", "Tripwire", "Most mines") == 5
    assert on_card("Rain", "Monsoon", "Clouds at once") == on_card("Saw", "Twin Saw", "Blades") == 2
    assert on_card("Rock", "Landslide", "Shoves") == 2 * on_card("Rock", 3, "Shoves")
    forked, plain = (1 + on_card("Lightning", grade, "Leaps to") for grade in ("Forked", 3))
    assert forked == 2 * plain


@pytest.mark.parametrize("level", [1, 2, 3])
def test_freeze_is_the_deepest_slow_and_snow_the_widest_and_mildest(level):
    cards = [Gauges(name, level).card for name in ("Snow", "Slow", "Freeze")]
    assert cards == sorted(cards, key=lambda card: number(card["Slows by"]))
    assert cards[0] == max(cards, key=lambda card: number(card["Range"]))


@pytest.mark.parametrize("name", ["Bullet", "Missile", "Lazer"])
def test_a_tower_for_one_peep_at_a_time_hurts_only_one(name):
    field = Field()
    field.build(name)
    peeps = [field.put(dummy()) for _ in range(3)]
    field.until_struck()
    assert sum(bool(lost(peep)) for peep in peeps) == 1
