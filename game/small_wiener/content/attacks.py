"""Art's frame-data table, and the chart of which attack may follow which."""

from dataclasses import dataclass
from enum import Enum, auto

from game.small_wiener.content.frame_data import Blow, Reach, Timing


class Aim(Enum):
    """What is held when Square is pressed."""

    LEVEL = auto()
    UP = auto()
    DOWN = auto()


@dataclass(frozen=True)
class Attack:
    """Its name is also that of its pictures and its sound."""

    name: str
    label: str
    timing: Timing
    reach: Reach
    blow: Blow
    aim: Aim = Aim.LEVEL
    gatlings: tuple[str, ...] = ()
    """What may follow on contact. Square picks the first that fits the aim and is not yet used."""
    is_aerial: bool = False
    is_low: bool = False
    lunge: float = 0
    """Forward speed while the hitbox is out."""
    dive: float = 0
    """Downward speed. The hitbox then stays out until it meets something."""
    bounce: float = 0
    """Art's upward speed after contact."""
    is_blade: bool = True
    is_invulnerable: bool = False


NIP = Attack(
    name="slash-1",
    label="Nip",
    timing=Timing(6, 3, 12),
    reach=Reach(4, 90, 8, 84),
    blow=Blow(damage=8, hit_stop_ticks=4, stun_ticks=28, push=2.2),
    gatlings=("slash-2", "launcher", "low", "grab"),
    lunge=3,
)
TUCK = Attack(
    name="slash-2",
    label="Tuck",
    timing=Timing(7, 3, 14),
    reach=Reach(4, 96, 8, 76),
    blow=Blow(damage=12, hit_stop_ticks=6, stun_ticks=34, push=2.6),
    gatlings=("slash-3", "launcher", "low", "grab"),
    lunge=4.5,
)
LAST_WORD = Attack(
    name="slash-3",
    label="Last Word",
    timing=Timing(12, 4, 22),
    reach=Reach(4, 108, 0, 112),
    blow=Blow(damage=24, hit_stop_ticks=10, stun_ticks=40, push=5, lift=6),
    lunge=5,
)
LAUNCHER = Attack(
    name="launcher",
    label="Up, Boy",
    timing=Timing(10, 4, 20),
    reach=Reach(0, 84, 4, 140),
    blow=Blow(damage=12, hit_stop_ticks=8, stun_ticks=40, push=0, lift=11, gathers=True),
    aim=Aim.UP,
    lunge=3.5,
)
LOW = Attack(
    name="low",
    label="Ankle Biter",
    timing=Timing(7, 3, 16),
    reach=Reach(4, 104, 0, 30),
    blow=Blow(damage=8, hit_stop_ticks=5, stun_ticks=30, push=1.2),
    aim=Aim.DOWN,
    gatlings=("slash-2", "launcher", "grab"),
    is_low=True,
    lunge=2,
)
SLIDE_ATTACK = Attack(
    name="slide-attack",
    label="Hot Dog",
    timing=Timing(4, 9, 18),
    reach=Reach(0, 84, 0, 34),
    blow=Blow(damage=12, hit_stop_ticks=7, stun_ticks=32, push=2.4),
    gatlings=("slash-1", "launcher"),
    is_low=True,
    lunge=10,
)
AIR_SLASH = Attack(
    name="air-slash",
    label="Flying Nip",
    timing=Timing(5, 4, 12),
    reach=Reach(0, 92, -4, 88),
    blow=Blow(damage=8, hit_stop_ticks=5, stun_ticks=28, push=1, gathers=True),
    gatlings=("air-up", "air-down", "slash-2", "launcher", "low"),
    is_aerial=True,
    bounce=3.6,
)
AIR_UP = Attack(
    name="air-up",
    label="Howl",
    timing=Timing(6, 4, 14),
    reach=Reach(-40, 76, 24, 140),
    blow=Blow(damage=12, hit_stop_ticks=6, stun_ticks=28, push=0.6, gathers=True),
    aim=Aim.UP,
    gatlings=("air-slash", "air-down"),
    is_aerial=True,
    bounce=4.4,
)
AIR_DOWN = Attack(
    name="air-down",
    label="Sit",
    timing=Timing(6, 6, 12),
    reach=Reach(-36, 60, -60, 28),
    blow=Blow(damage=12, hit_stop_ticks=7, stun_ticks=24, push=0.4, spikes=True),
    aim=Aim.DOWN,
    gatlings=("air-slash", "air-up"),
    is_aerial=True,
    bounce=9.6,
)
SLAM = Attack(
    name="slam",
    label="Stay",
    timing=Timing(8, 4, 16),
    reach=Reach(-44, 60, -36, 36),
    blow=Blow(damage=16, hit_stop_ticks=9, stun_ticks=28, push=1, spikes=True),
    aim=Aim.DOWN,
    gatlings=("air-slash", "air-up", "slash-1", "launcher"),
    is_aerial=True,
    dive=24,
    bounce=9.6,
)
"""With Magnetic Boots, it takes the place of `AIR_DOWN`."""
COUNTERATTACK = Attack(
    name="counterattack",
    label="Bad Dog",
    timing=Timing(5, 5, 20),
    reach=Reach(0, 124, 8, 76),
    blow=Blow(damage=40, hit_stop_ticks=12, stun_ticks=48, push=3, breaks_guard=True),
    gatlings=("slash-1", "launcher"),
    lunge=7,
    is_invulnerable=True,
)
GRAB = Attack(
    name="grab",
    label="Drop It",
    timing=Timing(8, 3, 24),
    reach=Reach(0, 58, 8, 64),
    blow=Blow(damage=4, hit_stop_ticks=10, stun_ticks=60, push=0, breaks_guard=True),
    gatlings=("slash-1", "launcher", "low"),
    lunge=6,
    is_blade=False,
)

ATTACKS = {
    attack.name: attack
    for attack in (
        *(NIP, TUCK, LAST_WORD, LAUNCHER, LOW, SLIDE_ATTACK),
        *(AIR_SLASH, AIR_UP, AIR_DOWN, SLAM, COUNTERATTACK, GRAB),
    )
}

OPENERS = (NIP, LAUNCHER, LOW, AIR_SLASH, AIR_UP, AIR_DOWN)
"""What Square begins with, for each aim, on the ground and in the air."""
