"""Whatever there is to say fits where it is said."""

from dataclasses import replace
from itertools import product

import pygame
import pytest

from game.engine.replay import Outcome
from game.tower_defender.career.timeline import Timeline
from game.tower_defender.content import layout
from game.tower_defender.content.levels import LEVELS
from game.tower_defender.content.peeps import PEEPS
from game.tower_defender.content.ranks import UNRANKED
from game.tower_defender.content.towers import TOWERS
from game.tower_defender.rules.afflictions import afflict
from game.tower_defender.rules.armoury import TOP_LEVEL
from game.tower_defender.rules.commands import Build, CallWave, Sell, Undo, Upgrade
from game.tower_defender.rules.marching import let_out
from game.tower_defender.rules.setup import Setup
from game.tower_defender.rules.state import Cause, Leak, Tower
from game.tower_defender.screens.battle.table import Table
from game.tower_defender.view import verdict
from game.tower_defender.view.hand import ComingWave
from game.tower_defender.view.hud.card import KEEP_TOP
from game.tower_defender.view.hud.ticker import DROP_TICKS
from game.tower_defender.view.hud.top_bar import TopBar
from tests.headless import HeadlessPad
from tests.pad_models import DUALSHOCK, XBOX, raw
from tests.tower_defender.career.shelves import TOP_RANKS
from tests.tower_defender.screens.ailments import every_effect
from tests.tower_defender.screens.players import Keys, Touch, props_of
from tests.tower_defender.screens.proofs import ICON, Proof, faults_in

PADS = {"dualshock": DUALSHOCK, "xbox": XBOX, "snes": raw("snes")[0]}
DEVICES = ["mouse", "touch", "keys", *PADS]
SITE, BESIDE = (8, 3), (9, 3)
MOST_DEALT, MOST_CREDITS = 9_999_999, 99_999
ABOVE_THE_ROAD = pygame.Rect(0, layout.BOARD_TOP, layout.CARD_LEFT, layout.TILE)
CARD_HEAD = pygame.Rect(
    layout.CARD_LEFT, layout.CARD_TOP, layout.CARD_WIDTH, layout.CARD_HEAD_HEIGHT
)


class Desk:
    """Shows cards as one device sees them, and keeps what is wrong with them."""

    def __init__(self, monkeypatch, device="mouse"):
        self.proof = Proof(monkeypatch)
        arcade = (Touch if device == "touch" else Keys)().arcade
        if device in PADS:
            pad = HeadlessPad(arcade, PADS[device])
            pad.plug_in()
            pad.press("left")
        self.props, self.faults = props_of(arcade), set()
        self._pointer = (-1, -1) if device in {"mouse", "touch"} else None

    def table(self, address="sandbox", ranks=None):
        setup = Setup(address, ranks=dict.fromkeys(TOWERS, ranks) if ranks else {})
        table = Table(self.props, Timeline(setup))
        table.hand.pointer, table.state.credits = self._pointer, MOST_CREDITS
        return table

    def show(self, table, **hand):
        nothing = {"held": None, "selected": None, "hovered": None, "focus": ""}
        for name, value in (nothing | hand).items():
            setattr(table.hand, name, value)
        hud = table.view.hud
        hud.arrange()
        marks = self.proof.of(hud.card.draw, table.hand)
        faults = faults_in(marks, hud.card.area.inflate(-4, -4))
        for _ in range(DROP_TICKS):
            hud.ticker.update()
        if hud.ticker.prompts(hud.focused):
            faults |= faults_in(self.proof.of(hud.ticker.draw, hud.focused), ABOVE_THE_ROAD)
        if hud.card.area.bottom > layout.CARD_LOWEST:
            faults.add("it hangs too low")
        if isinstance(hud.subject, Tower) and hud.card.area.bottom > KEEP_TOP:
            faults.add("it hides the keep")
        if not CARD_HEAD.contains(next(mark for mark in marks if mark.sort == ICON).ink):
            faults.add("its picture is outside its head")
        if len({control.label for control in hud.controls}) < len(hud.controls):
            faults.add("two controls share a label")
        self.faults |= {f"{hud.card.content.title}: {fault}" for fault in faults}
        return hud.card

    def show_tower(self, table, tower):
        tower.dealt = MOST_DEALT
        self.show(table, hovered=tower)
        for control in self.show(table, selected=tower).controls:
            if isinstance(control.intent, Upgrade) and control.intent.specialisation:
                self.show(table, selected=tower, focus=control.label)


