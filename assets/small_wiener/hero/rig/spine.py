"""The one curve that everything else hangs from."""

import math

from assets.bakery.curves import Point, chain, heading, toward

LINKS = 6
REST_LENGTH = 44


class Spine:
    """An arc from hip to neck. A place on it is a share of the way up."""

    def __init__(self, hip: Point, neck: Point, arch: float) -> None:
        self._chord_heading, self._arch = heading(hip, neck), arch
        angles = [self.heading((link + 0.5) / LINKS) for link in range(LINKS)]
        unit_chord = math.dist((0, 0), chain((0, 0), angles, 1)[-1])
        self._link_length = math.dist(hip, neck) / unit_chord
        self.joints = chain(hip, angles, self._link_length)
        self.girth = min(1.12, math.sqrt(REST_LENGTH / (self._link_length * LINKS)))
        """He thins as he stretches, and fattens as he squashes."""

    def heading(self, share: float) -> float:
        return self._chord_heading + self._arch * (share - 0.5)

    def at(self, share: float, bellyward: float = 0) -> Point:
        link = max(0, min(LINKS - 1, int(share * LINKS)))
        along = (share * LINKS - link) * self._link_length
        centre = toward(self.joints[link], self.heading((link + 0.5) / LINKS), along)
        return toward(centre, self.heading(share) + 90, bellyward * self.girth)
