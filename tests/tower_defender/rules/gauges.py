"""A way to measure each fact on a tower's card, by watching the tower work on dummies."""

import math
import re
from collections import Counter
from itertools import pairwise

import pytest

from game.tower_defender.content.effects import DASHING
from game.tower_defender.content.weapons import DamageType
from game.tower_defender.rules.commands import Sell
from game.tower_defender.rules.events import Fired, Provoked
from game.tower_defender.view.hud.facts import PASSES, weapon_facts
from tests.tower_defender.rules.field import BESIDE, PLENTY, SITE, Field, dummy, lost, pulse

EFFECTS = {
    *("slowed", "frozen", "snowed", "burning", "blazing", "poisoned", "drained"),
    *("brittle", "wet", "stripped", "asleep", "silenced", "shoved"),
}
STROLL, WATCHED_TICKS, HAIR = 0.05, 520, 0.04


def number(text):
    value = float(re.search(r"[\d.]+", text)[0])
    return value / 100 if "%" in text else value


def as_printed(text):
    value = number(text)
    return pytest.approx(
        value, abs=(0.05 if value < 10 else 0.5) + value / 200 if "/s" in text else 0
    )


class Gauges:
    def __init__(self, name, grade, boost=None):
        self.name, self.grade, self.boost = name, grade, boost
        _, tower = self.built()
        self.card = dict(weapon_facts(tower.weapon, tower.rate))
        # Effects are timed from the first blow, and a cloud renews them until its last.
        self.renewed = number(self.card.get("Cloud lasts", "0.5")) - 0.5

    def check(self, label):
        """An unknown label is a KeyError. A strength and its time are measured together."""
        label = next((strength for strength, time in TIMES.items() if time == label), label)
        seconds = [number(self.card[TIMES[label]])] if label in TIMES else []
        GAUGES[label](self, self.card[label], *seconds)

    def built(self):
        field = Field()
        if self.boost:
            field.build("Boost", self.boost, (19, 1))
        return field, field.build(self.name, self.grade)

    def one_blow(self, *prone_to, **traits):
        """The tower is sold as soon as it has struck."""
        field, _ = self.built()
        kind = dummy(immune_to=tuple(EFFECTS - set(prone_to)), **traits)
        for _ in range(1 + (self.name == "Mine")):
            field.put(kind, 20.9)
        peep = field.until_struck()[0]
        field.order(Sell(SITE))
        return field, peep

    def crowded(self, gap, lanes=(0,)):
        field, _ = self.built()
        kind = dummy(immune_to=tuple(EFFECTS))
        for lane in lanes:
            for place in range(round(16 / gap)):
                field.put(kind, 12 + place * gap, lane)
        return field

    def damage(self, value):
        _, peep = self.one_blow()
        assert lost(peep) * self._blows(value) == as_printed(value)

    def to_shields(self, value):
        _, peep = self.one_blow(shield=PLENTY)
        assert bool(lost(peep)) == (value == PASSES)
        drained = (PLENTY - peep.shield) * self._blows(value)
        assert drained == (0 if value == PASSES else as_printed(value))

    def _blows(self, value):
        """In the time that the value is for."""
        if "/s" not in value:
            return 1
        if self.renewed:
            field, peep = self.one_blow()
            first = lost(peep)
            field.wait(59)
            return lost(peep) / first
        field = self.crowded(0.5, (0, 1))
        field.until(lambda: len(set(field.ticks_of(Fired))) > (20 if self.boost else 1))
        ticks = sorted(set(field.ticks_of(Fired)))
        return 60 * (len(ticks) - 1) / (ticks[-1] - ticks[0])

    def reload(self, value):
        field = self.crowded(0.5, (0, 1))
        field.until(lambda: len(set(field.ticks_of(Fired))) > (20 if self.name == "Saw" else 2))
        gaps = [b - a for a, b in pairwise(sorted(set(field.ticks_of(Fired))))]
        assert min(gaps) == pytest.approx(60 * number(value), abs=0.99 if self.boost else 0.3)

    def notices(self, tiles, **traits):
        field, tower = self.built()
        for side in (-1, 1):
            for lane in (0, 1):
                field.put(dummy(**traits), SITE[0] + side * math.sqrt(tiles**2 - 1), lane)
        field.wait(480 if self.name == "Saw" else 12)
        return any(e.target or e.struck for e in field.events(Fired) if e.tower is tower)

    def range(self, value):
        if self.name == "Boost":
            for across, down in ((1, 0), (2, 0), (3, 0), (0, 2), (1, 2), (2, 2)):
                is_inside = math.hypot(across, down) <= number(value)
                assert (self._shots_from((SITE[0] + across, SITE[1] + down)) > 100) == is_inside
        else:
            # A blade is at full stretch only for a moment, and not in every direction.
            assert self.notices(number(value) - (0.15 if self.name == "Saw" else HAIR))
            assert not self.notices(number(value) + HAIR)

    def _shots_from(self, tile):
        field, _ = self.built()
        field.invent(pulse(damage=1, reload_ticks=6), tile)
        field.put()
        field.wait(600)
        return len(field.events(Fired))

    def their_rate(self, value):
        assert self._shots_from(BESIDE) == pytest.approx(100 * (1 + number(value)))

    def their_range(self, value):
        plain, helped = Gauges("Missile", 1), Gauges("Missile", 1, self.grade)
        further = number(plain.card["Range"]) * (1 + number(value))
        assert helped.notices(further - 0.1)
        assert not helped.notices(further + 0.1)

    def emitters(self, value):
        field = self.crowded(0.25, (0, 1))
        field.wait(120)
        assert max(Counter(field.ticks_of(Fired)).values()) == number(value)

    def size(self, value, seconds=None):
        struck = self.crowded(HAIR, (0, 1) if self.name == "Mine" else (0,)).until_struck()
        distances = [peep.distance for peep in struck]
        assert (max(distances) - min(distances)) / 2 == pytest.approx(
            number(value), abs=HAIR + 1e-6
        )
        if seconds:
            field, peep = self.one_blow()
            field.wait(59)
            each_second = lost(peep)
            field.wait(WATCHED_TICKS)
            assert lost(peep) == each_second * seconds

    def jumps(self, value):
        assert len(set(self.crowded(1).until_struck())) == 1 + number(value)

    def most_laid(self, value):
        field, _ = self.built()
        field.wait(1600)
        assert len(field.events(Fired)) == number(value)

    def ramp(self, value, seconds):
        field, _ = self.built()
        peep = field.put(dummy(immune_to=tuple(EFFECTS)))
        losses = field.changes(lambda: lost(peep), 300)
        hits = [(tick, round(loss, 6)) for tick, loss in enumerate(losses) if loss]
        (began, least), (peaked, most) = hits[0], max(hits, key=lambda hit: hit[1])
        assert most / least == pytest.approx(number(value))
        assert peaked - began == pytest.approx(60 * seconds, abs=1)

    def _speeds(self, *prone_to):
        field, peep = self.one_blow(*prone_to, tiles_per_second=STROLL)
        return field.speeds(peep, 240)

    def slow(self, value):
        slowest = min(self._speeds("slowed", "frozen", "snowed"))
        assert 1 - slowest / STROLL == pytest.approx(number(value), abs=1e-4)

    def sleep(self, value):
        assert self._speeds("asleep").count(0) == pytest.approx(60 * number(value))

    def shove(self, value):
        back = -sum(speed for speed in self._speeds("shoved") if speed < 0) / 60
        assert back == pytest.approx(number(value), abs=0.005)

    def silence(self, value):
        field, _ = self.one_blow("silenced", when_hurt=DASHING)
        began = field.state.tick
        field.invent(pulse(damage=1, reload_ticks=1))
        field.until(lambda: field.events(Provoked))
        assert field.state.tick - began == pytest.approx(60 * (self.renewed + number(value)))

    def _sting(self, value, seconds, names, read, **traits):
        def total_after(prone_to, ticks):
            field, peep = self.one_blow(*prone_to, **traits)
            field.wait(ticks)
            return read(peep)

        ticks = round(60 * (self.renewed + seconds))
        assert total_after(names, 60) - total_after((), 60) == pytest.approx(number(value))
        # A shield would recharge in the run that is spared, so that one stops sooner.
        in_all = total_after(names, ticks + 60) - total_after((), round(60 * self.renewed) + 1)
        assert in_all == pytest.approx(number(value) * (self.renewed + seconds))

    def burn(self, value, seconds):
        self._sting(value, seconds, ("burning", "blazing"), lost)

    def poison(self, value, seconds):
        self._sting(value, seconds, ("poisoned",), lost, shield=PLENTY)

    def drain(self, value, seconds):
        self._sting(value, seconds, ("drained",), lambda peep: PLENTY - peep.shield, shield=PLENTY)

    def _weakness(self, value, seconds, name, damage_type=DamageType.IMPACT, **traits):
        field, _ = self.one_blow(name, health=10 * PLENTY, **traits)
        probe = field.invent(pulse(damage=100, damage_type=damage_type, reload_ticks=1))
        dealt = [round(hit, 4) for hit in field.changes(lambda: probe.dealt, WATCHED_TICKS)]
        assert dealt[0] / dealt[-1] == pytest.approx(1 + number(value))
        assert dealt.count(dealt[0]) == pytest.approx(60 * (self.renewed + seconds), abs=1)

    def brittle(self, value, seconds):
        self._weakness(value, seconds, "brittle")

    def wet(self, value, seconds):
        self._weakness(value, seconds, "wet", DamageType.ELECTRIC)

    def strip(self, value, seconds):
        """Behind armour of a half, what gets through rises by just the share that is stripped."""
        self._weakness(value, seconds, "stripped", armour=0.5)


