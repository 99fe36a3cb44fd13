"""Where a shot leaves each tower, in pixels from the centre of its tile.

That is (cos(heading) * reach, sin(heading) * reach * FORESHORTENING - height), in its portrait.
"""

from typing import NamedTuple

REST_FRAME = 3
"""Which of its angles a turret shows before it has aimed at anything."""

TABLE_SCALE = (0.87, 0.8)
"""Across and down, from a portrait to the table, where a head must not hide the base behind it."""


class Muzzle(NamedTuple):
    """The mouth of a tower's head. Its specialisations share it."""

    height: float
    reach: float = 0
    """0 for a head that does not turn."""

    @property
    def height_on_table(self) -> float:
        return self.height * TABLE_SCALE[1]


MUZZLES: dict[str, Muzzle] = {
    "Bullet": Muzzle(17, 17),
    "Missile": Muzzle(29, 17),
    "Grenade": Muzzle(27, 11),
    "Mine": Muzzle(24),
    "Lazer": Muzzle(19, 18),
    "Plasma": Muzzle(20, 17),
    "Lightning": Muzzle(29),
    "Flame": Muzzle(16, 17),
    "Freeze": Muzzle(16, 19),
    "Poison": Muzzle(30),
    "Smoke": Muzzle(28),
    "Fire": Muzzle(24),
    "Ice": Muzzle(24),
    "Shock": Muzzle(29),
    "Rain": Muzzle(33),
    "Snow": Muzzle(22),
    "Spike": Muzzle(17),
    "Rock": Muzzle(12),
    "Saw": Muzzle(22),
    "Boost": Muzzle(26),
    "Slow": Muzzle(19),
    "Stun": Muzzle(18),
}
