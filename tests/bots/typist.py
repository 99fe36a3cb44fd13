"""A typist who reads the row and sends the player's own commands."""

from game.engine.dice import Dice
from game.engine.pacer import TICKS_PER_SECOND
from game.engine.run import Run
from game.man_over_board.rules.classic import CLASSIC
from game.man_over_board.rules.command import Command

KEYS_PER_WORD = 5


def play(seed, words_per_minute, seconds, slip_percent=4):
    """Keys come at uneven intervals, and some are wrong. Plays until the floor or the time."""
    run, fingers = Run(CLASSIC, seed), Dice(seed + 1)
    mean_gap = 60 * TICKS_PER_SECOND / (words_per_minute * KEYS_PER_WORD)
    next_key_tick = 0
    while not run.state.on_floor and run.state.ticks < seconds * TICKS_PER_SECOND:
        key = ""
        if run.state.ticks >= next_key_tick:
            script = run.state.script
            key = ";" if fingers.below(100) < slip_percent else script.row[script.pointer]
            next_key_tick += mean_gap * fingers.between(0.5, 1.5)
        run.advance(Command(key))
    return run