GAUGES = {
    "Damage": Gauges.damage,
    "Each hit": Gauges.damage,
    "To shields": Gauges.to_shields,
    "Reload": Gauges.reload,
    "Range": Gauges.range,
    "Fire rate": Gauges.their_rate,
    "Their range": Gauges.their_range,
    "Shots at once": Gauges.emitters,
    "Clouds at once": Gauges.emitters,
    "Blades": Gauges.emitters,
    "Blast radius": Gauges.size,
    "Cloud radius": Gauges.size,
    "Leaps to": Gauges.jumps,
    "Most mines": Gauges.most_laid,
    "Builds up to": Gauges.ramp,
    "Slows by": Gauges.slow,
    "Sleep lasts": Gauges.sleep,
    "Shoves": Gauges.shove,
    "Silence lasts": Gauges.silence,
    "Burns": Gauges.burn,
    "Poisons": Gauges.poison,
    "Drains": Gauges.drain,
    "All damage": Gauges.brittle,
    "Electricity": Gauges.wet,
    "Armour lost": Gauges.strip,
}
TIMES = {
    "Cloud radius": "Cloud lasts",
    "Builds up to": "Builds up in",
    "Burns": "Burns for",
    "Poisons": "Poisons for",
    "Drains": "Drains for",
    "All damage": "Brittle for",
    "Electricity": "Wet for",
    "Armour lost": "Stripped for",
}
