"""The package, installed by pip into an environment of its own, outside the checkout."""

import json
import os
import re
import socket
import subprocess
import sys
import tomllib
from contextlib import contextmanager

import pytest
from PIL import Image

from tests.web.checkout import Checkout
from web.bundler.cache import cache_root
from web.bundler.paths import ROOT

KEPT_REPLAY = ROOT / "tests/replays/man-over-board-format-1.replay"

# Runs the installed command unchanged, and closes its window after keeping the 30th frame.
WATCH_THE_WINDOW = """
import itertools, runpy, sys, pygame
frames, flip = itertools.count(), pygame.display.flip
def watched_flip():
    flip()
    if next(frames) == 30:
        pygame.image.save(pygame.display.get_surface(), "frame.png")
        pygame.event.post(pygame.event.Event(pygame.QUIT))
pygame.display.flip = watched_flip
runpy.run_path(sys.argv.pop(), run_name="__main__")"""


def succeed(*command, cwd):
    result = subprocess.run(command, cwd=cwd, capture_output=True, encoding="utf-8", check=False)
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout


class Environment:
    def __init__(self, folder):
        self.folder = folder
        succeed(sys.executable, "-m", "venv", "--without-pip", "venv", cwd=folder)
        self.python = folder / "venv/bin/python"
        self.command = folder / "venv/bin/three-credits"
        (self.packages,) = folder.glob("venv/lib/*/site-packages")

    def pip(self, *arguments):
        succeed(sys.executable, "-m", "pip", "--python", self.python, *arguments, cwd=self.folder)

    def run(self, *arguments):
        return succeed(self.command, *arguments, cwd=self.folder)

    def own_files(self):
        files = (file for file in (self.packages / "game").rglob("*") if file.is_file())
        return {file: file.stat().st_mtime_ns for file in files}

    @contextmanager
    def serving(self, *arguments):
        command = [self.command, "serve", "--port", "0", *arguments]
        with subprocess.Popen(
            command, cwd=self.folder, stdout=subprocess.PIPE, encoding="utf-8"
        ) as server:
            try:
                printed = (re.search(r"Play at (\S+)", line) for line in server.stdout)
                yield next(filter(None, printed))[1]
            finally:
                server.terminate()


@pytest.fixture(scope="module")
def repository(site, tmp_path_factory):  # noqa: ARG001  The site's build fills the cache.
    """The project as it now stands, committed. Git leaves out the baked assets."""
    folder = Checkout(tmp_path_factory.mktemp("source") / "three-credits").folder
    author = ("-c", "user.name=Test", "-c", "user.email=test@example.org")
    for command in (["init"], ["add", "."], [*author, "commit", "--no-gpg-sign", "-m", "All"]):
        succeed("git", *command, cwd=folder)
    return folder


@pytest.fixture(scope="module")
def environment(tmp_path_factory):
    """One for both ways of installing, so that the libraries are fetched once."""
    return Environment(tmp_path_factory.mktemp("my home"))


def wheel_of(repository):
    """By way of the sdist, which shows that to be whole too."""
    succeed(sys.executable, "-m", "hatchling", "build", "--target", "sdist", cwd=repository)
    (sdist,) = repository.glob("dist/*.tar.gz")
    pip_wheel = (sys.executable, "-m", "pip", "wheel", "--no-deps", "--no-build-isolation")
    succeed(*pip_wheel, "--wheel-dir", "dist", sdist, cwd=repository)
    (wheel,) = repository.glob("dist/*.whl")
    return wheel


@pytest.fixture(scope="module", params=["wheel", "git"])
def installed(request, environment, repository):
    source = wheel_of(repository) if request.param == "wheel" else f"git+{repository.as_uri()}"
    environment.pip("install", "--no-compile", source)
    yield environment
    environment.pip("uninstall", "--yes", "three-credits")


@pytest.fixture
def users_cache(tmp_path, monkeypatch):
    """It has no site yet, but borrows the downloads and the runtime, which take minutes."""
    folder = tmp_path / "cache"
    folder.mkdir()
    for kept in cache_root().glob("*-*"):
        if not kept.name.startswith("site-"):
            (folder / kept.name).symlink_to(kept)
    monkeypatch.setenv("THREE_CREDITS_CACHE", str(folder))
    return folder


def test_it_installs_one_name_and_its_command_answers(installed):
    (record,) = installed.packages.glob("three_credits-*.dist-info/RECORD")
    top_level = {line.split("/")[0] for line in record.read_text().splitlines()}
    assert top_level == {"game", record.parent.name, ".."}  # The last leads to the command.

    version = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["version"]
    assert installed.run("--version") == f"three-credits {version}\n"
    assert all(word in installed.run("--help") for word in ("serve", "replay", "--version"))
    assert "--prebuilt" in installed.run("serve", "--help")
    ending = json.loads(installed.run("replay", KEPT_REPLAY))
    assert ending["state_hash"] == json.loads(KEPT_REPLAY.read_bytes())["state_hash"]


def test_it_plays_in_a_window(installed, tmp_path):
    succeed(installed.python, "-c", WATCH_THE_WINDOW, installed.command, cwd=tmp_path)
    with Image.open(tmp_path / "frame.png") as frame:
        assert frame.size == (960, 540)
        assert len(frame.getcolors(960 * 540)) > 1000


def test_serve_builds_once_into_the_cache_and_plays(
    installed, users_cache, options, player, monkeypatch
):
    runtime = ["--prebuilt", "--cdn", options.cdn] if options.prebuilt else []
    installed.run("--version")  # Python itself caches the bytecode of what every command imports.
    before = installed.own_files()
    with installed.serving(*runtime) as url:
        assert url.startswith("http://127.0.0.1:")
        player.open(url + "#man-over-board")
        player.click("1 Player")
        assert player.type_right_keys(3)["score"] == 30
        assert player.problems == []
    assert installed.own_files() == before
    assert len(list(users_cache.glob("site-*/web/index.html"))) == 1

    monkeypatch.setenv("PATH", os.devnull)  # With no Node.js it could not be building again.
    with installed.serving(*runtime) as url:
        assert player.page.request.get(url).ok


@pytest.mark.usefixtures("users_cache")
def test_serve_names_a_missing_prerequisite_or_a_port_in_use(installed, monkeypatch):
    def complaint(port):
        command = [installed.command, "serve", "--port", str(port)]
        result = subprocess.run(command, capture_output=True, encoding="utf-8", check=False)
        assert (result.returncode, "Traceback" in result.stderr) == (1, False)
        return result.stderr

    monkeypatch.setenv("PATH", os.devnull)
    assert re.search("(?s)`node` is not on PATH.*nodejs.org", complaint(0))
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert f"Could not serve on port {port}" in complaint(port)
