"""What the menus can change during a run."""

from enum import StrEnum, auto
from typing import NamedTuple

from game.engine.fields import Fields, UnreadableError, quoted
from game.small_wiener.content.actions import Ability
from game.small_wiener.content.dummies import DUMMIES
from game.small_wiener.content.stats import Build
from game.small_wiener.content.trials import TRIALS, Trial
from game.small_wiener.saves.assists import Assists
from game.small_wiener.saves.journey import read_points


class Supply(StrEnum):
    """Where meter comes from."""

    EARNED = auto()
    REFILLS = auto()
    """Whenever the fight pauses."""
    ENDLESS = auto()


class Setup(NamedTuple):
    """A command can change it during a run."""

    dummy: str = "stand"
    abilities: frozenset[Ability] = frozenset(Ability)
    meter: Supply = Supply.EARNED
    lock_toggles: bool = False
    circle_parries: bool = False
    trial: str = ""
    assists: Assists = Assists()
    build: Build = Build()
    """The points as the player wants them. The adventure grants what the rules allow."""
    favours_ladders: bool = True
    """A ladder comes before a slide, and is taken from beside it. Older replays lack this."""
    bosses_hit_back: bool = True
    """One whose guard a grab opens attacks as soon as it has reeled. Older replays lack this."""

    def for_trial(self, trial: Trial) -> "Setup":
        """The trial chooses the dummy, the abilities and the meter."""
        meter = Supply.REFILLS if trial.lends_meter else Supply.EARNED
        return self._replace(
            dummy=trial.dummy, abilities=trial.abilities, meter=meter, trial=trial.name
        )

    def written(self) -> dict[str, object]:
        """The adventure's part is left out while it is as usual."""
        written = {**self._asdict(), "abilities": sorted(self.abilities)}
        del written["assists"], written["build"]
        if self.assists != Assists() or self.build != Build():
            written |= {"assists": self.assists.written(), "points": [*self.build]}
        return written

    @classmethod
    def read(cls, fields: Fields) -> "Setup":
        dummy, abilities = fields.word("dummy"), fields.words("abilities")
        trial = fields.word("trial") if fields.data.get("trial", "") != "" else ""
        unknown = ({dummy} - set(DUMMIES)) | ({trial} - {"", *TRIALS}) | ({*abilities} - {*Ability})
        if unknown:
            raise UnreadableError(f"this version has no “{quoted(min(unknown))}”")
        return cls(
            dummy,
            frozenset(map(Ability, abilities)),
            fields.one_of("meter", Supply.EARNED),
            fields.flag("lock_toggles", default=False),
            fields.flag("circle_parries", default=False),
            trial,
            Assists.read(fields.table("assists")),
            Build(*read_points(fields)),
            fields.flag("favours_ladders", default=False),
            fields.flag("bosses_hit_back", default=False),
        )