@pytest.mark.parametrize(
    ("device", "boost"), [*product(DEVICES, [""]), ("keys", "Overdrive"), ("mouse", "Lookout")]
)
def test_every_towers_card_fits_at_every_step(monkeypatch, device, boost):
    desk = Desk(monkeypatch, device)
    for kind in TOWERS.values():
        table = desk.table()
        table.hand.cursor = SITE
        if boost:
            table.advance(Build(BESIDE, "Boost"))
            for choice in [*[""] * (TOP_LEVEL - 1), boost]:
                assert table.advance(Upgrade(BESIDE, choice))
        desk.show(table, focus=kind.name)
        desk.show(table, held=kind)
        assert table.advance(Build(SITE, kind.name))
        tower = table.state.tower_on(SITE)
        desk.show_tower(table, tower)
        while tower.level < TOP_LEVEL:
            assert table.advance(Upgrade(SITE))
            desk.show_tower(table, tower)
        for choice in kind.specialisations:
            assert table.advance(Upgrade(SITE, choice.name))
            desk.show_tower(table, tower)
            assert table.advance(Undo(SITE))
        table.advance(Upgrade(SITE, kind.specialisations[0].name))
        table.state.tick += 1
        card = desk.show(table, selected=tower)
        assert isinstance(card.controls[-1].intent, Sell)
    assert not desk.faults, "\n".join(sorted(desk.faults))


@pytest.mark.parametrize("device", ["touch", "keys", "xbox"])
@pytest.mark.parametrize("ranks", [UNRANKED, TOP_RANKS], ids=["unranked", "top ranks"])
def test_every_towers_card_fits_as_high_as_its_ranks_let_it_go(monkeypatch, device, ranks):
    desk = Desk(monkeypatch, device)
    for kind in TOWERS.values():
        table = desk.table(ranks=ranks)
        desk.show(table, held=kind)
        for order in (Build(SITE, kind.name), Upgrade(SITE), Upgrade(SITE)):
            assert table.advance(order)
        tower = table.state.tower_on(SITE)
        desk.show_tower(table, tower)
        for choice in kind.specialisations if ranks.level else ():
            for order in (Upgrade(SITE, choice.name), Upgrade(SITE), Undo(SITE)):
                assert table.advance(order)
                desk.show_tower(table, tower)
            assert table.advance(Undo(SITE))
    assert not desk.faults, "\n".join(sorted(desk.faults))


@pytest.mark.parametrize("device", DEVICES)
def test_every_waves_card_fits_and_so_does_that_of_each_peep_in_it(monkeypatch, device):
    desk = Desk(monkeypatch, device)
    for address in LEVELS if device == "keys" else ("level-1", "sandbox"):
        table = desk.table(address)
        for number, wave in enumerate(table.state.level.waves, 1):
            for cursor in (table.state.board.sites[0], (0, 0)):
                table.hand.cursor = cursor
                desk.show(table)
            desk.show(table, selected=ComingWave(number))
            for group in wave.groups:
                desk.show(table, selected=ComingWave(number), focus=group.kind.name)
            table.advance(CallWave())
    assert not desk.faults, "\n".join(sorted(desk.faults))


def test_every_peeps_card_fits_however_much_it_suffers(monkeypatch):
    desk = Desk(monkeypatch)
    table = desk.table()
    toughness = table.state.level.waves[-1].toughness
    for kind in PEEPS.values():
        desk.show(table, focus=kind.name)
        peep = let_out(table.state, kind, 0, 1, toughness)
        for effect in every_effect():
            afflict(peep, effect, None, 0)
            desk.show(table, selected=peep)
    assert not desk.faults, "\n".join(sorted(desk.faults))


@pytest.mark.parametrize("level", LEVELS.values(), ids=LEVELS)
def test_no_site_or_road_lies_where_a_card_may(monkeypatch, level):
    tallest = CARD_HEAD.move_to(height=layout.CARD_LOWEST - layout.CARD_TOP)
    board = Desk(monkeypatch).table(level.address).state.board
    for tile in [*board.sites, *(spot for route in board.routes for spot in route.samples)]:
        square = pygame.Rect(0, 0, layout.TILE, layout.TILE)
        assert not tallest.colliderect(square.move_to(center=layout.on_picture(*tile)))


