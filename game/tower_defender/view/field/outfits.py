"""How a peep looks in its present condition. A crowd shares a few of these."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import NamedTuple

from game.kit.sprites import Frames, Pictures, Stamp
from game.tower_defender.content.figures import FIGURES, GROUNDED_DROP
from game.tower_defender.content.layout import BAR_STEPS, slug
from game.tower_defender.content.peeps import PEEPS, PeepKind
from game.tower_defender.rules.state import Peep
from game.tower_defender.rules.traits import Traits

WORN = (
    *("asleep", "blazing", "burning", "frozen", "poisoned", "drained", "silenced"),
    *("mending", "guarded", "brittle", "wet", "snowed", "slowed", "hurried"),
)
"""Every effect has a badge. The first of these that a peep has shows on its body too."""
WORN_UNDERFOOT = ("frozen", "snowed", "slowed", "wet", "hurried")

POSES: dict[str, Callable[[Peep], object]] = {
    "grounded": lambda peep: peep.traits.ground,
    "hidden": lambda peep: peep.is_hidden,
    "stripped": lambda peep: peep.traits.strip and not peep.traits.sleep,
    "dashing": lambda peep: "dashing" in peep.traits.names and not peep.traits.sleep,
    "broken": lambda peep: not (peep.shield or peep.traits.sleep),
}
"""Besides walking and sleeping, a kind may be drawn in one of these. Each says when."""

BADGE_PITCH, BADGES_IN_A_ROW = 10, 4
BIG_HALF_WIDTH, BIG_PRECEDENCE = 16, 9
WALK_FRAMES = 8
SMALL_HALF_WIDTH = 8
FULLEST_BAR = BAR_STEPS - 2
"""A scratch is not worth a bar."""
ACROSS_THE_ROAD = ((0, 0), (4, -5), (-4, 3), (2, 5), (-3, -3), (5, 1), (-5, -6), (-1, 6))
"""By number, so that a crowd is not one file."""

Stamps = tuple[Stamp, ...]


@dataclass(frozen=True, slots=True)
class Body:
    """One kind of peep in one pose. Heights are pixels above its feet."""

    sprites: tuple[Frames, ...]
    """Its walk, facing right and facing left."""
    gaits: tuple[Stamps, ...]
    frames_per_tile: float
    """0 for one that moves by the clock instead."""
    precedence: int
    """How much nearer it counts than it is, so that a crowd does not bury it."""
    is_boss: bool
    chest: int
    top: int
    fullest_bar: int
    """The step above which its bars are left out. A tiny peep has none, as one would hide it."""
    health_bars: Stamps
    shield_bars: Stamps
    bubble: Stamp
    aura: Stamps


class Marks(NamedTuple):
    """What shows of some effects."""

    badges: Stamps
    wear: Stamps
    is_underfoot: bool


@dataclass(slots=True)
class Outfit:
    """One peep's looks, which hold for as long as its `traits` and `shield` are these."""

    traits: Traits
    shield: float
    body: Body
    right: int
    down: int


class Wardrobe:
    """Makes each thing once, when it is first wanted."""

    def __init__(self, pictures: Pictures) -> None:
        self._pictures = pictures
        self._stamps = cache(self._find_stamps)
        self._body = cache(self._make_body)
        self.marks = lru_cache(1024)(self._make_marks)
        self._own_pose = {
            kind: pose
            for kind in PEEPS.values()
            for pose in POSES
            if f"peep-{slug(kind.name)}-{pose}-right" in pictures
        }
        self._have_tempers = {
            kind for kind in PEEPS.values() if f"peep-{slug(kind.name)}-furious-right" in pictures
        }

    def outfit_of(self, peep: Peep) -> Outfit:
        return Outfit(peep.traits, peep.shield, self.body_of(peep), *file_of(peep))

    def change(self, outfit: Outfit, peep: Peep) -> None:
        outfit.traits, outfit.shield, outfit.body = peep.traits, peep.shield, self.body_of(peep)

    def body_of(self, peep: Peep) -> Body:
        pose = self._own_pose.get(peep.kind)
        if not (pose and POSES[pose](peep)):
            pose = "asleep" if peep.traits.sleep else ""
        is_furious = peep.kind in self._have_tempers and not peep.shield and pose != "asleep"
        return self._body(peep.kind, pose, "furious" if is_furious else "")

    def _make_body(self, kind: PeepKind, pose: str, mood: str) -> Body:
        figure = FIGURES[kind.name]
        name = "-".join(filter(None, ("peep", slug(kind.name), pose, mood)))
        gaits = [f"{name}-right", f"{name}-left"]
        drop = GROUNDED_DROP if pose == "grounded" else 0
        is_big = figure.half_width >= BIG_HALF_WIDTH
        width = "wide" if is_big else "narrow"
        fullest_bar = FULLEST_BAR if figure.half_width > SMALL_HALF_WIDTH else -1
        return Body(
            sprites=tuple(map(self._pictures.frames, gaits)),
            gaits=tuple(map(self._stamps, gaits)),
            frames_per_tile=0 if pose == "asleep" else WALK_FRAMES / figure.stride_tiles,
            precedence=BIG_PRECEDENCE * is_big,
            is_boss=kind.is_boss,
            chest=figure.chest - drop,
            top=figure.top - drop,
            fullest_bar=BAR_STEPS if kind.is_boss else fullest_bar,
            health_bars=self._stamps(f"health-{width}"),
            shield_bars=self._stamps(f"shield-{width}"),
            bubble=self._stamps("bubble")[is_big],
            aura=self._aura_of(kind),
        )

    def _aura_of(self, kind: PeepKind) -> tuple[Stamp, ...]:
        """One that reaches further than its effect usually does has a ring of its own."""
        if not kind.aura:
            return ()
        own = f"aura-{slug(kind.name)}"
        return self._stamps(own if own in self._pictures else f"aura-{kind.aura.effect.name}")

    def _make_marks(self, effects: tuple[str, ...]) -> Marks:
        badges = []
        for index, name in enumerate(effects):
            row, column = divmod(index, BADGES_IN_A_ROW)
            in_row = min(BADGES_IN_A_ROW, len(effects) - row * BADGES_IN_A_ROW)
            x = BADGE_PITCH * column - BADGE_PITCH * (in_row - 1) // 2
            surface, left, top = self._stamps(f"badge-{name}")[0]
            badges.append((surface, x + left, top - BADGE_PITCH * row))
        worn = next((name for name in WORN if name in effects), None)
        wear = self._stamps(f"wear-{worn}") if worn else ()
        return Marks(tuple(badges), wear, worn in WORN_UNDERFOOT)

    def _find_stamps(self, name: str) -> Stamps:
        return tuple(frame.stamp for frame in self._pictures.frames(name))


def file_of(peep: Peep) -> tuple[int, int]:
    """How far right of the middle of the road it walks, and how far down."""
    return ACROSS_THE_ROAD[peep.number % len(ACROSS_THE_ROAD)]
