"""Someone speaks, and Art listens."""

import pygame

from game.engine.geometry import CENTRE_X
from game.engine.input import Buttons, Input, Nav
from game.engine.scene import Scene, Widget
from game.kit.text import Align
from game.small_wiener.content.afterwards import TALK_AFTER_DINNER
from game.small_wiener.content.folk import FOLK
from game.small_wiener.content.happenings import What
from game.small_wiener.content.palette import FLAME, MOON
from game.small_wiener.rules.adventure.completion import is_finished
from game.small_wiener.screens.adventure.outing import Outing
from game.small_wiener.screens.adventure.reading import Reveal
from game.small_wiener.screens.adventure.showing import OutingScreen
from game.small_wiener.screens.metronome import Metronome
from game.small_wiener.screens.routes import Routes
from game.small_wiener.view.plates import draw_plate

PLATE = pygame.Rect(0, 446, 880, 84).move_to(centerx=CENTRE_X)
INSET = 24
BLIP_EVERY_TICKS = 5
BLIP_TUNE = (0, 2, -1, 3, 0, -2)


class TalkScreen(OutingScreen):
    """The castle goes on meanwhile, so a blow ends the conversation."""

    screen = "talk"
    dissolves_in = False

    def __init__(self, routes: Routes, outing: Outing, play: Scene) -> None:
        super().__init__(routes, outing)
        self._play = play
        self._speaker = FOLK[outing.state.room.character]
        journey = outing.quest.journey
        news = is_finished(journey) and TALK_AFTER_DINNER.get(outing.state.room.character)
        self._lines = list(news or self._speaker.says(journey.found))
        self._metronome = Metronome()
        self._ticks = 0
        self._reveal = self._begin_line()

    @property
    def heading(self) -> str:
        return f"{self._speaker.label}: {self._lines[0]}"

    def update(self, given: Input) -> Scene:
        self._routes.jukebox.play_on()
        if due := self._metronome.buttons_due(Buttons(), self._state.setup.assists.speed_percent):
            self._outing.advance(due)
        self._ticks += 1
        is_left = self._reveal.is_left_by(given)
        is_cut_short = given.started or given.interrupted or self._state.has_heard(What.HURT)
        if is_cut_short or (is_left and len(self._lines) == 1):
            self._move_mouth(None)
            return self._play.update(Input(interrupted=given.interrupted))
        if is_left:
            del self._lines[0]
            self._reveal = self._begin_line()
        self._move_mouth(None if self._reveal.is_whole else self._ticks)
        if not self._reveal.is_whole and not self._ticks % BLIP_EVERY_TICKS:
            step = BLIP_TUNE[self._ticks // BLIP_EVERY_TICKS % len(BLIP_TUNE)]
            self._props.play("talk", self._speaker.voice_semitones + step)
        return self

    def draw(self, canvas: pygame.Surface) -> None:
        super().draw(canvas)
        props, left = self._props, PLATE.left + INSET
        draw_plate(canvas, PLATE)
        props.small.sprite(self._speaker.label, FLAME, Align.LEFT).draw(canvas, left, PLATE.y + 30)
        self._reveal.draw(canvas, left, PLATE.y + 62)
        if self._reveal.is_whole:
            props.prompts.draw_row(canvas, [(Nav.CONFIRM, "Next")], PLATE.right - 16, PLATE.y + 25)

    def widgets(self) -> list[Widget]:
        return [Widget("Next", PLATE, focused=True)]

    def _begin_line(self) -> Reveal:
        typeface, line = self._props.medium, self._lines[0]
        return Reveal(typeface.sprite(line, MOON, Align.LEFT), typeface.width_of(line))

    def _move_mouth(self, ticks: int | None) -> None:
        if machinery := self._outing.view.world.machinery:
            machinery.talking_ticks = ticks
