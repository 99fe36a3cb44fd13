"""What the training room is set to."""

from enum import StrEnum, auto
from typing import NamedTuple

from game.engine.fields import Fields, UnreadableError, quoted
from game.small_wiener.content.actions import Ability
from game.small_wiener.content.dummies import DUMMIES
from game.small_wiener.content.trials import TRIALS, Trial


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

    def for_trial(self, trial: Trial) -> "Setup":
        """Keeps only how the player likes their buttons."""
        meter = Supply.REFILLS if trial.lends_meter else Supply.EARNED
        return self._replace(
            dummy=trial.dummy, abilities=trial.abilities, meter=meter, trial=trial.name
        )

    def written(self) -> dict[str, object]:
        return {**self._asdict(), "abilities": sorted(self.abilities)}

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
        )
