"""Swimming badges: something to aim for, in a game that always ends in the sea."""

from typing import NamedTuple


class Badge(NamedTuple):
    """It is earned by a run's WPM, so none needs to be saved."""

    name: str
    wpm: int


BADGES = (
    Badge("Limpet", 0),
    Badge("Tadpole", 10),
    Badge("Duckling", 20),
    Badge("Frog", 30),
    Badge("Otter", 40),
    Badge("Seal", 50),
    Badge("Penguin", 60),
    Badge("Dolphin", 75),
    Badge("Shark", 90),
    Badge("Marlin", 110),
    Badge("Kraken", 130),
)


def badge_at(wpm: int) -> Badge:
    return next(badge for badge in reversed(BADGES) if wpm >= badge.wpm)


def badge_after(badge: Badge) -> Badge | None:
    return next((later for later in BADGES if later.wpm > badge.wpm), None)
