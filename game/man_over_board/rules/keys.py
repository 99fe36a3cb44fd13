"""What one key does to the row, the streak and the score. Each mode says what a stroke does."""

from game.engine.input import BACKSPACE
from game.man_over_board.content import tuning
from game.man_over_board.content.choices import Mode, Seat
from game.man_over_board.content.keys import shape_of
from game.man_over_board.rules import events
from game.man_over_board.rules.script import turn_row
from game.man_over_board.rules.setup import Setup
from game.man_over_board.rules.state import Keystroke, Swimmer

MOST_KEYSTROKES = 500_000
"""Six hours at 275 words a minute. Each is kept, so a made-up replay could fill the memory."""


def wanted_key(swimmer: Swimmer) -> str:
    letter = swimmer.script.wanted
    return letter if swimmer.seat.has_letters else shape_of(letter).value


def multiplier(setup: Setup, swimmer: Swimmer) -> int:
    if setup.mode is Mode.CLASSIC:
        return 1
    return min(tuning.HIGHEST_MULTIPLIER, 1 + swimmer.streak // tuning.WORDS_PER_STREAK_STEP)


def press(setup: Setup, swimmer: Swimmer, key: str, tick: int) -> list[events.Deed]:
    if len(swimmer.keystrokes) >= MOST_KEYSTROKES:
        return []
    waited_ticks = tick - swimmer.keystrokes[-1].tick if swimmer.keystrokes else 0
    if not swimmer.pointer_waits:
        if key == BACKSPACE:
            return _rub_out(swimmer, tick)
        swimmer.script.way_back.append(swimmer.script.pointer)
        if key == " " and swimmer.script.wanted != " " and (deeds := _get_in_step(swimmer, tick)):
            return deeds
    wanted = wanted_key(swimmer)
    # Each way round, because not every capital has a single small letter.
    right = wanted == key.lower() or wanted.upper() == key
    swimmer.keystrokes.append(Keystroke(tick, wanted, key.lower(), right, swimmer.script.at_word))
    deeds = _hit(setup, swimmer, waited_ticks) if right else _miss(swimmer)
    if right or not swimmer.pointer_waits:
        deeds += _move_on(swimmer)
    return deeds


def _get_in_step(swimmer: Swimmer, tick: int) -> list[events.Deed]:
    """After a letter too few or too many, Space goes to the next word, or stays at its start."""
    script = swimmer.script
    last = swimmer.keystrokes[-1] if swimmer.keystrokes else None
    if last is None or last.typed == " " or (last.typed == BACKSPACE and script.at_word):
        return []
    if last.wanted == " " and last.is_miss:
        swimmer.keystrokes.append(Keystroke(tick, " ", " ", right=True))
        swimmer.hits += 1
        return [events.Retyped()]
    swimmer.keystrokes.append(Keystroke(tick, script.wanted, " ", right=False, skips=True))
    deeds = _miss(swimmer) + _move_on(swimmer)
    while script.wanted != " ":
        script.wrong_columns.append(script.pointer)
        deeds += _move_on(swimmer)
    return deeds + _move_on(swimmer)


def _hit(setup: Setup, swimmer: Swimmer, waited_ticks: int) -> list[events.Deed]:
    script = swimmer.script
    fluster = swimmer.fluster - waited_ticks // tuning.CALMING_TICKS
    swimmer.hits += 1
    swimmer.fluster = max(0, fluster - 1)
    if script.pointer in script.paid_columns:
        return [events.Retyped()]
    script.paid_columns.append(script.pointer)

    swimmer.strokes_owed += 1
    enough = tuning.LETTERS_TO_RECOVER if swimmer.seat.has_letters else tuning.BUTTONS_TO_RECOVER
    if fluster >= tuning.FLOUNDERS_AT and not setup.forgives_mashing:
        if swimmer.strokes_owed < enough:
            return [events.Floundered()]
        swimmer.fluster = 0
    strokes, swimmer.strokes_owed = swimmer.strokes_owed, 0
    swimmer.strokes += strokes
    swimmer.score += strokes * tuning.POINTS_PER_HIT * multiplier(setup, swimmer)
    return [events.Hit(script.wanted, script.pointer, strokes)]


def _miss(swimmer: Swimmer) -> list[events.Deed]:
    had_streak = swimmer.streak >= tuning.WORDS_PER_STREAK_STEP
    swimmer.misses += 1
    swimmer.fluster = min(tuning.MOST_FLUSTER, swimmer.fluster + 1)
    swimmer.strokes_owed = swimmer.streak = 0
    swimmer.word_is_clean = False
    if not swimmer.pointer_waits:
        swimmer.script.wrong_columns.append(swimmer.script.pointer)
    return [events.Miss(), events.StreakBroke()] if had_streak else [events.Miss()]


def _rub_out(swimmer: Swimmer, tick: int) -> list[events.Deed]:
    script = swimmer.script
    if not script.way_back:
        return []
    script.pointer = script.way_back.pop()
    script.wrong_columns = [column for column in script.wrong_columns if column < script.pointer]
    swimmer.keystrokes.append(Keystroke(tick, script.wanted, BACKSPACE, right=False))
    return [events.RubbedOut()]


def _move_on(swimmer: Swimmer) -> list[events.Deed]:
    script, deeds = swimmer.script, list[events.Deed]()
    script.pointer += 1
    is_new_ground = script.pointer > script.reached
    script.reached = max(script.reached, script.pointer)
    if script.pointer == len(script.row):
        turn_row(script)
        deeds.append(events.NewRow())
    if script.wanted == " " and is_new_ground:
        deeds += _finish_word(swimmer)
    # Two players cannot share one space bar, and four buttons have none.
    if script.wanted == " " and swimmer.seat is not Seat.KEYBOARD:
        deeds += _move_on(swimmer)
    return deeds


def _finish_word(swimmer: Swimmer) -> list[events.Deed]:
    swimmer.words_finished += 1
    swimmer.streak += swimmer.word_is_clean
    swimmer.best_streak = max(swimmer.best_streak, swimmer.streak)
    swimmer.word_is_clean = True
    grew = swimmer.streak and swimmer.streak % tuning.WORDS_PER_STREAK_STEP == 0
    return [events.FinishedWord(), events.StreakGrew()] if grew else [events.FinishedWord()]
