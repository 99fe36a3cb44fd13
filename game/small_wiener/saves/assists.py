"""Help for those who want it. None of it changes how anything moves."""

from typing import NamedTuple

from game.engine.fields import Fields, UnreadableError

CHOICES = {
    "speed_percent": (100, 80, 67, 50),
    "damage_percent": (100, 50, 25, 0),
    "parry_ticks": (12, 18, 24),
    "dealt_percent": (100, 150, 200),
}
"""The first of each is no help at all."""


class Assists(NamedTuple):
    """The speed only spaces the ticks out, so the rules merely note that it was used."""

    speed_percent: int = CHOICES["speed_percent"][0]
    damage_percent: int = CHOICES["damage_percent"][0]
    parry_ticks: int = CHOICES["parry_ticks"][0]
    dealt_percent: int = CHOICES["dealt_percent"][0]

    @property
    def perfect_parry_ticks(self) -> int:
        return self.parry_ticks // 3

    def written(self) -> dict[str, int]:
        """The damage dealt is left out while usual, so a file without it is written as it was."""
        written = self._asdict()
        if self.dealt_percent == Assists().dealt_percent:
            del written["dealt_percent"]
        return written

    @classmethod
    def read(cls, saved: Fields) -> "Assists":
        chosen = {name: saved.whole(name, each[0], max(each)) for name, each in CHOICES.items()}
        for name, value in chosen.items():
            if value not in CHOICES[name]:
                listed = ", ".join(map(str, CHOICES[name]))
                raise UnreadableError(f"its “{name}” is none of: {listed}")
        return cls(**chosen)
