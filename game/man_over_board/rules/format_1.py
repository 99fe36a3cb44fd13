"""Replays of format 1 name no set-up, and hash fewer fields. They must still end as recorded."""

from game.man_over_board.content.choices import Mode
from game.man_over_board.rules.setup import Setup
from game.man_over_board.rules.state import State

SETUP = Setup(Mode.CLASSIC, forgives_mashing=True)


def hashed(state: State) -> dict[str, object]:
    (swimmer,) = state.round.swimmers
    script = swimmer.script
    return {
        "script": {
            "dice": {"state": script.dice.state},
            "row": script.row,
            "pointer": script.pointer,
            "upcoming": script.upcoming,
            "unused_words": script.deck.unused,
        },
        "ticks": state.ticks,
        "depth": round(swimmer.depth),
        "score": swimmer.score,
        "hits": swimmer.hits,
        "misses": swimmer.misses,
        "words_finished": swimmer.words_finished,
    }
