"""Whatever the desk has to say fits where it is said."""

import pygame
import pytest

from game.engine.geometry import PICTURE_SIZE
from game.engine.input import Input
from game.tower_defender.career.timeline import Timeline
from game.tower_defender.content.levels import CAMPAIGN
from game.tower_defender.content.peeps import PEEPS
from game.tower_defender.content.ranks import UNRANKED, Ranks, tracks_of
from game.tower_defender.content.towers import TOWERS
from game.tower_defender.rules.commands import CallWave
from game.tower_defender.rules.setup import Setup, level_at
from game.tower_defender.screens.desk.almanac import FLIP_AREA
from game.tower_defender.screens.desk.levels import TABS
from game.tower_defender.screens.ending import EndingScreen
from game.tower_defender.screens.rewind import RewindScreen
from game.tower_defender.view.previews import Previews
from tests.headless import HeadlessPad
from tests.pad_models import DUALSHOCK, XBOX, raw
from tests.tower_defender.career.shelves import RECORDS, TOP_RANKS, after_winning, saved
from tests.tower_defender.screens.players import Keys, cabinet_of
from tests.tower_defender.screens.proofs import ICON, Proof, faults_in

PICTURE = pygame.Rect((0, 0), PICTURE_SIZE)
BENEATH_THE_WORDS = ("desk", "rays")


class Reader:
    """Turns pages, and keeps what is wrong with them."""

    def __init__(self, monkeypatch, shelf, pad=None):
        self._proof, self.faults = Proof(monkeypatch), set()
        monkeypatch.setattr(Previews, "allow_one", lambda _: None)
        arcade = Keys("", storage=shelf).arcade
        (HeadlessPad(arcade, pad).press if pad else lambda _: arcade.press("ArrowUp"))("up")
        self.cabinet = cabinet_of(arcade)

    def read(self, page, *, scenery=False):
        """Words may stand in front of scenery."""
        marks = [mark for mark in self._proof.of(page.draw) if mark.name not in BENEATH_THE_WORDS]
        marks = [mark for mark in marks if not (scenery and mark.sort == ICON)]
        self.faults |= {f"{page.screen}: {fault}" for fault in faults_in(marks, PICTURE)}
        for widget in page.widgets():
            assert PICTURE.contains(widget.area), widget.label
            assert len(widget.area.collidelistall([w.area for w in page.widgets()])) == 1

    def read_at(self, page, *labels):
        for label in labels:
            page._menu.focus = [widget.label for widget in page.widgets()].index(label)
            page.follow_focus()
            page.update(Input())
            self.read(page)

    def read_all(self, page, but=()):
        self.read_at(page, *(w.label for w in page.widgets() if w.label not in but))

    def leave_a_battle(self, address, waves):
        timeline = Timeline(Setup(address))
        for _ in range(waves):
            timeline.state.arrivals = []
            timeline.advance(CallWave())
        self.cabinet.ledger.keep(address, timeline.saved())
        return timeline

    def check(self):
        assert not self.faults, "\n".join(sorted(self.faults))


@pytest.mark.parametrize("pad", [None, DUALSHOCK, XBOX, raw("snes")[0]], ids=["keys", *"123"])
def test_the_rails_of_each_page_fit_the_fullest_purse_and_any_pads_prompts(monkeypatch, pad):
    reader = Reader(monkeypatch, after_winning(15, on_hard=True, bought=[]), pad)
    cabinet = reader.cabinet
    for page in (cabinet.levels(), cabinet.workshop(None), cabinet.almanac(None)):
        reader.read(page)
    reader.check()


@pytest.mark.parametrize("won", [0, 15])
def test_every_poster_and_its_note_fit(monkeypatch, won):
    shelf = after_winning(won, on_hard=True)
    shelf.texts[RECORDS] = saved(waves={"normal": 99})
    reader = Reader(monkeypatch, shelf)
    for level in CAMPAIGN[:won]:
        reader.leave_a_battle(level.address, len(level.waves))
    page = reader.cabinet.levels()
    for _ in TABS:
        page.turn(1)
        page.update(Input())
        reader.read_all(page, but=(*TABS, "Back", "Workshop", "Almanac"))
    reader.check()


