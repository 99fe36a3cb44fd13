"""Going back to the start of any wave so far. It costs nothing."""

from collections import Counter
from functools import partial

import pygame

from game.engine.input import Input
from game.engine.scene import Scene, Widget
from game.kit.menu import Menu
from game.tower_defender.career.resuming import rewound
from game.tower_defender.career.timeline import Timeline
from game.tower_defender.content.roles import ROLES
from game.tower_defender.screens.routes import Routes
from game.tower_defender.view import rewind as view
from game.tower_defender.view.desk.pieces import Face, Piece, key, lay_out

REWIND = "Rewind"
RECENT_WAVES = 3
TURNS = {"Earlier": ("<", -1), "Later": (">", 1)}


class RewindScreen(Scene):
    """Each wave is marked with the lives that its peeps took."""

    screen = "rewind"
    button_roles = ROLES

    def __init__(self, routes: Routes, timeline: Timeline, back: Scene) -> None:
        routes.has_seen_rewind = True
        self._routes = routes
        self._timeline = timeline
        self._back = back
        self._lives = [each.lives for each in timeline.checkpoints]
        self._waves = {f"Wave {wave}": wave for wave in range(1, len(self._lives) + 1)}
        self._lives_taken: Counter[int] = Counter()
        for leak in timeline.state.leaks:
            self._lives_taken[leak.wave] += leak.kind.lives
        self._moment = self._moment_of(timeline)
        self._wave, self._then = 0, timeline
        self._show(self._likeliest_wave())
        self._menu = Menu([], routes.props, back=lambda: back)
        lay_out(self._menu, self._pieces(), f"Wave {self._wave}")

    @property
    def heading(self) -> str:
        return f"Rewind. {self._moment.caption}"

    def update(self, given: Input) -> Scene:
        menu = self._menu
        self._routes.jukebox.play_on()
        self._moment.update()
        chosen = menu.update(given)
        focus = menu.focused.label
        if focus in self._waves and not self._routes.props.prompts.is_pointing:
            self._show(self._waves[focus])
        lay_out(menu, self._pieces(), focus)
        return chosen or self

    def draw(self, canvas: pygame.Surface) -> None:
        self._moment.draw(canvas)
        self._menu.draw(canvas)

    def widgets(self) -> list[Widget]:
        return self._menu.widgets()

    def describe(self) -> dict[str, object]:
        state = self._then.state
        return {"wave": self._wave, "lives": state.lives, "credits": state.credits}

    def _likeliest_wave(self) -> int:
        """After a loss, the costliest. Otherwise a recent one, so that haste throws little away."""
        waves = list(self._waves.values())
        likely = waves[-RECENT_WAVES:] if self._timeline.state.lives else waves
        return max(reversed(likely), key=self._lives_taken.__getitem__)

    def _pieces(self) -> list[Piece]:
        props, count = self._routes.props, len(self._lives)
        is_paged = count > view.KEYS_IN_STRIP
        at_once = view.KEYS_IN_STRIP - len(TURNS) * is_paged
        first = max(0, self._wave - 1) // at_once * at_once
        pieces = []
        for wave, lives in enumerate(self._lives[first : first + at_once], first + 1):
            stop = view.Stop(wave, lives, self._lives_taken[wave], wave == self._wave)
            area, act = view.strip_area(wave - first - 1 + is_paged), partial(self._choose, wave)
            picture = partial(view.draw_stop, props, stop)
            pieces.append(Piece(f"Wave {wave}", area, act, picture, f"{lives} lives"))
        for label, (arrow, way) in TURNS.items() if is_paged else ():
            wave = max(1, min(count, self._wave + way * at_once))
            area = view.strip_area(0 if way < 0 else at_once + 1)
            pieces.append(key(props, Face(arrow), area, partial(self._show, wave), label))
        go = key(props, Face(REWIND, "teal"), view.REWIND, self._rewind)
        return [*pieces, go, key(props, Face("Back"), view.BACK, lambda: self._back)]

    def _show(self, wave: int) -> None:
        if wave == self._wave:
            return
        if then := rewound(self._timeline, wave):
            self._then, self._moment = then, self._moment_of(then)
        else:
            self._then, self._moment.caption = self._timeline, f"Wave {wave} was saved damaged"
        self._wave = wave

    def _moment_of(self, timeline: Timeline) -> view.Moment:
        return view.Moment(self._routes.props, timeline.state, has_legend=bool(self._lives_taken))

    def _choose(self, wave: int) -> Scene | None:
        """A pointer only shows it, since a finger has had no look beforehand."""
        if not self._routes.props.prompts.is_pointing:
            return self._rewind()
        self._routes.props.play("select")
        self._show(wave)
        return None

    def _rewind(self) -> Scene | None:
        if self._then is self._timeline:
            self._routes.props.play("refuse")
            return None
        self._routes.props.play("rewind")
        self._routes.ledger.keep(self._then.setup.address, self._then.saved())
        return self._routes.take_up(self._then)
