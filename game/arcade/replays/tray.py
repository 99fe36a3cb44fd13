"""The controls of a replay, which slide away when they are left alone."""

from functools import partial

import pygame

from game.arcade.content import layout, palette
from game.arcade.replays.captions import draw_caption, outward, speed_name
from game.arcade.replays.deck import Deck
from game.arcade.replays.keys import Key, Timeline
from game.arcade.venue import Venue
from game.engine.geometry import CENTRE_X, PICTURE_SIZE
from game.engine.input import Button, Input, Nav
from game.engine.pacer import TICKS_PER_SECOND
from game.engine.scene import Scene, Widget
from game.kit.choice import Choice
from game.kit.easing import ease_out
from game.kit.menu import Action, Item, Menu

SHOWN_TICKS, SLIDE_TICKS, SLIDE_PIXELS = 3 * TICKS_PER_SECOND, 12, 250
PADDING, TIMELINE_HEIGHT, KEYS_BELOW_TOP, CAPTION_INWARD_PIXELS = 22, 36, 65, 78
FIRST_KEY_X, KEY_PITCH = 82, 68
SPEED_X, SPEED_KEY_REACH, SHORTCUT_REACH = 468, 56, 112
SAVE_X, BACK_X = 686, 840

SPEED_BUTTONS = {Button.L1: -1, Button.R1: 1}


class Tray:
    """Space always pauses, and so does Confirm while it is away. A click then only calls it."""

    def __init__(self, venue: Venue, deck: Deck, save: Action, leave: Action) -> None:
        self._venue = venue
        self._deck = deck
        self._idle_ticks = 0
        centre = (CENTRE_X, deck.screening.projector.quiet_y)
        self._area = area = pygame.Rect((0, 0), layout.TRANSPORT_SIZE).move_to(center=centre)
        skin, y = venue.skin, area.top + KEYS_BELOW_TOP
        strip = area.inflate(-2 * PADDING, 0).move_to(height=TIMELINE_HEIGHT).move(0, 5)
        timeline = Timeline(skin, strip, deck)
        keys: dict[str, Action] = {
            "Pause": deck.play_or_pause,
            "Restart": deck.restart,
            "Skip back": partial(timeline.step, -1),
            "Skip on": partial(timeline.step, 1),
        }
        items: list[Item] = [
            *(
                Key(skin, label, (FIRST_KEY_X + n * KEY_PITCH, y), act)
                for n, (label, act) in enumerate(keys.items())
            ),
            Key(skin, "Slower", (SPEED_X - SPEED_KEY_REACH, y), partial(deck.change_speed, -1)),
            Key(skin, "Faster", (SPEED_X + SPEED_KEY_REACH, y), partial(deck.change_speed, 1)),
            Choice(skin.small_button, "Save", (SAVE_X, y), save),
            Choice(skin.small_button._replace(on_choose=skin.on_back), "Back", (BACK_X, y), leave),
            timeline,
        ]
        self._play_key = items[0]
        self._menu = Menu(items, skin, back=leave)

    def summon(self) -> None:
        self._idle_ticks = 0

    def update(self, given: Input) -> Scene | None:
        if given.clicked_at and (self._is_away or not self._area.collidepoint(given.clicked_at)):
            self._idle_ticks = 0 if self._is_away else SHOWN_TICKS
            return None
        if Nav.CONFIRM in given.nav and (self._is_away or " " in given.typed):
            self._menu.focus = 0
        # It stays at the end, where it has the verdict and nothing more is coming.
        is_wanted = self._deck.is_at_the_end and self._idle_ticks < SHOWN_TICKS
        is_touched = given.presses or given.nav or given.pointed_at or given.clicked_at
        is_held = is_wanted or is_touched or self._deck.is_winding
        self._idle_ticks = 0 if is_held else self._idle_ticks + 1
        for button in SPEED_BUTTONS.keys() & given.players[0].pressed:
            self._deck.change_speed(SPEED_BUTTONS[button])
        return self._menu.update(given)

    def follow(self) -> None:
        """After the deck has moved."""
        self._play_key.label = "Play" if self._deck.is_stopped else "Pause"

    def draw(self, canvas: pygame.Surface, caption: str) -> None:
        if self._is_away:
            return
        skin, prompts, (x, y) = self._venue.skin, self._venue.prompts, self._area.center
        drop = outward(y) * SLIDE_PIXELS * ease_out((self._idle_ticks - SHOWN_TICKS) / SLIDE_TICKS)
        skin.pictures.sprite("transport").draw(canvas, x, y + drop)
        self._menu.draw(canvas, drop)
        keys_y = self._area.top + KEYS_BELOW_TOP + drop
        speed = skin.medium.sprite(speed_name(self._deck.speed), palette.GOLD)
        speed.draw(canvas, SPEED_X, keys_y + 7)
        for button, way in SPEED_BUTTONS.items():
            prompts.draw(canvas, button, SPEED_X + way * SHORTCUT_REACH, keys_y)
        if caption:
            draw_caption(canvas, skin, caption, y - outward(y) * CAPTION_INWARD_PIXELS + drop)

    def widgets(self) -> list[Widget]:
        if self._is_away:
            return [Widget("Show the controls", pygame.Rect((0, 0), PICTURE_SIZE))]
        return self._menu.widgets()

    @property
    def _is_away(self) -> bool:
        return self._idle_ticks >= SHOWN_TICKS + SLIDE_TICKS