@pytest.mark.parametrize("number", range(2, 16))
def test_every_levels_arrivals_and_briefing_fit(monkeypatch, number):
    level = CAMPAIGN[number - 1]
    bought = [name for earlier in CAMPAIGN[1 : number - 1] for name in earlier.brings]
    reader = Reader(monkeypatch, after_winning(number - 1, bought=bought, introduced=[]))
    page = reader.cabinet.approach(level)
    if page.screen == "arrivals":
        page.ticks = 99
        reader.read_at(page, "Continue")
        page = page._go_on()
    reader.read_all(page, but=() if number in {2, 10, 15} else set(TOWERS) - set(level.stock))
    for name in ("Bullet", "Missile", *level.stock):
        page._packed = (name,)
        reader.read_at(page, "Suggest")
    reader.check()


def test_the_poster_and_briefing_of_a_hundred_generated_maps_fit(monkeypatch):
    reader = Reader(monkeypatch, after_winning(0))
    reader.leave_a_battle("map/1", 12)
    reader.leave_a_battle("endless/0", 30)
    for seed in range(100):
        level = level_at(f"{'map' if seed % 10 else 'endless'}/{seed}")
        page = reader.cabinet.approach(level)
        if seed < 2:
            reader.read_all(page)
        page._packed = ("Bullet",)
        reader.read_at(page, "Suggest")
        reader.cabinet.deck.put_on_top(level)
        reader.read(reader.cabinet.levels(level))
    reader.check()


@pytest.mark.parametrize("ranks", [UNRANKED, Ranks(1, 2, 2, 2, 2), TOP_RANKS], ids="012")
def test_every_towers_page_fits_in_the_workshop_and_the_almanac(monkeypatch, ranks):
    reader = Reader(monkeypatch, after_winning(15, on_hard=True))
    for name, kind in TOWERS.items():
        own = {name: {track: ranks.on(track) for track in tracks_of(kind)}}
        reader.cabinet.ledger.change_kit(lambda kit, own=own: kit._replace(ranks=own))
        page = reader.cabinet.workshop(None, name)
        assert page.describe()["ranks"]["level"] == ranks.level
        raises = [w.label for w in page.widgets() if w.label.startswith("Raise")]
        reader.read_at(page, *raises[: None if name == "Bullet" else 1])
        reader.read_at(page, "Buy all")
        almanac = reader.cabinet.almanac(None)
        reader.read_at(almanac, name)
        almanac.update(Input(clicked_at=FLIP_AREA.center))
        reader.read(almanac)
    reader.check()


@pytest.mark.parametrize("won", [0, 14])
def test_the_pages_of_towers_not_yet_owned_and_of_peeps_fit(monkeypatch, won):
    ranks = dict.fromkeys(CAMPAIGN[0].brings, TOP_RANKS._asdict())
    reader = Reader(monkeypatch, after_winning(won, stars=1, bought=[], ranks=ranks))
    reader.read_at(reader.cabinet.workshop(None), *TOWERS)
    almanac = reader.cabinet.almanac(None)
    almanac.turn(won > 0)
    almanac.update(Input())
    reader.read_at(almanac, *(PEEPS if won else TOWERS))
    reader.check()


def test_the_title_the_ending_and_a_long_strip_of_waves_fit(monkeypatch):
    reader = Reader(monkeypatch, after_winning(15, on_hard=True))
    timeline = reader.leave_a_battle("endless/5", 99)
    cabinet = reader.cabinet
    reader.read(EndingScreen(cabinet), scenery=True)
    reader.read(cabinet.title(), scenery=True)
    reader.read(RewindScreen(cabinet, timeline, None), scenery=True)
    reader.check()
