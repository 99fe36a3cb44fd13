"""The lights that the castle is seen in, and where the Great Clock's dial is."""

from enum import StrEnum, auto


class Light(StrEnum):
    """A picture named `<light>-<name>` takes the place of `<name>` in that light."""

    NIGHT = auto()
    STORM = auto()
    FURY = auto()
    SIX = auto()


DUCHESS_LIGHTS = (Light.NIGHT, Light.STORM, Light.FURY)
"""One for each of her phases."""

DIAL_ABOVE_FLOOR = 200

SOCKETS = ((-50, 0), (0, 0), (50, 0))
"""Where the three parts go, from the origin of a clock in the hall."""
