import errno
import json
import os

import pygame
import pytest

from game.app import assemble
from game.arcade.preferences import SETTINGS
from game.engine.host import Address
from game.engine.saves import Saves
from game.host.desktop import DesktopHost
from game.host.desktop.files import FileStorage, usual_data_folder
from web.bundler.paths import ROOT


@pytest.fixture
def notices():
    return []


@pytest.fixture
def open_settings(data_folder, notices):
    return lambda: Saves(FileStorage(data_folder, notices.append), notices.append).open(SETTINGS)


def set_music(save, volume):
    save.change(lambda old: old._replace(music=volume))


def test_saves_go_to_the_users_data_folder(monkeypatch):
    monkeypatch.delenv("THREE_CREDITS_DATA")
    assert usual_data_folder().is_absolute()
    assert usual_data_folder().name == "three-credits"


def test_a_write_that_fails_half_way_leaves_the_old_file(
    open_settings, data_folder, notices, monkeypatch
):
    def disk_full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    set_music(open_settings(), 2)
    monkeypatch.setattr(os, "fsync", disk_full)
    set_music(open_settings(), 5)
    assert open_settings().value.music == 2
    assert [file.name for file in data_folder.iterdir()] == ["settings.json"]
    assert ["No space left" in notice for notice in notices] == [True]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_save_that_an_editor_saved_again_still_opens(open_settings, data_folder, encoding):
    text = json.dumps({"format": 1, "data": {"music": 4}}, indent=2).replace("\n", "\r\n")
    (data_folder / "settings.json").write_bytes(text.encode(encoding))
    assert open_settings().value.music == 4


def test_a_file_of_garbage_stays_byte_for_byte(open_settings, data_folder, notices):
    garbage = bytes(range(255, 0, -1))
    (data_folder / "settings.json").write_bytes(garbage)
    set_music(open_settings(), 1)
    assert (data_folder / "settings.json").read_bytes() == garbage
    assert (open_settings().value.music, len(notices)) == (1, 1)


def test_an_export_never_replaces_an_earlier_one(tmp_path, monkeypatch, notices):
    monkeypatch.setattr("platformdirs.user_downloads_path", lambda: tmp_path)
    for text in ("first", "second"):
        FileStorage(tmp_path, notices.append).give_file("save.json", text)
    assert (tmp_path / "save.json").read_text() == "first"
    assert notices[-1] == f"Exported to {tmp_path / 'save (2).json'}"


@pytest.mark.usefixtures("baked")
@pytest.mark.filterwarnings("ignore:no fast renderer")
def test_a_file_dropped_on_the_window_is_imported_with_a_notice_on_screen(
    open_settings, monkeypatch
):
    monkeypatch.setattr(os, "environ", os.environ.copy())
    host = DesktopHost(Address("settings"))
    loop = assemble(host)
    for file in (ROOT / "tests", ROOT / "tests/saves/format-1.json"):
        pygame.event.post(pygame.Event(pygame.DROPFILE, file=str(file)))
    loop.frame()
    assert open_settings().value.music == 3
    assert host.canvas.get_at((480, 8)) == pygame.Color("#4FE3E0")
