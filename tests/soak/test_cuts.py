"""A session cut off at each write in turn. What storage held then is all that the next one gets."""

import json
import sys
from itertools import pairwise

import pytest

from game.arcade.save_file import FORMAT, MARK
from game.engine.signals import FileGiven
from game.host.desktop.files import FileStorage
from game.small_wiener.rules.adventure.completion import is_finished
from tests.headless import Shelf
from tests.soak import audit, shelves
from tests.soak.achievements import achievements, check_nothing_lost
from tests.soak.rig import Rig
from tests.soak.starts import STARTS, TABLE, Start
from tests.soak.steps import giving, until

pytestmark = pytest.mark.usefixtures("baked")

EVERY_SAVE = {key: json.loads(text) for key, text in shelves.finished().items()}
EXPORT = FileGiven("save.json", json.dumps({MARK: FORMAT, "saves": EVERY_SAVE}).encode())

SESSIONS = {
    "an import": (Start("", shelves.mid_campaign, (giving(EXPORT),)), "stars on level-15"),
    "a swim": (STARTS["a swim's results"], "runs logged"),
    "a prize": (STARTS["a prize"], "small-wiener-slot-1 found reflector-blade"),
    "dinner": (STARTS["the credits"], "dinner"),
    "a battle's end": (STARTS["a battle's results"], "stars on level-15"),
    "a pause": (
        Start(f"{TABLE}/level-1", route=("Start", "Menu", until("paused"))),
        "level-1 kept or won",
    ),
}
"""Each with something that it achieves."""


class WatchedShelf(Shelf):
    def __init__(self, texts):
        super().__init__(texts)
        self.cuts = [dict(self.texts)]

    def write(self, key, text):
        super().write(key, text)
        self.cuts.append(dict(self.texts))


class WatchedFolder(FileStorage):
    """It looks at the disk after every call that a write makes, as a kill could come at any."""

    def __init__(self, folder, texts):
        super().__init__(folder, pytest.fail)
        folder.mkdir()
        for key, text in texts.items():
            super().write(key, text)
        self.cuts = [self._files()]

    def write(self, key, text):
        sys.setprofile(self._look)
        try:
            super().write(key, text)
        finally:
            sys.setprofile(None)

    def _look(self, _frame, event, _argument):
        if event == "c_return" and (files := self._files()) != self.cuts[-1]:
            self.cuts.append(files)

    def _files(self):
        return {file.name: file.read_bytes() for file in self._folder.iterdir()}


def play(start, storage):
    start.lead(Rig(start.address, storage=storage))
    return storage.cuts


def check_each_cut(saves_at_cuts, achieved):
    for earlier, later in pairwise(saves_at_cuts):
        check_nothing_lost(earlier, later)
    assert not achievements(saves_at_cuts[0]).get(achieved)
    assert achievements(saves_at_cuts[-1])[achieved]


@pytest.mark.parametrize(("start", "achieved"), SESSIONS.values(), ids=SESSIONS)
def test_a_cut_after_any_write_leaves_saves_that_open_and_have_lost_nothing(start, achieved):
    cuts = play(start, WatchedShelf(start.shelf()))
    check_each_cut([audit.check_saves(texts) for texts in cuts], achieved)
    for texts in cuts:
        reopened = Rig(start.address.partition("/")[0], storage=Shelf(texts))
        assert (reopened.state()["screen"], reopened.notices) == ("title", [])


@pytest.mark.parametrize("session", ["an import", "a swim", "a prize", "a battle's end"])
def test_so_does_a_cut_at_any_step_of_writing_the_desktops_files(session, tmp_path):
    start, achieved = SESSIONS[session]
    cuts, found = play(start, WatchedFolder(tmp_path / "played", start.shelf())), []
    for number, files in enumerate(cuts):
        (folder := tmp_path / str(number)).mkdir()
        for name, content in files.items():
            (folder / name).write_bytes(content)
        found.append(audit.opened(FileStorage(folder, pytest.fail)))
    check_each_cut(found, achieved)


def test_an_import_that_was_cut_is_completed_by_importing_again():
    start, _ = SESSIONS["an import"]
    cuts = play(start, WatchedShelf(start.shelf()))
    assert len(cuts) > len(EVERY_SAVE)
    for texts in cuts:
        assert audit.check_saves(play(start, WatchedShelf(texts))[-1]) == audit.check_saves(
            cuts[-1]
        )


def test_a_cut_at_the_last_blow_does_not_keep_dinner_from_the_player():
    """The slot is written first, and the record of having finished after it."""
    start, _ = SESSIONS["dinner"]
    cuts = play(start, WatchedShelf(start.shelf()))
    texts = next(cut for cut in cuts if is_finished(audit.check_saves(cut)["small-wiener-slot-1"]))
    again = Start(start.address, route=("Adventure", "Slot 1"))
    assert audit.check_saves(play(again, WatchedShelf(texts))[-1])["small-wiener"].has_finished
