"""Running the rules unseen, as fast as they go, without freezing the page."""

from collections.abc import Iterator

from game.arcade.venue import Venue

WINDING_SECONDS = 0.03
"""Of each frame. The picture is a still meanwhile, so only the controls need stay lively."""

MOST_STEPS = 2000
"""For a host whose clock stands still within a frame."""


def steps_within_a_frame(venue: Venue) -> Iterator[int]:
    """There is always at least one."""
    venue.feedback.excuse_frame()
    for step in range(MOST_STEPS):
        yield step
        if venue.host.busy_seconds() > WINDING_SECONDS:
            return
