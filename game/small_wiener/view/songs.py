"""Which song goes with a run."""

from game.small_wiener.rules.state import State


def song_for(state: State) -> str:
    """An arena is silent, but for its fight."""
    room = state.room
    if not state.quest:
        return "training"
    if not room.boss:
        return room.theme
    return room.boss * any(enemy.is_in_the_fight for enemy in state.enemies)
