"""All that a run knows. An age counts the ticks in which the world moved, so not hit-stop."""

from dataclasses import dataclass, field
from typing import NamedTuple

from game.engine.geometry import Point
from game.small_wiener.content import combat
from game.small_wiener.content.actions import ACTION_TICKS, Ability, Action, Gait
from game.small_wiener.content.attacks import NIP, Attack
from game.small_wiener.content.frame_data import Phase
from game.small_wiener.content.happenings import What
from game.small_wiener.content.movement import COYOTE_TICKS
from game.small_wiener.content.room import Room
from game.small_wiener.content.stats import Build
from game.small_wiener.rules.body import Body, Box
from game.small_wiener.rules.enemy import Enemy, Shot
from game.small_wiener.rules.hands import LONG_AGO, Hands
from game.small_wiener.rules.quest import Quest
from game.small_wiener.rules.setup import Setup

AGES = -LONG_AGO


class Event(NamedTuple):
    """`What` says what the name and amount hold."""

    what: What
    at: Point
    way: int = 1
    name: str = ""
    amount: int = 0
    whose: Enemy | None = None


@dataclass(slots=True)
class Footing:
    """What Art's next jump depends on."""

    ticks_in_air: int = 0
    """A jump adds the coyote time to it, to use that up."""
    grounded_at_tick: int = 0
    wall_way: int = 0
    ticks_off_wall: int = COYOTE_TICKS + 1
    can_cut_jump: bool = False
    forced_ticks: int = 0
    """A wall jump carries him outward for so long, whatever is held."""
    has_dash: bool = True
    has_double_jump: bool = True
    down_held_ticks: int = 0
    """On a platform, since a fresh press."""

    def refresh(self) -> None:
        self.has_dash = self.has_double_jump = True


@dataclass(slots=True)
class Art:
    """The dog."""

    body: Body
    meter: int
    hp: int = combat.FULL_HP
    full_hp: int = combat.FULL_HP
    build: Build = field(default_factory=Build)
    action: Action = Action.FREE
    age_ticks: int = 0
    length_ticks: int | None = None
    gait: Gait = Gait.IDLE
    footing: Footing = field(default_factory=Footing)
    goal: Point = (0, 0)
    """The anchor or ledge that he is pulled to."""

    attack: Attack = NIP
    """The one under way, or else the last."""
    phase: Phase | None = None
    chain: tuple[str, ...] = ()
    touched: list[Enemy] = field(default_factory=list)
    """By this attack, which touches each only once."""

    target: Enemy | None = None
    runs_while_locked: bool = False

    hitstun_ticks: int = 0
    """Still to serve. A parry that catches nothing does not shorten it."""
    parry_age_ticks: int = AGES
    parry_lockout_ticks: int = 0
    counterattack_ticks: int = 0
    unparried_at_tick: int = LONG_AGO

    @property
    def hitbox(self) -> Box | None:
        is_out = self.phase in {Phase.HITBOX, Phase.CONNECT}
        return self.body.reaching(self.attack.reach) if is_out else None

    @property
    def is_recovering(self) -> bool:
        return self.phase is Phase.RECOVERY or self.action is Action.PARRY_MISS

    def begin(self, action: Action, length_ticks: int | None = None) -> None:
        self.action, self.age_ticks, self.phase = action, 0, None
        self.length_ticks = length_ticks or ACTION_TICKS.get(action)


@dataclass(slots=True)
class State:
    """Only `step` changes it."""

    setup: Setup
    room: Room
    art: Art
    enemies: list[Enemy] = field(default_factory=list)
    shots: list[Shot] = field(default_factory=list)
    hands: Hands = field(default_factory=Hands)
    tick: int = 0
    hit_stop_ticks: int = 0
    has_moved: bool = False
    """Whether the latest tick was outside hit-stop."""
    quiet_ticks: int = 0
    """Since anyone fought."""
    trial_steps_done: int = 0
    quest: Quest | None = None
    """None in the training room."""
    events: list[Event] = field(default_factory=list)
    """Those of the latest tick."""

    def has(self, ability: Ability) -> bool:
        return ability in (self.quest.journey.found if self.quest else self.setup.abilities)

    def tell(self, what: What, whose: Enemy | None = None, name: str = "", amount: int = 0) -> None:
        """It happened at someone's feet: Art's, unless it is an enemy's."""
        body = (whose or self.art).body
        self.events.append(Event(what, (body.x, body.y), body.facing, name, amount, whose))

    def has_heard(self, what: What) -> bool:
        """On this tick."""
        return any(event.what is what for event in self.events)

    def stop_time(self, ticks: int) -> None:
        self.hit_stop_ticks = max(self.hit_stop_ticks, ticks)

    def gain_meter(self, amount: int) -> None:
        if self.art.meter < combat.FULL_METER <= self.art.meter + amount:
            self.tell(What.FILLED_METER)
        self.art.meter = min(combat.FULL_METER, self.art.meter + amount)
