"""The strip above the road: news while there is any, and otherwise what to press."""

import pygame

from game.engine.input import Button, Nav
from game.kit.easing import overshoot
from game.kit.text import Align
from game.tower_defender.content import palette
from game.tower_defender.content.layout import BOARD_TOP, CARD_LEFT
from game.tower_defender.rules import trading, waves
from game.tower_defender.rules.commands import Aim, Sell, Send, Undo, Upgrade
from game.tower_defender.rules.state import State, Tower
from game.tower_defender.view.hand import Hand
from game.tower_defender.view.hud.controls import Control, Inspect, Zone
from game.tower_defender.view.props import Props

NEWS_TICKS, DROP_TICKS = 110, 12
PROMPT_TICKS = 180
"""While time runs, the prompts withdraw once the cursor has rested on bare ground for so long."""
CENTRE_X, TOP, HEIGHT, PADDING = CARD_LEFT // 2 + 46, BOARD_TOP + 4, 34, 12
GLYPH_GAP, PROMPT_GAP = 3, 12

Prompt = tuple[tuple[Button | Nav, ...], str]
"""What to press, and what it does."""


class Ticker:
    """It lies over the top row of the map, which is only scenery."""

    def __init__(self, props: Props, state: State, hand: Hand) -> None:
        self.news = ""
        self.is_tutored = False
        """If so, the tutor gives a pointer its advice, and the prompts stay."""
        self._props = props
        self._state = state
        self._hand = hand
        self._is_bad_news = False
        self._news_ticks = 0
        self._resting_at: object = None
        self._rested_ticks = 0

    def tell(self, news: str, *, is_bad: bool = False) -> None:
        self.news, self._is_bad_news, self._news_ticks = news, is_bad, 0

    def update(self) -> None:
        self._news_ticks += 1
        if self._news_ticks > NEWS_TICKS:
            self.news, self._is_bad_news = "", False
        hand = self._hand
        is_running = self._state.is_under_way and not hand.is_time_stopped
        is_resting = is_running and self._resting_at == (hand.cursor, hand.focus, hand.held)
        self._resting_at = (hand.cursor, hand.focus, hand.held)
        may_withdraw = not (hand.pointer or self.is_tutored or isinstance(hand.hovered, Tower))
        self._rested_ticks = self._rested_ticks + 1 if is_resting and may_withdraw else 0

    def prompts(self, focused: Control | None) -> list[Prompt]:
        if self.news:
            return [((), self.news)]
        if self._hand.is_absent:
            return []
        if self._hand.pointer is None:
            return self._on_control(focused) if focused else self._on_board()
        return [((), words)] if (words := self._advice()) else []

    def draw(self, canvas: pygame.Surface, focused: Control | None) -> None:
        props = self._props
        risen = self._risen()
        if (risen >= HEIGHT and not self.news) or not (prompts := self.prompts(focused)):
            return
        legends = [list(filter(None, map(props.legend, keys))) for keys, _ in prompts]
        captions = [props.small.sprite(words, palette.WHITE, Align.LEFT) for _, words in prompts]
        width = sum(props.prompts.width_of(each) + GLYPH_GAP for keys in legends for each in keys)
        width += sum(caption.width + PROMPT_GAP for caption in captions) - PROMPT_GAP
        pill = pygame.Rect(0, TOP - risen, width + 2 * PADDING, HEIGHT).move_to(centerx=CENTRE_X)
        props.draw_panel(canvas, "pill", pill, frame=self._is_bad_news)
        x, y = pill.x + PADDING, pill.centery
        for keys, caption in zip(legends, captions, strict=True):
            for legend in keys:
                x += props.prompts.draw_legend(canvas, legend, x, y, Align.LEFT) + GLYPH_GAP
            caption.draw(canvas, x, y + 5)
            x += caption.width + PROMPT_GAP

    def _risen(self) -> float:
        """How far it is tucked under the top bar."""
        if self.news:
            return HEIGHT * (1 - overshoot(self._news_ticks / DROP_TICKS))
        return HEIGHT * (max(0, self._rested_ticks - PROMPT_TICKS) / DROP_TICKS) ** 2

    def _advice(self) -> str:
        state, hand = self._state, self._hand
        if hand.focus == "Rewind":
            return "Rewind to the start of any wave."
        if hand.focus == "Sell":
            return "A sale cannot be undone."
        if self.is_tutored and not hand.is_time_stopped:
            return ""
        if not state.towers:
            return "Set it down beside the road." if hand.held else "Take a tower from the drawers."
        if hand.is_time_stopped:
            return "Paused. You can still build."
        return "" if state.is_under_way else "Press Start when you are ready."

    def _on_control(self, focused: Control) -> list[Prompt]:
        back: Prompt = ((Nav.BACK,), "Back")
        if focused.zone is not Zone.SHOP:
            verb = _verb_of(focused)
            moving: Prompt = ((Nav.LEFT, Nav.RIGHT), "Move")
            return [moving, ((Nav.CONFIRM,), verb), back] if verb else [moving, back]
        return [
            ((Nav.LEFT, Nav.RIGHT), "Tower"),
            ((Button.L1, Button.R1), "Drawer"),
            ((Nav.CONFIRM,), "Build" if self._hand.is_shopping else "Take"),
            back,
        ]

    def _on_board(self) -> list[Prompt]:
        state, hand = self._state, self._hand
        if hand.held:
            return [((Nav.CONFIRM,), "Build here"), ((Nav.BACK,), "Cancel")]
        prompts = self._at_cursor()
        if waves.has_waves_to_come(state):
            prompts.append(((Button.TRIANGLE,), "Call" if state.wave else "Start"))
        can_rewind = hand.is_time_stopped and state.wave and self._props.legend(Button.L2)
        speeds: Prompt = ((Button.L1, Button.R1), "Speed")
        prompts.append(((Button.L2,), "Rewind") if can_rewind else speeds)
        return [*prompts, ((Button.SELECT,), "Resume" if hand.is_time_stopped else "Pause")]

    def _at_cursor(self) -> list[Prompt]:
        state, thing = self._state, self._hand.hovered
        if isinstance(thing, Tower):
            choices = trading.choices_for(thing)
            upgrade = (
                "Specialise" if any(choices) else f"Upgrade {trading.upgrade_price(thing, '')}"
            )
            manage: list[Prompt] = [((Nav.CONFIRM,), "Manage")]
            return [*manage, ((Button.SQUARE,), upgrade)] if choices else manage
        prompts: list[Prompt] = []
        if thing or not trading.why_not_build_on(state, self._hand.cursor):
            prompts.append(((Nav.CONFIRM,), "Follow" if thing else "Build"))
        if state.level.is_sandbox or waves.has_waves_to_come(state):
            prompts.append(((Button.SQUARE,), "Send peeps" if state.level.is_sandbox else "Peeps"))
        return prompts


def _verb_of(control: Control) -> str:
    match control.intent:
        case Upgrade():
            return "Buy" if control.value else ""
        case Inspect():
            return "Open" if control.zone is Zone.TOP else ""
        case Aim():
            return "Change its aim"
        case Send():
            return "Send"
        case Sell() | Undo():
            return control.label
    return "Choose"
