"""Plays Small Wiener by its buttons, one tick at a time, watching the state as a player would."""

from game.engine.input import Button
from game.small_wiener.content.actions import Action
from game.small_wiener.content.frame_data import Phase
from game.small_wiener.content.happenings import What
from game.small_wiener.rules.book import new_run
from game.small_wiener.rules.command import Command

PATIENCE_TICKS = 900

UP, DOWN, LEFT, RIGHT = Button.UP, Button.DOWN, Button.LEFT, Button.RIGHT
CROSS, CIRCLE, SQUARE, TRIANGLE = Button.CROSS, Button.CIRCLE, Button.SQUARE, Button.TRIANGLE
L1, R1, R2 = Button.L1, Button.R1, Button.R2


class Trainee:
    def __init__(self, setup):
        self.run = new_run(0, setup)
        self.state = self.run.state
        self.events = []
        self._held = set()
        self._fresh = set()

    @property
    def art(self):
        return self.state.art

    @property
    def body(self):
        return self.state.art.body

    @property
    def dummy(self):
        return self.state.enemies[0]

    @property
    def gap(self):
        return abs(self.dummy.body.x - self.body.x)

    @property
    def move(self):
        return self.art.attack.name if self.art.phase else self.art.action

    def heard(self, what):
        return [event for event in self.events if event.what is what]

    def hold(self, *buttons):
        """From the next tick on."""
        self._fresh |= set(buttons) - self._held
        self._held |= set(buttons)
        return self

    def release(self, *buttons):
        """With none named, all of them."""
        self._held -= set(buttons or self._held)
        self._fresh &= self._held
        return self

    def tap(self, *buttons, setup=None):
        """One tick, with these freshly pressed."""
        command = Command(
            frozenset({*self._held, *buttons}), frozenset({*self._fresh, *buttons}), setup
        )
        self._fresh = set()
        self.events += self.run.advance(command)
        return self

    def wait(self, ticks=1):
        for _ in range(ticks):
            self.tap()
        return self

    def ticks_until(self, holds):
        for ticks in range(PATIENCE_TICKS):
            if holds():
                return ticks
            self.tap()
        raise AssertionError(f"It never came: {self.art}")

    def until(self, holds):
        self.ticks_until(holds)
        return self

    def until_heard(self, what):
        before = len(self.heard(what))
        return self.until(lambda: len(self.heard(what)) > before)

    def until_free(self):
        return self.until(lambda: self.art.action is Action.FREE)

    def until_landed(self):
        return self.until(lambda: self.body.is_grounded)

    def until_phase(self, phase):
        return self.until(lambda: self.art.phase is phase)

    def thaw(self):
        """To the end of hit-stop."""
        return self.until(lambda: not self.state.hit_stop_ticks)

    def hit(self, *buttons):
        """It presses on a little after the hit-stop, as a player who waits to see the hit would."""
        return self.tap(*buttons).until_heard(What.HIT).thaw().wait(2)

    def go_to(self, x):
        way = 1 if x > self.body.x else -1
        self.hold(RIGHT if way > 0 else LEFT).until(lambda: (x - self.body.x) * way < 10)
        return self.release(LEFT, RIGHT).until(lambda: not self.body.vx)

    def close_in(self, gap=64):
        return self.go_to(self.dummy.body.x - gap)

    def until_struck_in(self, ticks):
        """So that a press after this is `ticks` before the dummy's hitbox comes out."""
        dummy = self.dummy

        def is_time():
            to_go = dummy.move.timing.startup - dummy.age_ticks - 1
            return dummy.phase is Phase.STARTUP and to_go == ticks

        return self.until(is_time)

    def until_shot_in(self, ticks):
        """Likewise, before a shot reaches him where he stands."""

        def is_due(shot):
            apart = abs(shot.x - self.body.x) - shot.kind.radius - self.body.width / 2
            return apart // abs(shot.vx) <= ticks

        return self.until(lambda: any(map(is_due, self.state.shots)))
