"""No frame has to unpack a whole area's scenery."""

import pygame
import pytest

from game.engine.replay import read_replay
from game.engine.run import Run
from game.kit.pack import Pack
from game.kit.sprites import Pictures
from game.small_wiener.content.castle import AREAS
from game.small_wiener.content.happenings import What
from game.small_wiener.rules import RULEBOOK
from game.small_wiener.saves.journey import Journey
from game.small_wiener.view.adventure import AdventureView
from game.small_wiener.view.captions import Captions
from game.small_wiener.view.props import Props
from tests.bots.record import file_of
from tests.gallery.castle_picture import FullDetail, NoPrompts
from tests.headless import Headless
from tests.small_wiener.hands import GAME, shelf_with

pytestmark = pytest.mark.usefixtures("baked")

MOST_PIXELS = 1_000_000
"""An area's scenery is well over three million."""
TICKS_DRAWN_IN_A_ROOM = 100
"""For the test's speed, and only one pixel of each, unless it is an area's first."""


@pytest.fixture
def unpacked(monkeypatch):
    """The size in pixels of each picture that is read from a pack."""
    sizes, read = [], Pictures._read

    def measured(*arguments):
        picture = read(*arguments)
        sizes.append(picture.width * picture.height)
        return picture

    monkeypatch.setattr(Pictures, "_read", measured)
    return sizes


@pytest.mark.parametrize("recording", ["campaign", "boss-rush"])
def test_an_area_is_ready_by_the_time_that_he_enters_it(recording, unpacked):
    arcade, replay = Headless(GAME), read_replay(file_of(recording).read_bytes())
    run = Run(RULEBOOK, replay.seed, replay.setup)
    props = Props(Pack("small_wiener", arcade.audio), NoPrompts(), FullDetail()).hushed()
    view = AdventureView(props, Captions(props), run.state, run.state.quest)
    view.draw(arcade.canvas)
    seen, entered_at_tick = {run.state.room.theme}, 0
    for letters in (letters for ticks, letters in replay.commands for _ in range(ticks)):
        view.update(run.advance(RULEBOOK.decode(letters)))
        if run.state.has_heard(What.ENTERED):
            entered_at_tick = run.state.tick
        is_new = run.state.room.theme not in seen
        if run.state.tick - entered_at_tick < TICKS_DRAWN_IN_A_ROOM:
            unpacked.clear()
            arcade.canvas.set_clip(None if is_new else (0, 0, 1, 1))
            view.draw(arcade.canvas)
            assert sum(unpacked) < MOST_PIXELS, run.state.room.name
        seen.add(run.state.room.theme)
        if seen == set(AREAS):
            return
    pytest.fail(f"It went only through {seen}.")


def test_a_slots_area_gets_ready_while_the_slots_are_showing(unpacked):
    room = next(room for room in AREAS["baths"].rooms if room.cells("Y"))
    arcade = Headless(GAME, storage=shelf_with(Journey(room.name, visited=frozenset({room.name}))))
    arcade.choose("Adventure")
    arcade.run_frames(40)
    unpacked.clear()
    assert arcade.choose("Slot 1")["room"] == room.name
    assert sum(unpacked) < MOST_PIXELS


def test_a_picture_that_has_not_come_yet_is_prepared_once_it_has(tmp_path):
    canvas = Headless(GAME).canvas
    baked = Pack("small_wiener", None).folder
    (tmp_path / "pictures.json").symlink_to(baked / "pictures.json")
    sky = Pictures(tmp_path).sprite("baths-sky")
    assert not sky.prepare(canvas)
    (tmp_path / "late.bgra").symlink_to(baked / "late.bgra")
    assert sky.prepare(canvas)
    assert canvas.get_clip() == pygame.Rect((0, 0), canvas.size)
