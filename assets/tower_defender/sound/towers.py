"""Each tower's report. A full board plays dozens a second, so all are short, soft and round."""

from collections.abc import Callable
from typing import NamedTuple

from assets.bakery.mastering import effect
from assets.bakery.recipes import Samples, Sound
from assets.tower_defender.sound import reports
from game.tower_defender.content.layout import slug
from game.tower_defender.content.towers import TOWERS

SELDOM_DECIBELS = -28
OFTEN_DECIBELS = -31
STEADY_DECIBELS = -33


class Report(NamedTuple):
    """What a tower sounds like, and its place in the mix."""

    samples: Callable[[], Samples]
    decibels: float
    top_hertz: float = 4000


REPORTS = {
    "Bullet": Report(reports.pop_gun, OFTEN_DECIBELS),
    "Missile": Report(reports.bottle_rocket, SELDOM_DECIBELS),
    "Grenade": Report(reports.catapult, SELDOM_DECIBELS),
    "Mine": Report(reports.mousetrap, OFTEN_DECIBELS),
    "Lazer": Report(reports.humming_top, STEADY_DECIBELS),
    "Plasma": Report(reports.ray_gun, SELDOM_DECIBELS - 1),
    "Lightning": Report(reports.spark_gap, SELDOM_DECIBELS - 1, top_hertz=5000),
    "Flame": Report(reports.blowlamp, STEADY_DECIBELS + 1, top_hertz=2500),
    "Freeze": Report(reports.frosty_jet, STEADY_DECIBELS - 2, top_hertz=5500),
    "Poison": Report(reports.glugging_bottle, SELDOM_DECIBELS),
    "Smoke": Report(reports.toy_train, SELDOM_DECIBELS - 1, top_hertz=3000),
    "Fire": Report(reports.struck_match, SELDOM_DECIBELS),
    "Ice": Report(reports.ice_cubes, OFTEN_DECIBELS, top_hertz=6000),
    "Shock": Report(reports.joy_buzzer, OFTEN_DECIBELS),
    "Rain": Report(reports.raindrops, OFTEN_DECIBELS),
    "Snow": Report(reports.sleigh_bells, STEADY_DECIBELS, top_hertz=6500),
    "Spike": Report(reports.spilt_pins, OFTEN_DECIBELS, top_hertz=5500),
    "Rock": Report(reports.tumbling_blocks, SELDOM_DECIBELS - 2, top_hertz=2500),
    "Saw": Report(reports.friction_motor, STEADY_DECIBELS - 1),
    "Boost": Report(reports.winding_spring, OFTEN_DECIBELS - 1),
    "Slow": Report(reports.tired_clock, OFTEN_DECIBELS - 1),
    "Stun": Report(reports.lullaby, SELDOM_DECIBELS - 1),
}


def sounds() -> list[Sound]:
    if silent := sorted(TOWERS.keys() - REPORTS.keys()):
        raise LookupError(f"The towers {silent} have no sound: add them to REPORTS.")
    return [_fired(name, REPORTS[name]) for name in TOWERS]


def _fired(name: str, report: Report) -> Sound:
    return effect(f"fire-{slug(name)}", report.samples(), report.decibels, report.top_hertz)
