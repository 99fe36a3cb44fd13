"""How an adventure or a boss rush went."""

from functools import partial

import pygame

from game.engine.geometry import CENTRE_X
from game.engine.input import Input
from game.engine.scene import Scene, Widget
from game.engine.wording import clock
from game.kit.menu import Action, Menu
from game.kit.stills import blurred_still_of
from game.kit.text import Align
from game.small_wiener.content.palette import FLAME, HAZE, INK, MOON, MOONBEAM
from game.small_wiener.content.stats import level_at
from game.small_wiener.content.style import RANKS
from game.small_wiener.rules.adventure.completion import SECRETS, percent_complete, usual_rank
from game.small_wiener.screens.adventure.outing import Outing
from game.small_wiener.screens.adventure.showing import OutingScreen
from game.small_wiener.screens.routes import Routes
from game.small_wiener.view.controls import button_row
from game.small_wiener.view.standing import GAP_COLOURS, against, milestone_label

HEADING_Y, BUTTONS_Y = 84, 468
CLOCK_AT, VERDICT_BELOW = (262, 166), 30
FACTS_LEFT, FACTS_RIGHT, FACTS_Y, FACT_PITCH = 96, 428, 250, 37
SPLITS_LEFT, SPLIT_TIMES_RIGHT, SPLITS_RIGHT, SPLITS_Y, SPLIT_PITCH = 508, 776, 868, 142, 32
MENU_AFTER_TICKS = 30


class ResultsScreen(OutingScreen):
    """The times were saved at the last blow."""

    screen = "results"

    def __init__(self, routes: Routes, outing: Outing) -> None:
        super().__init__(routes, outing)
        self._still = blurred_still_of(outing.view.world.draw, INK)
        self._journey = outing.quest.saved
        self._ticks = 0
        actions: dict[str, Action] = {"Again": routes.boss_rush}
        if slot := outing.slot:
            actions = {"Explore on": partial(routes.adventure, slot), "Boss rush": routes.boss_rush}
        actions |= {"Watch replay": partial(routes.services.watch, self), "Title": routes.title}
        items = button_row(self._props, actions, BUTTONS_Y)
        self._menu = Menu(items, self._props, back=routes.title)

    @property
    def heading(self) -> str:
        facts = " ".join(f"{name}: {value}." for name, value in self._facts().items())
        return f"{self._headline}. {clock(self._journey.ticks)}. {self._verdict} {facts}"

    def update(self, given: Input) -> Scene:
        self._routes.jukebox.play("ending" * self._outing.quest.is_won)
        self._ticks += 1
        return (self._ticks > MENU_AFTER_TICKS and self._menu.update(given)) or self

    def draw(self, canvas: pygame.Surface) -> None:
        props, (x, y) = self._props, CLOCK_AT
        canvas.blit(self._still, (0, 0))
        props.pictures.sprite("panel").draw(canvas, CENTRE_X, 270)
        props.large.sprite(self._headline.upper(), FLAME).draw(canvas, CENTRE_X, HEADING_Y)
        props.huge.sprite(clock(self._journey.ticks, to_tenths=True), MOON).draw(canvas, x, y)
        props.small.sprite(self._verdict, HAZE).draw(canvas, x, y + VERDICT_BELOW)
        for n, (name, value) in enumerate(self._facts().items()):
            y = FACTS_Y + n * FACT_PITCH
            props.medium.sprite(name, MOONBEAM, Align.LEFT).draw(canvas, FACTS_LEFT, y)
            props.medium.sprite(value, FLAME, Align.RIGHT).draw(canvas, FACTS_RIGHT, y)
        for n, (name, ticks) in enumerate(self._journey.splits):
            y, gap = SPLITS_Y + n * SPLIT_PITCH, against(self._outing.best, name, ticks)
            props.small.sprite(milestone_label(name), MOONBEAM, Align.LEFT).draw(
                canvas, SPLITS_LEFT, y
            )
            props.small.sprite(clock(ticks), MOON, Align.RIGHT).draw(canvas, SPLIT_TIMES_RIGHT, y)
            props.small.sprite(gap, GAP_COLOURS[gap[:1]], Align.RIGHT).draw(canvas, SPLITS_RIGHT, y)
        if self._ticks > MENU_AFTER_TICKS:
            self._menu.draw(canvas)

    def widgets(self) -> list[Widget]:
        return self._menu.widgets() if self._ticks > MENU_AFTER_TICKS else []

    @property
    def _headline(self) -> str:
        if self._outing.slot:
            return "Dinner is served"
        return "Seconds, and thirds" if self._outing.quest.is_won else "Sent to his basket"

    @property
    def _verdict(self) -> str:
        best, journey = self._outing.best, self._journey
        if journey.was_assisted:
            return "With assists."
        if self._outing.quest.is_won and (not best or journey.ticks < best[-1][1]):
            return "Your best time."
        return f"Your best is {clock(best[-1][1], to_tenths=True)}." if best else ""

    def _facts(self) -> dict[str, str]:
        journey = self._journey
        style = " · ".join(RANKS[usual_rank(journey)]) if journey.kills else "Unranked"
        if not self._outing.slot:
            return {"Bosses beaten": str(journey.kills), "Style": style}
        return {
            "Complete": f"{percent_complete(journey)}%",
            "Secrets": f"{len(journey.found & SECRETS)} of {len(SECRETS)}",
            "Level": str(level_at(journey.exp)),
            "Deaths": str(journey.deaths),
            "Style": style,
        }
