"""Solves each of Small Wiener's trials, at a pace that a watcher can follow."""

from game.small_wiener.content.happenings import What
from game.small_wiener.rules.setup import Setup
from game.small_wiener.rules.trials import is_cleared
from tests.bots.trainee import CROSS, DOWN, L1, R1, RIGHT, SQUARE, TRIANGLE, UP, Trainee


def first_chain(bot):
    bot.close_in().wait(10)
    for _ in range(3):
        bot.hit(SQUARE)


def low_to_high(bot):
    bot.close_in().wait(10)
    for aim in ([DOWN], [], [UP]):
        bot.hold(*aim).hit(SQUARE).release()


def pogo(bot):
    bot.close_in(76).wait(10).hold(CROSS).wait(6).hold(RIGHT).until(lambda: bot.gap < 16).release()
    for _ in range(3):
        bot.until(lambda: bot.body.vy > 0 and bot.dummy.body.y - bot.body.y < 170)
        bot.hit(DOWN, SQUARE)


def through_the_darts(bot):
    bot.until_heard(What.FIRED).hold(RIGHT).until(lambda: bot.gap < 180).hold(DOWN)
    bot.until_heard(What.GRAZED).wait(2).hit(SQUARE).release()


def drop_it(bot):
    bot.close_in().wait(10).hit(TRIANGLE).wait(8).hit(SQUARE)


def roll_over(bot):
    bot.close_in(76).hold(R1).wait(20).hold(RIGHT).tap(CROSS).wait(8).release(RIGHT).until_free()
    bot.hit(SQUARE).release()


def parry(bot):
    bot.close_in(96)
    for _ in range(2):
        bot.until_struck_in(6).tap(RIGHT, SQUARE).until_heard(What.PARRIED)


def counterattack(bot):
    bot.close_in(96).until_struck_in(1).tap(RIGHT, SQUARE).until_heard(What.PARRIED)
    bot.thaw().wait(4).hit(SQUARE)


def fetch(bot):
    bot.until_shot_in(1).tap(RIGHT, SQUARE).until_heard(What.HIT)


def launch_and_follow(bot):
    bot.close_in(56).wait(10).hit(UP, SQUARE).until_free().hold(CROSS, RIGHT).wait(6)
    return bot.release(RIGHT).hit(SQUARE).release()


def air_chain(bot):
    launch_and_follow(bot).hold(RIGHT).wait(2)
    bot.hit(DOWN, SQUARE).release()


def feint(bot):
    bot.close_in().wait(20).tap(SQUARE).wait(3).tap(L1).wait(20).hit(SQUARE)


def time_juggle(bot):
    launch_and_follow(bot).hit(UP, SQUARE).tap(L1).wait(4).hit(SQUARE)


def solved(name):
    bot = Trainee(Setup(trial=name)).wait(30)
    globals()[name.replace("-", "_")](bot)
    assert is_cleared(bot.state), f"{name} stopped at step {bot.state.trial_steps_done + 1}"
    return bot.run.replay()
