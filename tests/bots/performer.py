"""Performs each entry of Small Wiener's move list, for its window in the training menu."""

from game.small_wiener.content.actions import Action
from game.small_wiener.content.frame_data import Phase
from game.small_wiener.content.happenings import What
from game.small_wiener.content.move_list import MOVE_LIST
from game.small_wiener.rules.setup import Setup
from game.small_wiener.rules.training import set_stage
from tests.bots.trainee import (
    CIRCLE,
    CROSS,
    DOWN,
    L1,
    LEFT,
    R1,
    RIGHT,
    SQUARE,
    TRIANGLE,
    UP,
    Trainee,
)

ENTRIES = {entry.label: entry for group in MOVE_LIST.values() for entry in group}


def chain(bot, hits):
    for _ in range(hits):
        bot.hit(SQUARE)


def from_above(bot):
    bot.hold(CROSS).wait(6).hold(RIGHT).until(lambda: bot.gap < 16).release()
    bot.until(lambda: bot.body.vy > 0).hit(DOWN, SQUARE)


def wall_jump(bot):
    bot.hold(RIGHT, CROSS).wait(30).release().hold(LEFT, CROSS).until_heard(What.WALL_JUMPED)
    bot.wait(30).release().hold(RIGHT, CROSS).wait(20)


def parry(bot, ticks_early):
    return bot.until_struck_in(ticks_early).tap(RIGHT, SQUARE).until_heard(What.PARRIED)


def time_cancel(bot):
    bot.tap(UP, SQUARE).until_phase(Phase.CONNECT).thaw().tap(L1).hold(CROSS).wait(12).hit(SQUARE)


def slide_attack(bot):
    bot.hold(RIGHT).until(lambda: bot.gap < 170).hold(DOWN).wait(4).hit(SQUARE)


ROUTINES = {
    "Nip": lambda bot: chain(bot, 1),
    "Tuck": lambda bot: chain(bot, 2),
    "Last Word": lambda bot: chain(bot, 3),
    "Up, Boy": lambda bot: bot.hit(UP, SQUARE).until_heard(What.ENEMY_LANDED),
    "Ankle Biter": lambda bot: bot.hit(DOWN, SQUARE),
    "Hot Dog": slide_attack,
    "Drop It": lambda bot: bot.hit(TRIANGLE),
    "Flying Nip": lambda bot: bot.tap(CROSS).wait(2).hit(SQUARE),
    "Howl": lambda bot: bot.hit(UP, SQUARE).until_free().hold(CROSS).wait(4).hit(UP, SQUARE),
    "Sit": from_above,
    "Stay": from_above,
    "Dash": lambda bot: bot.hold(CROSS).wait(12).tap(CIRCLE).until_heard(What.LANDED),
    "Hook": lambda bot: bot.tap(TRIANGLE).until_heard(What.LANDED),
    "Double jump": lambda bot: bot.hold(CROSS).wait(20).tap(CROSS).until_heard(What.LANDED),
    "Jump": lambda bot: bot.tap(CROSS).wait(30).hold(CROSS).until_heard(What.LANDED),
    "Wall jump": wall_jump,
    "Slide": lambda bot: bot.hold(RIGHT).wait(16).hold(DOWN).wait(30).release(DOWN).wait(44),
    "Drop": lambda bot: bot.hold(DOWN).wait(6).tap(CROSS).until_heard(What.LANDED),
    "Climb, enter": lambda bot: bot.hold(RIGHT).wait(18).release().hold(UP).wait(62),
    "Lock on": lambda bot: bot.hold(R1).wait(20).hold(LEFT).wait(40).release(LEFT).wait(30),
    "Roll": lambda bot: bot.hold(R1).until_struck_in(6).tap(RIGHT, CROSS).until_free().wait(20),
    "Backflip": lambda bot: bot.hold(R1).until_struck_in(6).tap(LEFT, CROSS).until_free(),
    "Parry": lambda bot: parry(bot, 6),
    "Perfect parry": lambda bot: bot.until_shot_in(1).tap(RIGHT, SQUARE).until_heard(What.HIT),
    "Bad Dog": lambda bot: parry(bot, 1).thaw().wait(4).hit(SQUARE),
    "Time Cancel": time_cancel,
    "Feint": lambda bot: bot.tap(SQUARE).wait(3).tap(L1).wait(20).hit(SQUARE),
    "Take it back": lambda bot: bot.tap(SQUARE).wait(2).hold(CROSS).until_heard(What.LANDED),
    "Recover": lambda bot: bot.until(lambda: bot.art.action is Action.DOWN).wait(8).tap(CROSS),
    "Bark": lambda bot: bot.tap(TRIANGLE).until_heard(What.BARKED),
}


def performed(label):
    bot = Trainee(Setup())
    bot.state = bot.run.state = set_stage(ENTRIES[label].stage)
    ROUTINES[label](bot.wait(16))
    return bot.release().until_free()
