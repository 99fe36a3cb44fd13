"""What the journal says of each stat. Its figures are worked out from the rules' own."""

from collections.abc import Callable
from typing import NamedTuple

from game.small_wiener.content.attacks import ATTACKS
from game.small_wiener.content.stats import HP_PER_LINK, Build, Stat


class Note(NamedTuple):
    """`effect` puts a build's value of it into words."""

    label: str
    words: str
    effect: Callable[[Build], str]


def _attack_speed_percent(build: Build) -> int:
    timings = [attack.timing for attack in ATTACKS.values()]
    ticks = sum(timing.total for timing in timings)
    return 100 * ticks // (ticks - sum(len(build.skipped_ages(timing)) for timing in timings))


NOTES = {
    Stat.AGI: Note(
        "Agility",
        "Art runs faster. The legs stay the same length.",
        lambda build: f"{build.speed_percent}% running speed",
    ),
    Stat.DEX: Note(
        "Dexterity",
        "Attacks come out sooner, and leave him open for less long.",
        lambda build: f"{_attack_speed_percent(build)}% attack speed",
    ),
    Stat.STR: Note(
        "Strength",
        "Every blow does more, and so does every shot that he sends back.",
        lambda build: f"{build.damage_dealt_percent}% damage dealt",
    ),
    Stat.VIT: Note(
        "Vitality",
        "Another link of health, which comes full. There is more dog.",
        lambda build: f"{build.full_hp // HP_PER_LINK} links, and any sausages",
    ),
    Stat.DEF: Note(
        "Defence",
        "Everything hurts less, spikes and baths included.",
        lambda build: f"{build.damage_taken_percent}% damage taken",
    ),
}
