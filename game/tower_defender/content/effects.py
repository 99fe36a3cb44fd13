"""An effect is a set of modifiers on a peep's named properties, with a timeout."""

from dataclasses import dataclass, field, replace
from enum import StrEnum, auto
from typing import NamedTuple


class Property(StrEnum):
    """Each is 0 on an untouched peep. Where several effects modify one, the strongest wins."""

    SLOW = auto()
    """The share of its speed that it loses."""
    HASTE = auto()
    """The share that it gains."""
    RECOIL = auto()
    """Tiles a second, backward."""
    BURN = auto()
    """Damage a second, as are the next two."""
    POISON = auto()
    DRAIN = auto()
    """To its shield only, which does not recharge meanwhile."""
    MEND = auto()
    """Health a second, times its wave's toughness."""
    BRITTLE = auto()
    """The share of extra damage that it takes."""
    CONDUCT = auto()
    """The same, from electricity only."""
    GUARD = auto()
    """The share of damage that it is spared."""
    STRIP = auto()
    """The share of its armour that it has lost."""
    SLEEP = auto()
    """This and the rest are 0 or 1."""
    SILENCE = auto()
    REVEAL = auto()
    GROUND = auto()
    NO_HEALING = auto()


DAMAGING = frozenset({Property.BURN, Property.POISON, Property.DRAIN})
SWITCHES = frozenset(
    {Property.SLEEP, Property.SILENCE, Property.REVEAL, Property.GROUND, Property.NO_HEALING}
)


class Modifier(NamedTuple):
    """Sets a property. With `fades_to`, it is tweened there over the effect's second half."""

    property: Property
    value: float = 1
    fades_to: float | None = None


@dataclass(frozen=True, slots=True, eq=False)
class Effect:
    """Its name is also its badge, and is shared by its stronger and weaker kinds."""

    name: str
    ticks: int
    modifiers: tuple[Modifier, ...] = ()
    cancels: tuple[str, ...] = ()
    """Meeting any of these, it ends them and is spent."""
    followed_by: "Effect | None" = None
    """A respite: until that too has ended, it cannot take hold again."""
    most_times: int = 0
    """How often one peep can suffer it, if there is a limit."""
    spreads_on_death: bool = False
    fades: bool = field(init=False)

    def __post_init__(self) -> None:
        fades = any(modifier.fades_to is not None for modifier in self.modifiers)
        object.__setattr__(self, "fades", fades)


def slowed(name: str, share: float, ticks: int, *others: Modifier) -> Effect:
    return Effect(name, ticks, (Modifier(Property.SLOW, share), *others))


def frozen(share: float) -> Effect:
    """It thaws, unless the cold is kept on it."""
    return Effect("frozen", 90, (Modifier(Property.SLOW, share, fades_to=0),))


def snowed(share: float) -> Effect:
    return slowed("snowed", share, 90, Modifier(Property.GROUND))


def burning(damage_per_second: float) -> Effect:
    return Effect("burning", 120, _alight(damage_per_second), cancels=("wet",))


def blazing(damage_per_second: float) -> Effect:
    alight = _alight(damage_per_second)
    return Effect("blazing", 180, alight, cancels=("wet",), spreads_on_death=True)


def poisoned(damage_per_second: float) -> Effect:
    return Effect("poisoned", 240, (Modifier(Property.POISON, damage_per_second),))


def envenomed(damage_per_second: float) -> Effect:
    poison = poisoned(damage_per_second)
    return replace(poison, modifiers=(*poison.modifiers, Modifier(Property.NO_HEALING)))


def brittle(share: float) -> Effect:
    return Effect("brittle", 180, (Modifier(Property.BRITTLE, share),))


def asleep(ticks: int) -> Effect:
    return Effect("asleep", ticks, (Modifier(Property.SLEEP),), followed_by=ALERT)


def shoved(tiles: float) -> Effect:
    recoil = Modifier(Property.RECOIL, tiles * SHOVES_PER_SECOND)
    return Effect("shoved", SHOVE_TICKS, (recoil,), followed_by=BRACED, most_times=3)


def _alight(damage_per_second: float) -> tuple[Modifier, ...]:
    return Modifier(Property.BURN, damage_per_second), Modifier(Property.NO_HEALING)


SHOVE_TICKS, SHOVES_PER_SECOND = 12, 5

ALERT = Effect("alert", 150)
BRACED = Effect("braced", 120)
WINDED = Effect("winded", 180)

WET = Effect(
    "wet",
    300,
    (Modifier(Property.CONDUCT, 0.5), Modifier(Property.REVEAL)),
    cancels=("burning", "blazing"),
)
SILENCED = Effect("silenced", 240, (Modifier(Property.SILENCE),))
STRIPPED = Effect("stripped", 300, (Modifier(Property.STRIP, 0.8),))
DRAINED = Effect("drained", 180, (Modifier(Property.DRAIN, 12),))

AURA_TICKS = 30
GUARDED = Effect("guarded", AURA_TICKS, (Modifier(Property.GUARD, 0.5),))
MENDING = Effect("mending", AURA_TICKS, (Modifier(Property.MEND, 12),))
HURRIED = Effect("hurried", AURA_TICKS, (Modifier(Property.HASTE, 0.3),))
DASHING = Effect("dashing", 72, (Modifier(Property.HASTE, 3, fades_to=0),), followed_by=WINDED)
