"""Which arrangement of a tabletop's song goes with a battle."""

from game.kit.jukebox import Jukebox
from game.tower_defender.rules.state import State

MOOD_CHECK_TICKS = 30


def accompany(jukebox: Jukebox, state: State, ticks: int, *, is_time_stopped: bool) -> None:
    """Call it on every tick, with a count of them."""
    tabletop = state.level.tabletop
    jukebox.play(f"{tabletop}-calm")
    if ticks % MOOD_CHECK_TICKS == 0:
        is_calm = is_time_stopped or not state.is_under_way
        has_boss = any(peep.kind.is_boss for peep in state.peeps())
        mood = "calm" if is_calm else "boss" if has_boss else "march"
        jukebox.music.rearrange(f"{tabletop}-{mood}")
