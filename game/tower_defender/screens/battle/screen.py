"""A battle, played."""

from functools import partial

import pygame

from game.engine.devices.bindings import Family
from game.engine.geometry import PICTURE_HEIGHT
from game.engine.input import Input, Nav
from game.engine.replay import Outcome, Replay
from game.engine.scene import Scene, Widget
from game.kit.services import Pausing
from game.tower_defender.content.levels.parts import Level
from game.tower_defender.content.roles import ROLES
from game.tower_defender.progress import Progress, joined
from game.tower_defender.rules.step import stars_of
from game.tower_defender.screens.battle.actions import Actions
from game.tower_defender.screens.battle.pointing import Pointing
from game.tower_defender.screens.battle.shortcuts import Shortcuts
from game.tower_defender.screens.battle.steering import Steering
from game.tower_defender.screens.battle.table import Table
from game.tower_defender.screens.results import ResultsScreen
from game.tower_defender.screens.routes import Routes
from game.tower_defender.view.hand import NOWHERE

LAST_LOOK_TICKS = 100
SONG_CHECK_TICKS = 30

ADVICE = (
    "Build by the road; bends are best.",
    "Choose a tower to upgrade or sell it.",
    "Call a wave early for credits.",
)
HOTKEYS = "Keys: 1 to 7 shop, M pause, T aim, Del sell."


class BattleScreen(Scene):
    """Its own pause stops only time. The arcade's menu is a step further out."""

    screen = "play"
    button_roles = ROLES

    def __init__(self, routes: Routes, level: Level) -> None:
        props = routes.props
        self._routes = routes
        self._table = table = Table(props, level, routes.services.next_seed())
        self._actions = actions = Actions(props, table)
        self._pointing = Pointing(props, table, actions)
        self._steering = Steering(props, table, actions)
        self._shortcuts = Shortcuts(table, actions, self._steering)
        self._ticks = 0
        self._ticks_since_end = 0
        if props.prompts.is_pointing:
            table.hand.pointer = NOWHERE

    @property
    def heading(self) -> str:
        state = self._table.state
        return f"{state.level.name}. Wave {state.wave}, {state.lives} lives"

    @property
    def needs_late_pack(self) -> bool:
        return True

    def update(self, given: Input) -> Scene:
        self._ticks += 1
        if self._table.is_over:
            return self._wind_down()
        self._hear(given)
        # The menu draws the battle, whose pictures may not have come by the first tick.
        if (self._actions.wants_menu or given.interrupted) and self._ticks > 1:
            self._actions.wants_menu = False
            self._pointing.let_go()
            return self._routes.services.pause(self, self._pausing())
        self._play_music()
        self._table.advance()
        self._actions.update()
        self._steering.look()
        self._actions.tidy()
        if self._table.is_over:
            self._end()
        return self

    def draw(self, canvas: pygame.Surface) -> None:
        self._table.view.draw(canvas)

    def widgets(self) -> list[Widget]:
        if self._table.is_over:
            return []
        focus, controls = self._table.hand.focus, self._table.view.hud.controls
        return [Widget(each.label, each.area, each.label == focus, each.value) for each in controls]

    def describe(self) -> dict[str, object]:
        return self._table.describe()

    def replay(self) -> Replay:
        return self._table.run.replay()

    def _hear(self, given: Input) -> None:
        actions = self._actions
        self._pointing.update(given)
        # Escape is both Back and Start: it cancels if it can. A pad's Start is also Confirm.
        has_cancelled = Nav.BACK in given.nav and actions.cancel()
        if given.started:
            actions.wants_menu |= not has_cancelled
            return
        for nav in given.nav:
            if nav is not Nav.BACK:
                self._steering.steer(nav)
        self._shortcuts.update(given)

    def _play_music(self) -> None:
        state, jukebox = self._table.state, self._routes.jukebox
        jukebox.play("meadow-calm")
        if self._ticks % SONG_CHECK_TICKS == 0:
            is_calm = self._table.hand.is_time_stopped or not state.is_under_way
            has_boss = any(peep.kind.is_boss for peep in state.peeps())
            mood = "calm" if is_calm else "boss" if has_boss else "march"
            jukebox.music.rearrange(f"meadow-{mood}")

    def _pausing(self) -> Pausing:
        routes = self._routes
        restart = partial(routes.battle, self._table.state.level)
        advice = (*ADVICE, HOTKEYS) if routes.props.prompts.family is Family.KEYBOARD else ADVICE
        return Pausing(routes.jukebox.music, restart, advice, PICTURE_HEIGHT, title=routes.title)

    def _end(self) -> None:
        routes, state = self._routes, self._table.state
        self._actions.cancel()
        routes.jukebox.play("")
        routes.props.play("won" if state.outcome is Outcome.WON else "lost")
        if stars := stars_of(state):
            routes.progress.change(partial(joined, Progress({state.level.address: stars})))

    def _wind_down(self) -> Scene:
        """The last moment is left on show, and a click that was meant for it presses nothing."""
        self._ticks_since_end += 1
        self._table.advance()
        if self._ticks_since_end < LAST_LOOK_TICKS:
            return self
        return ResultsScreen(self._routes, self, self._table.state)
