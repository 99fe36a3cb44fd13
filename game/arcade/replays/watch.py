"""A replay with its controls, which slide away while it plays undisturbed."""

from collections.abc import Callable
from functools import partial

import pygame

from game.arcade.content import layout, palette
from game.arcade.replays.captions import draw_caption, outward
from game.arcade.replays.deck import Deck
from game.arcade.replays.files import save_replay
from game.arcade.replays.screening import Screening
from game.arcade.replays.transport import Key, Timeline
from game.arcade.venue import Venue
from game.engine.geometry import CENTRE_X, PICTURE_SIZE
from game.engine.input import Button, Input
from game.engine.pacer import TICKS_PER_SECOND
from game.engine.run import AnyRun
from game.engine.scene import Scene, Widget
from game.kit.choice import Choice
from game.kit.easing import ease_out
from game.kit.menu import Item, Menu

SHOWN_TICKS, SLIDE_TICKS = 4 * TICKS_PER_SECOND, 12
NAMED_TICKS = 3 * TICKS_PER_SECOND
SLIDE_PIXELS, TRAY_PADDING = 250, 22
TIMELINE_HEIGHT, KEYS_BELOW_TOP, CAPTION_INWARD_PIXELS = 36, 65, 78
PLAY_X, RESTART_X, SLOWER_X, SPEED_X, FASTER_X, SAVE_X, BACK_X = 92, 172, 332, 404, 476, 676, 836
SHORTCUT_REACH = 56

SPEED_BUTTONS = {Button.L1: -1, Button.R1: 1}
SPEED_NAMES = {0.25: "¼", 0.5: "½"}
STRAYED = "This did not end as it was recorded, which was: {outcome}."


class WatchScreen(Scene):
    """Nothing that is watched is saved, scored or unlocked."""

    screen = "replay"

    def __init__(self, venue: Venue, screening: Screening, back: Callable[[], Scene]) -> None:
        self.back = back
        self._venue = venue
        self._screening = screening
        self._deck = deck = Deck(venue, screening)
        self._name = screening.projector.name_of(screening.playback.run.state)
        self._verdict = ""
        self._ticks = self._idle_ticks = 0
        centre = (CENTRE_X, screening.projector.quiet_y)
        self._tray = tray = pygame.Rect((0, 0), layout.TRANSPORT_SIZE).move_to(center=centre)
        skin, y = venue.skin, tray.top + KEYS_BELOW_TOP
        strip = tray.inflate(-2 * TRAY_PADDING, 0).move_to(height=TIMELINE_HEIGHT).move(0, 5)
        self._timeline = Timeline(skin, strip, deck.seek, deck.play_or_pause)
        self._play_key = Key(skin, "Pause", (PLAY_X, y), deck.play_or_pause)
        save = partial(save_replay, venue.host, screening.replay)
        items: list[Item] = [
            self._play_key,
            Key(skin, "Restart", (RESTART_X, y), deck.restart),
            Key(skin, "Slower", (SLOWER_X, y), partial(deck.change_speed, -1)),
            Key(skin, "Faster", (FASTER_X, y), partial(deck.change_speed, 1)),
            Choice(skin.small_button, "Save", (SAVE_X, y), save),
            Choice(skin.small_button, "Back", (BACK_X, y), self._leave),
            self._timeline,
        ]
        self._menu = Menu(items, skin.on_move, back=self._leave)
        venue.host.audio.stop_notes()
        self._follow()

    @property
    def heading(self) -> str:
        return self._verdict or f"Replay of {self._screening.game.name}: {self._name}"

    @property
    def run(self) -> AnyRun:
        return self._screening.playback.run

    def update(self, given: Input) -> Scene:
        deck, was_hidden = self._deck, self._is_hidden
        self._ticks += 1
        is_touched = given.presses or given.nav or given.pointed_at or given.clicked_at
        is_held_up = deck.is_stopped or deck.is_winding
        self._idle_ticks = 0 if is_touched or is_held_up else self._idle_ticks + 1
        if was_hidden and given.clicked_at:
            given = Input()
        if given.interrupted:
            deck.pause()
        for button in SPEED_BUTTONS.keys() & given.players[0].pressed:
            deck.change_speed(SPEED_BUTTONS[button])
        if chosen := self._menu.update(given):
            return chosen
        deck.update()
        self._follow()
        return self

    def draw(self, canvas: pygame.Surface) -> None:
        self._deck.draw(canvas)
        if self._is_hidden:
            return
        skin, tray = self._venue.skin, self._tray
        gone = ease_out(max(0, self._idle_ticks - SHOWN_TICKS) / SLIDE_TICKS)
        drop = gone * outward(tray.centery) * SLIDE_PIXELS
        skin.pictures.sprite("transport").draw(canvas, tray.centerx, tray.centery + drop)
        self._menu.draw(canvas, drop)
        y, speed = tray.top + KEYS_BELOW_TOP + drop, self._deck.speed
        skin.medium.sprite(f"{SPEED_NAMES.get(speed, speed)}×", palette.GOLD).draw(
            canvas, SPEED_X, y + 7
        )
        self._venue.prompts.draw(canvas, Button.L1, SLOWER_X - SHORTCUT_REACH, y)
        self._venue.prompts.draw(canvas, Button.R1, FASTER_X + SHORTCUT_REACH, y)
        if caption := self._caption:
            y = tray.centery - outward(tray.centery) * CAPTION_INWARD_PIXELS
            draw_caption(canvas, skin, caption, y + drop)

    def widgets(self) -> list[Widget]:
        if self._is_hidden:
            return [Widget("Show the controls", pygame.Rect((0, 0), PICTURE_SIZE))]
        return self._menu.widgets()

    def describe(self) -> dict[str, object]:
        deck, screening = self._deck, self._screening
        replay = {
            "game": screening.game.address,
            "tick": screening.tick,
            "ticks": screening.length_ticks,
            "speed": 0 if deck.is_stopped else deck.speed,
            "winding": deck.is_winding,
            "verdict": self._verdict,
        }
        return {**deck.describe_game(), "replay": replay}

    @property
    def _is_hidden(self) -> bool:
        return self._idle_ticks >= SHOWN_TICKS + SLIDE_TICKS

    @property
    def _caption(self) -> str:
        if self._deck.is_winding:
            return "Winding…"
        return self._verdict or (f"Replay: {self._name}" if self._ticks < NAMED_TICKS else "")

    def _follow(self) -> None:
        deck, screening, timeline = self._deck, self._screening, self._timeline
        self._play_key.label = "Play" if deck.is_stopped else "Pause"
        timeline.tick, timeline.wanted_tick = screening.tick, deck.wanted_tick
        timeline.length_ticks = screening.length_ticks
        has_ended = screening.is_over and not deck.is_winding
        self._verdict = (self._verdict or self._judged()) if has_ended else ""

    def _judged(self) -> str:
        screening, replay = self._screening, self._screening.replay
        if screening.trouble:
            return screening.trouble
        if replay.state_hash and replay.state_hash != self.run.state_hash():
            return STRAYED.format(outcome=replay.outcome)
        return f"The end  ·  {screening.projector.result_of(self.run.state)}"

    def _leave(self) -> Scene:
        self._venue.host.audio.stop_notes()
        self._venue.skin.play("menu-back")
        return self.back()