@pytest.mark.parametrize("address", LEVELS)
def test_every_preview_sits_inside_its_slot_in_the_shop(monkeypatch, address):
    desk = Desk(monkeypatch, "keys")
    table = desk.table(address)
    shop = table.view.hud.shop
    marks = desk.proof.of(shop.draw)
    previews = [mark.ink for mark in marks if mark.name == "a tower"]
    windows = [each.area.move_to(height=layout.SLOT_PICTURE_HEIGHT) for each in shop.controls]
    assert len(previews) == len(table.state.level.stock)
    pairs = zip(shop.controls, windows, previews, strict=True)
    assert [each.label for each, window, ink in pairs if not window.contains(ink)] == []


def test_the_shops_words_fit_however_many_towers_are_brought(monkeypatch):
    desk = Desk(monkeypatch, "keys")
    for count, first in product(range(1, 9), range(3)):
        stock = tuple(TOWERS)[first::3][:count]
        shop = Table(desk.props, Timeline(Setup("level-15", stock=stock))).view.hud.shop
        marks = desk.proof.of(shop.draw)
        assert set(stock) <= {mark.name for mark in marks}
        assert not faults_in(marks, pygame.Rect(0, layout.BOARD_BOTTOM, 960, 100))


@pytest.mark.parametrize("address", [*LEVELS, "map/5", "endless/5"])
def test_the_top_bar_fits_its_largest_numbers_all_through_every_wave(monkeypatch, address):
    desk = Desk(monkeypatch)
    table, faults = desk.table(address), set()
    bar = TopBar(desk.props, table.state, table.hand)
    for wave in table.state.level.waves:
        table.advance(CallWave())
        table.state.credits, table.state.arrivals = 88_888, []
        began = table.state.tick
        for table.state.tick in range(began, began + wave.ticks, 190):
            marks = desk.proof.of(bar.draw, bar.controls())
            faults |= faults_in(marks, pygame.Rect(0, 0, 960, layout.BOARD_TOP))
    assert table.state.wave == len(table.state.level.waves)
    assert not faults, "\n".join(sorted(faults))


@pytest.mark.parametrize("outcome", [Outcome.WON, Outcome.LOST])
def test_the_results_fit_their_longest_lines(monkeypatch, outcome):
    desk = Desk(monkeypatch)
    table, faults = desk.table(), set()
    state = table.state
    state.outcome, state.wave = outcome, len(state.level.waves)
    grades = [(kind, choice.name) for kind in TOWERS.values() for choice in kind.specialisations]
    built = desk.table()
    built.advance(Build(SITE, "Bullet"))
    for turn, (kind, cause) in enumerate(product(PEEPS.values(), Cause)):
        tower_kind, name = grades[turn % len(grades)]
        best = {"kind": tower_kind, "level": TOP_LEVEL, "specialisation": name}
        state.towers = [replace(built.state.towers[0], **best, dealt=MOST_DEALT)] * 5
        state.leaks = [Leak(kind, wave, 1, cause) for wave in (10, 12)] * 100
        state.leaks += [Leak(other, 1, 1, cause) for other in PEEPS.values()]
        _, *on_the_sheet = desk.proof.of(verdict.Verdict(desk.props, state, verdict.Spoils()).draw)
        faults |= faults_in(on_the_sheet, verdict.SHEET.union(verdict.BANNER))
    assert not faults, "\n".join(sorted(faults))


@pytest.mark.parametrize("outcome", [Outcome.WON, Outcome.LOST])
def test_the_results_of_every_level_fit_with_their_marbles_and_records(monkeypatch, outcome):
    desk, faults = Desk(monkeypatch), set()
    generated = [f"{mode}/{seed}" for mode in ("map", "endless") for seed in range(10)]
    for turn, address in enumerate([*LEVELS, *generated]):
        state = Timeline(Setup(address)).state
        state.outcome, state.wave = outcome, len(state.level.waves)
        state.leaks = [Leak(kind, state.wave, 1, next(iter(Cause))) for kind in state.level.peeps]
        sheet = verdict.Verdict(desk.props, state, verdict.Spoils(80, 99 * (turn % 2), True))
        for _ in range(200):
            sheet.update()
        _, *on_the_sheet = desk.proof.of(sheet.draw)
        assert "+80" in [mark.name for mark in on_the_sheet]
        faults |= faults_in(on_the_sheet, verdict.SHEET.union(verdict.BANNER))
    assert not faults, "\n".join(sorted(faults))
