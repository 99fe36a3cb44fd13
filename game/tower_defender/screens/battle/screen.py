"""A battle, played."""

from collections.abc import Iterator
from functools import partial

import pygame

from game.engine.devices.bindings import Family
from game.engine.geometry import PICTURE_HEIGHT
from game.engine.input import Input, Nav
from game.engine.run import AnyRun
from game.engine.scene import Scene, Widget
from game.kit.services import Pausing
from game.tower_defender.career.campaign import number_of
from game.tower_defender.career.timeline import Timeline
from game.tower_defender.content.levels import CAMPAIGN
from game.tower_defender.content.roles import ROLES
from game.tower_defender.rules.setup import level_at
from game.tower_defender.screens.battle.actions import Actions
from game.tower_defender.screens.battle.pointing import Pointing
from game.tower_defender.screens.battle.shortcuts import Shortcuts
from game.tower_defender.screens.battle.steering import Steering
from game.tower_defender.screens.battle.table import Table
from game.tower_defender.screens.battle.tutor import Tutor
from game.tower_defender.screens.results import ResultsScreen
from game.tower_defender.screens.rewind import RewindScreen
from game.tower_defender.screens.routes import Routes
from game.tower_defender.view.hand import NOWHERE
from game.tower_defender.view.songs import accompany
from game.tower_defender.view.verdict import Spoils

LAST_LOOK_TICKS = 100
SAVING_TICKS = 300
"""Leaving saves the battle, so this is only for a tab that is killed outright."""

ADVICE = (
    "Choose a tower to upgrade or sell it.",
    "Rewind to any wave. It costs nothing.",
    "Leave at any time: the battle is kept.",
)
OVERTAKEN = "Another tab, or an import, has saved a later battle in this one's place."
HOTKEYS = "1 to 7 shop, T aim, R rewind, Del sell."


class BattleScreen(Scene):
    """Its own pause stops only time. The arcade's menu is a step further out."""

    screen = "play"
    is_played = True
    button_roles = ROLES

    def __init__(self, routes: Routes, timeline: Timeline) -> None:
        props = routes.props
        self._routes = routes
        self._table = table = Table(props, timeline)
        self._actions = actions = Actions(props, table)
        self._pointing = Pointing(props, table, actions)
        self._steering = Steering(props, table, actions)
        self._shortcuts = Shortcuts(table, actions, self._steering)
        self._ticks = 0
        self._ticks_since_end = 0
        self._commands_saved = 0
        self._getting_ready: Iterator[None] = table.view.field.getting_ready()
        self._spoils = Spoils()
        is_newcomer = not routes.ledger.standing.best_stars(CAMPAIGN[0])
        is_tutored = is_newcomer and number_of(table.state.level) == 1
        self._tutor = Tutor(routes, table) if is_tutored else None
        table.view.hud.ticker.is_tutored = is_tutored
        table.hand.peeps_met = routes.ledger.standing.peeps_met
        table.view.hud.arrange()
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
        if self._routes.ledger.is_overtaken(self._table.timeline.setup.address):
            self._routes.services.notify(OVERTAKEN)
            return self._routes.title()
        self._hear(given)
        # The battle's pictures and songs may not have come by the first tick.
        if self._ticks > 1:
            if away := self._step_away(is_interrupted=given.interrupted):
                return away
            self._play_music()
        self._table.pass_time()
        self._actions.update()
        self._steering.look()
        self._actions.tidy()
        self._table.view.tip = self._tutor.tip() if self._tutor else None
        if self._table.is_over:
            self._end()
        elif self._ticks % SAVING_TICKS == 0:
            self.put_away()
        return self

    def put_away(self) -> None:
        timeline = self._table.timeline
        self._getting_ready = iter(())  # What comes next may take a still of it.
        if timeline.commands_given > self._commands_saved:
            self._commands_saved = timeline.commands_given
            self._routes.ledger.record(timeline.state, timeline.setup.difficulty)
            if timeline.can_be_taken_up:
                self._routes.ledger.keep(timeline.setup.address, timeline.saved())
            else:
                self._routes.ledger.forget(timeline.setup.address)

    def draw(self, canvas: pygame.Surface) -> None:
        """Until its table is laid out, a few frames at most, the last picture stays up."""
        for _ in self._getting_ready:
            return
        self._table.view.draw(canvas)

    def widgets(self) -> list[Widget]:
        if self._table.is_over:
            return []
        focus, controls = self._table.hand.focus, self._table.view.hud.controls
        return [Widget(each.label, each.area, each.label == focus, each.value) for each in controls]

    def describe(self) -> dict[str, object]:
        return self._table.describe()

    @property
    def run(self) -> AnyRun:
        return self._table.run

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

    def _step_away(self, *, is_interrupted: bool) -> Scene | None:
        actions, routes = self._actions, self._routes
        wants_menu, wants_rewind = actions.wants_menu or is_interrupted, actions.wants_rewind
        if not (wants_menu or wants_rewind):
            return None
        actions.wants_menu = actions.wants_rewind = False
        self._pointing.let_go()
        self.put_away()
        return routes.services.pause(self, self._pausing()) if wants_menu else self._rewind()

    def _play_music(self) -> None:
        table, jukebox = self._table, self._routes.jukebox
        accompany(jukebox, table.state, self._ticks, is_time_stopped=table.hand.is_time_stopped)

    def _pausing(self) -> Pausing:
        routes = self._routes
        restart = partial(routes.battle, self._table.timeline.setup)
        advice = (*ADVICE, HOTKEYS) if routes.props.prompts.family is Family.KEYBOARD else ADVICE
        more = {"Rewind": self._rewind} if self._table.timeline.checkpoints else {}
        if not self._table.state.level.is_sandbox:
            more["Change towers"] = self._change_towers
        music = routes.jukebox.music
        return Pausing(music, restart, advice, PICTURE_HEIGHT, title=routes.title, more=more)

    def _rewind(self) -> Scene:
        return RewindScreen(self._routes, self._table.timeline, self)

    def _change_towers(self) -> Scene:
        """The briefing offers this battle back, until another is started."""
        return self._routes.approach(level_at(self._table.timeline.setup.address))

    def _end(self) -> None:
        routes = self._routes
        self._actions.cancel()
        routes.jukebox.play("")
        self._table.view.tip = None
        before, difficulty = routes.ledger.standing, self._table.timeline.setup.difficulty
        self.put_away()
        marbles = routes.ledger.standing.winnings - before.winnings
        is_first = marbles > 0 and not before.winnings
        self._spoils = Spoils(marbles, before.records.waves.get(difficulty, 0), is_first)

    def _wind_down(self) -> Scene:
        """The last moment is left on show, and a click that was meant for it presses nothing."""
        self._ticks_since_end += not self._table.view.field.bosses.has_the_stage
        self._table.pass_time()
        if self._ticks_since_end < LAST_LOOK_TICKS:
            return self
        return ResultsScreen(self._routes, self, self._table.timeline, self._spoils)
