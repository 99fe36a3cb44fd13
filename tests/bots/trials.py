"""Solves each of Small Wiener's trials, at a pace that a watcher can follow.

After a change of tuning, `python -m tests.bots.trials` records the solutions again.
"""

from pathlib import Path

from game.small_wiener.content import solutions
from game.small_wiener.content.happenings import What
from game.small_wiener.content.trials import TRIALS
from game.small_wiener.rules.setup import Setup
from game.small_wiener.rules.trials import is_cleared
from tests.bots.trainee import CROSS, DOWN, L1, R1, RIGHT, SQUARE, TRIANGLE, UP, Trainee

REPLAYS = Path(__file__).parents[1] / "replays"


def hit(bot, *buttons):
    """It presses on a little after the hit-stop, as a player who waits to see the hit would."""
    return bot.tap(*buttons).until_heard(What.HIT).thaw().wait(2)


def first_chain(bot):
    bot.close_in().wait(10)
    for _ in range(3):
        hit(bot, SQUARE)


def low_to_high(bot):
    bot.close_in().wait(10)
    for aim in ([DOWN], [], [UP]):
        hit(bot.hold(*aim), SQUARE).release()


def pogo(bot):
    bot.close_in(76).wait(10).hold(CROSS).wait(6).hold(RIGHT).until(lambda: bot.gap < 16).release()
    for _ in range(3):
        bot.until(lambda: bot.body.vy > 0 and bot.dummy.body.y - bot.body.y < 170)
        hit(bot, DOWN, SQUARE)


def through_the_darts(bot):
    bot.until_heard(What.FIRED).hold(RIGHT).until(lambda: bot.gap < 180).hold(DOWN)
    hit(bot.until_heard(What.GRAZED).wait(2), SQUARE).release()


def drop_it(bot):
    hit(hit(bot.close_in().wait(10), TRIANGLE).wait(8), SQUARE)


def roll_over(bot):
    bot.close_in(76).hold(R1).wait(20).hold(RIGHT).tap(CROSS).wait(8).release(RIGHT).until_free()
    hit(bot, SQUARE).release()


def parry(bot):
    bot.close_in(96)
    for _ in range(2):
        bot.until_struck_in(6).tap(RIGHT, SQUARE).until_heard(What.PARRIED)


def counterattack(bot):
    bot.close_in(96).until_struck_in(1).tap(RIGHT, SQUARE).until_heard(What.PARRIED)
    hit(bot.thaw().wait(4), SQUARE)


def fetch(bot):
    bot.until_shot_in(1).tap(RIGHT, SQUARE).until_heard(What.HIT)


def launch_and_follow(bot):
    hit(bot.close_in(56).wait(10), UP, SQUARE).until_free().hold(CROSS, RIGHT).wait(6)
    return hit(bot.release(RIGHT), SQUARE).release()


def air_chain(bot):
    launch_and_follow(bot).hold(RIGHT).wait(2)
    hit(bot, DOWN, SQUARE).release()


def feint(bot):
    hit(bot.close_in().wait(20).tap(SQUARE).wait(3).tap(L1).wait(20), SQUARE)


def time_juggle(bot):
    hit(hit(launch_and_follow(bot), UP, SQUARE).tap(L1).wait(4), SQUARE)


def solved(name):
    bot = Trainee(Setup(trial=name)).wait(30)
    globals()[name.replace("-", "_")](bot)
    assert is_cleared(bot.state), f"{name} stopped at step {bot.state.trial_steps_done + 1}"
    return bot.run.replay()


def written(replay):
    words = [(keys or ".") + (f"*{ticks}" if ticks > 1 else "") for ticks, keys in replay.commands]
    return " ".join(words)


def record():
    source = Path(solutions.__file__)
    lines = [source.read_text(encoding="utf-8").partition("SOLUTIONS = {")[0] + "SOLUTIONS = {"]
    for name in TRIALS:
        replay = solved(name)
        (REPLAYS / f"small-wiener-{name}.replay").write_text(replay.written(), encoding="utf-8")
        lines.append(f'    "{name}": "{written(replay)}",')
    source.write_text("\n".join([*lines, "}\n"]), encoding="utf-8")


if __name__ == "__main__":
    record()
