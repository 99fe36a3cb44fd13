import shutil
import socket
import subprocess
import sys

import pytest

from web.bundler.paths import ROOT


class Checkout:
    """A copy of the project that a test may edit and build."""

    def __init__(self, folder):
        self.folder = folder
        self.site = folder / "build" / "web"
        unwanted = shutil.ignore_patterns("node_modules", "__pycache__")
        for name in ("game", "assets", "web"):
            shutil.copytree(ROOT / name, folder / name, ignore=unwanted)
        for name in ("main.py", "build.sh"):
            shutil.copy(ROOT / name, folder / name)

    def start(self, *arguments):
        return subprocess.Popen(
            [sys.executable, "-m", "web.commands", *arguments],
            cwd=self.folder,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
        )

    def build(self, *arguments):
        with self.start(*arguments) as process:
            said, _ = process.communicate()
        return process.returncode, said

    def edit(self, name, old, new):
        file = self.folder / name
        text = file.read_text(encoding="utf-8")
        assert old in text
        file.write_text(text.replace(old, new), encoding="utf-8")


@pytest.fixture
def checkout(site, tmp_path):  # noqa: ARG001  The site's build fills the cache that this shares.
    return Checkout(tmp_path / "my checkout")


@pytest.fixture
def empty_cache(tmp_path, monkeypatch):
    monkeypatch.setenv("THREE_CREDITS_CACHE", str(tmp_path / "cache"))
    return tmp_path / "cache"


@pytest.fixture
def refusing_url():
    """A port of our own that is bound, so that nothing else has it, but takes no connections."""
    with socket.socket() as unheard:
        unheard.bind(("127.0.0.1", 0))
        yield f"http://127.0.0.1:{unheard.getsockname()[1]}/"
