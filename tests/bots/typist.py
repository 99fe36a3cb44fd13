"""Typists who read the row and send the player's own commands."""

from collections import deque
from random import Random

from game.engine.input import BACKSPACE
from game.engine.pacer import TICKS_PER_SECOND
from game.man_over_board.content.choices import Seat
from game.man_over_board.content.keys import QWERTY_ROWS, Shape
from game.man_over_board.content.tuning import TICKS_PER_KEY_AT_1_WPM
from game.man_over_board.rules.book import new_run
from game.man_over_board.rules.command import Command
from game.man_over_board.rules.keys import wanted_key

UNEVENNESS = 0.35
"""The deviation of the logarithm of the time between two keys."""

WORD_PAUSE_KEYS = 0.6
ROW_PAUSE_SECONDS = 0.25
LAPSE_CHANCE, LAPSE_KEYS = 0.015, 5
NOTICE_SECONDS = 0.2
"""So long passes before a slip is noticed, and quick fingers type on meanwhile."""

RECOVER_KEYS = 1.5
FIRST_KEY_SECONDS = 1


def slip_chance(words_per_minute):
    """8% of keys at 15 words a minute, and 1% at 120."""
    return 1.2 / words_per_minute


def beside(key, chance):
    """What a finger that misses this key lands on."""
    if key in list(Shape):
        return chance.choice([shape.value for shape in Shape if shape != key])
    row = next((row for row in QWERTY_ROWS if key in row), None)
    if row is None:
        return "n"
    column = row.index(key)
    return chance.choice(row[max(0, column - 1) : column] + row[column + 1 : column + 2])


class Typist:
    """Uneven, with slips, pauses before words and rows, and lapses of attention.

    It hurries or dawdles a little, so that with all of those it averages its stated speed.
    """

    def __init__(self, words_per_minute, seed, *, dives=False):
        self.chance = Random(seed)
        self.mean_gap = TICKS_PER_KEY_AT_1_WPM / words_per_minute
        self.slip_chance = slip_chance(words_per_minute)
        self.dives = dives
        self.planned = deque()
        self.wait = FIRST_KEY_SECONDS * TICKS_PER_SECOND
        self.ticks_typing = -self.wait
        self.right_keys = 0

    def keys(self, state, player=0):
        """What it types on this tick."""
        current = state.round
        if current.countdown_ticks or current.is_decided or self.is_diving(current):
            return ""
        self.ticks_typing += 1
        self.wait -= 1
        if self.wait > 0:
            return ""
        if not self.planned:
            self.plan(current.swimmers[player])
        key, gap = self.planned.popleft()
        self.wait += gap
        return key

    def is_diving(self, current):
        (swimmer, *_), clam = current.swimmers, current.clam
        has_time = swimmer.pace * self.mean_gap < 0.7 * TICKS_PER_KEY_AT_1_WPM
        return self.dives and clam.pearl_points and has_time and swimmer.air_share > 0.6

    def plan(self, swimmer):
        key, script = wanted_key(swimmer), swimmer.script
        if self.chance.random() < self.slip_chance:
            too_late = int(NOTICE_SECONDS * TICKS_PER_SECOND / self.mean_gap)
            run_on = script.row[script.pointer + 1 :][:too_late] if swimmer.seat.has_letters else ""
            wrong = beside(key, self.chance) + run_on
            if swimmer.seat is not Seat.KEYBOARD:
                wrong = wrong.replace(" ", "")
            self.planned += [(typed, self.gap()) for typed in wrong[:-1]]
            self.planned.append((wrong[-1], self.gap() * (1 + RECOVER_KEYS)))
            if not swimmer.pointer_waits:
                self.planned += [(BACKSPACE, self.gap()) for _ in wrong]
            return
        self.right_keys += 1
        skips_space = swimmer.seat is not Seat.KEYBOARD
        ends_word = (script.row + script.upcoming)[script.pointer + skips_space] == " "
        keys = 1 + WORD_PAUSE_KEYS * ends_word + LAPSE_KEYS * (self.chance.random() < LAPSE_CHANCE)
        ends_row = script.pointer == len(script.row) - 1
        self.planned.append(
            (key, keys * self.gap() + ends_row * ROW_PAUSE_SECONDS * TICKS_PER_SECOND)
        )

    def gap(self):
        keys_behind = self.ticks_typing / self.mean_gap - self.right_keys
        hurry = max(-0.3, min(0.5, keys_behind / 12))
        return 0.7 * self.mean_gap * self.chance.lognormvariate(-hurry, UNEVENNESS)


class Masher:
    """Presses its keys in turn, without looking."""

    def __init__(self, keys, keys_per_second):
        self.all_keys = keys
        self.keys_per_second = keys_per_second

    def keys(self, state, _player=0):
        before, now = (t * self.keys_per_second // 60 for t in (state.ticks, state.ticks + 1))
        return "".join(self.all_keys[n % len(self.all_keys)] for n in range(before, now))


def play(setup, seed, *bots, seconds=600):
    """One bot for each entrant. They play until the run is over, or the time."""
    run = new_run(seed, setup)
    while not run.state.is_over and run.state.ticks < seconds * TICKS_PER_SECOND:
        run.advance(Command(*(bot.keys(run.state, player) for player, bot in enumerate(bots))))
    return run
