"""The castle, in the player's hands."""

from functools import partial

import pygame

from game.engine.geometry import PICTURE_HEIGHT
from game.engine.input import Button, Input
from game.engine.scene import Scene, Widget
from game.kit.services import Pausing
from game.small_wiener.content.happenings import What
from game.small_wiener.content.palette import INK, PATINA
from game.small_wiener.content.prizes import PRIZES, Prize, Sort
from game.small_wiener.rules.adventure.growth import unspent_points
from game.small_wiener.rules.command import LETTERS
from game.small_wiener.screens.adventure.ending import ending
from game.small_wiener.screens.adventure.outing import Outing
from game.small_wiener.screens.adventure.prize import PrizeScreen
from game.small_wiener.screens.adventure.restraint import Restraint
from game.small_wiener.screens.adventure.results import ResultsScreen
from game.small_wiener.screens.adventure.showing import OutingScreen
from game.small_wiener.screens.adventure.talk import TalkScreen
from game.small_wiener.screens.corner import AREAS, Corner
from game.small_wiener.screens.menu import TabbedMenu
from game.small_wiener.screens.metronome import Metronome
from game.small_wiener.screens.pages.finds import FindsPage
from game.small_wiener.screens.pages.map import MapPage
from game.small_wiener.screens.pages.moves import MovesPage
from game.small_wiener.screens.pages.options import OptionsPage
from game.small_wiener.screens.pages.page import Page
from game.small_wiener.screens.pages.stats import StatsPage
from game.small_wiener.screens.routes import Routes
from game.small_wiener.view.captions import spoken
from game.small_wiener.view.plates import draw_plate
from game.small_wiener.view.songs import song_for
from game.small_wiener.view.touch_labels import draw_touch_labels

CARD_AFTER_TICKS, BOSS_CARD_AFTER_TICKS = 16, 220
TRIUMPH_SPEED_PERCENT = 50
"""The last blow of all is followed in slow motion."""
POINTS_PLATE = pygame.Rect(0, 0, 44, 28).move_to(midright=AREAS[Button.SELECT].midleft)

OVERTAKEN = "This slot was changed by an import or in another tab. Choose it again to go on."
ADVICE = (
    "Parry as the ring closes on Art.",
    "Cut darts, or run through them.",
    "Hydrants heal. Nothing found is lost.",
    "Too hard? Try the assists, below.",
)


class AdventureScreen(OutingScreen):
    """The adventure, or the boss rush."""

    screen = "play"
    is_played = True
    touch_buttons = frozenset({*LETTERS, Button.START, Button.SELECT})

    def __init__(self, routes: Routes, outing: Outing) -> None:
        super().__init__(routes, outing)
        self._metronome = Metronome()
        self._corner = Corner(routes.props, "Journal", "icon-map" if outing.slot else "icon-menu")
        self._prizes_due: list[tuple[int, Prize]] = []
        """Each with the tick on which its card may show."""
        self._restraint = Restraint(outing.state)
        self._has_new_point = False

    @property
    def heading(self) -> str:
        view = self._outing.view
        offer = view.world.fixtures.offer()
        return spoken(offer[1] if offer else view.notices.line) or self._state.room.label

    def update(self, given: Input) -> Scene:
        outing, buttons = self._outing, self._restraint.meant(given.players[0])
        if outing.slot and outing.is_overtaken:
            self._routes.services.notify(OVERTAKEN)
            return self._routes.slots()
        self._routes.jukebox.play(song_for(outing.state))
        if due := self._metronome.buttons_due(buttons, self._speed_percent):
            outing.advance(due)
            self._restraint.hear()
            self._has_new_point |= self._state.has_heard(What.LEVELLED_UP)
        outing.view.world.camera.lag = self._metronome.lag
        if due and (scene := self._what_follows()):
            return scene
        clicked = self._corner.clicked(given)
        if clicked is Button.SELECT or Button.SELECT in buttons.pressed:
            self._props.on_choose()
            is_for_a_point = self._has_new_point and self._has_points
            return self._journal(StatsPage.name if is_for_a_point else MapPage.name)
        return self._pause() if given.started or given.interrupted or clicked else self

    def draw(self, canvas: pygame.Surface) -> None:
        self.draw_paused(canvas)
        draw_touch_labels(canvas, self._props)
        self._outing.view.draw_words(canvas)

    def draw_paused(self, canvas: pygame.Surface) -> None:
        super().draw(canvas)
        outing = self._outing
        if self._routes.desk.options.value.shows_timer or not outing.slot:
            outing.view.standing.draw_clock(canvas, outing.best)
        self._corner.draw(canvas)
        if self._has_points:
            draw_plate(canvas, POINTS_PLATE, PATINA if self._state.tick // 30 % 2 else INK)
            count = self._props.medium.sprite(f"+{unspent_points(outing.quest.journey)}", PATINA)
            count.draw(canvas, POINTS_PLATE.centerx, POINTS_PLATE.centery + 7)

    def widgets(self) -> list[Widget]:
        return self._corner.widgets()

    @property
    def _has_points(self) -> bool:
        return unspent_points(self._outing.quest.journey) > 0

    @property
    def _speed_percent(self) -> int:
        if self._outing.slot and self._outing.quest.triumph_in_ticks:
            return TRIUMPH_SPEED_PERCENT
        return self._routes.desk.options.value.assists.speed_percent

    def _what_follows(self) -> Scene | None:
        """Of the tick that has just been played."""
        routes, outing, state = self._routes, self._outing, self._state
        if outing.quest.is_won or outing.quest.is_lost:
            return self._end()
        for prize in (PRIZES[event.name] for event in state.events if event.what is What.FOUND):
            wait = BOSS_CARD_AFTER_TICKS if prize.sort is Sort.PART else CARD_AFTER_TICKS
            self._prizes_due.append((state.tick + wait, prize))
        is_settled = state.art.body.is_grounded and not outing.quest.is_helpless
        if is_settled and self._prizes_due and self._prizes_due[0][0] <= state.tick:
            return PrizeScreen(routes, outing, self._prizes_due.pop(0)[1], self)
        if state.has_heard(What.TALKED):
            return TalkScreen(routes, outing, self)
        return self._journal(StatsPage.name) if state.has_heard(What.DRANK) else None

    def _end(self) -> Scene:
        routes, outing = self._routes, self._outing
        results = partial(ResultsScreen, routes, outing)
        return ending(routes, results) if outing.slot else results()

    def _journal(self, page: str) -> Scene:
        routes, outing = self._routes, self._outing
        outing.save()
        self._metronome, self._has_new_point = Metronome(), False
        pages: list[Page] = [MovesPage(routes, outing.quest.journey.found), OptionsPage(routes)]
        if outing.slot:
            pages[:0] = (kind(routes, outing) for kind in (MapPage, StatsPage, FindsPage))
        return TabbedMenu(routes, self, pages, page)

    def _pause(self) -> Scene:
        routes, slot = self._routes, self._outing.slot
        self._outing.save()
        self._metronome = Metronome()  # Or a press that it had gathered would come after the pause.
        pausing = Pausing(
            routes.jukebox.music,
            restart=partial(routes.adventure, slot) if slot else routes.boss_rush,
            restart_label="Last hydrant" if slot else "Restart",
            advice=ADVICE,
            clear_below_y=PICTURE_HEIGHT,
            title=routes.title,
            more={"Assists": partial(self._journal, OptionsPage.name)},
        )
        return routes.services.pause(self, pausing)
