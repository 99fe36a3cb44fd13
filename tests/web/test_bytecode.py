"""Which download each module travels in."""

import bz2
import gzip
import io
import marshal
import zipfile

import pytest

from game.arcade.catalogue import GAMES, MAN_OVER_BOARD
from web.bundler import bytecode
from web.bundler.paths import GAME
from web.bundler.reporting import BuildError

each_game = pytest.mark.parametrize("game", GAMES, ids=lambda game: game.address)


def files_of_code(archive, folder):
    table = marshal.loads(archive.read(f"{folder}/modules.marshal"))
    sources = marshal.loads(bz2.decompress(archive.read(f"{folder}/sources.marshal.bz2")))
    assert {file for file, _ in table.values()} == set(sources)
    return set(sources)


@each_game
def test_a_games_screens_and_views_come_with_its_pack_and_not_the_launcher(site, game):
    (apk_file,), (bundle,) = site.glob("game-*/*.apk"), site.glob(f"{game.package}-*.bundle")
    with zipfile.ZipFile(apk_file) as apk:
        assert len(apk.namelist()) == 3
        first = files_of_code(apk, "assets")
    with zipfile.ZipFile(io.BytesIO(gzip.decompress(bundle.read_bytes()))) as pack:
        packed = files_of_code(pack, game.package)

    folder = f"game/{game.package}/"
    own = {file.relative_to(GAME.parent).as_posix() for file in (GAME / game.package).rglob("*.py")}
    assert packed == own - first
    assert folder + "progress.py" in first
    shown = tuple(folder + part for part in ("cabinet.py", "screens/", "view/"))
    assert [file for file in first if file.startswith(shown)] == []


@pytest.fixture
def first_of(tmp_path, monkeypatch):
    """Divides a game made of the given files, and gives those in the first download."""

    def divide(files):
        folder = tmp_path / "game" / MAN_OVER_BOARD.package
        for name, text in files.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_text(text.replace("OWN", f"game.{folder.name}"))
        monkeypatch.setattr(bytecode, "GAME", folder.parent)
        monkeypatch.setattr(bytecode, "game_sources", lambda: [folder / name for name in files])
        return {file.relative_to(folder).as_posix() for file in bytecode.divided()[bytecode.FIRST]}

    return divide


def test_whatever_the_saves_import_in_any_way_is_in_the_first_download(first_of):
    needed = {
        "__init__.py": "",
        "progress.py": "import json, OWN.scores",
        "scores.py": "import OWN.progress",
        "saves/__init__.py": "def read():\n    from OWN.rules import setup",
        "rules/__init__.py": "from OWN.rules.book import RULEBOOK",
        "rules/book.py": "from OWN.content.words import WORDS",
        "rules/setup.py": "",
        "content/__init__.py": "",
        "content/words.py": "",
    }
    others = {"cabinet.py": "import OWN.saves", "rules/step.py": ""}
    assert first_of(needed | others) == set(needed)


def test_a_mistake_in_one_of_those_is_named(first_of):
    with pytest.raises(BuildError, match=r'(?s)progress.py", line 2.*SyntaxError'):
        first_of({"progress.py": "\nclas Progress: ..."})
