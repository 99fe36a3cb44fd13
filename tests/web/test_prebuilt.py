"""The prebuilt wheel's path, against a local server. The real wheel needs the internet."""

import hashlib
import json
import socket
import zipfile

import pytest

from assets.bakery.store import files_under
from tests.browser.hosting import StaticHost
from web.bundler import debian, download, sources
from web.bundler.cache import cache_root
from web.bundler.licences import LICENCES, runtime_licences
from web.bundler.options import Options, pygame_for
from web.bundler.own_page import Runtime, pack_with_runtime
from web.bundler.pygame_prebuilt import prebuilt_pygame
from web.bundler.reporting import BuildError
from web.bundler.runtime import runtime
from web.bundler.staging import Staging

WHEEL = "pygame_ce-2.5.6-cp313-cp313-wasm32.whl"


@pytest.fixture
def cdn(tmp_path):
    (tmp_path / "cdn").mkdir()
    with zipfile.ZipFile(tmp_path / "cdn" / WHEEL, "w") as wheel:
        wheel.writestr("pygame/__init__.py", "# pygame")
    with StaticHost(tmp_path / "cdn") as host:
        yield host


@pytest.fixture
def lock(cdn, empty_cache):  # noqa: ARG001
    return lock_for(cdn)


def lock_for(cdn):
    sha256 = hashlib.sha256((cdn.folder / WHEEL).read_bytes()).hexdigest()
    entry = {"name": "pygame-ce", "version": "2.5.6", "file_name": WHEEL, "sha256": sha256}
    (cdn.folder / "lock.json").write_text(json.dumps({"packages": {"pygame-ce": entry}}))
    return cdn.folder / "lock.json"


def test_a_wheel_that_matches_the_lock_is_unpacked_and_fetched_only_once(lock, cdn):
    for _ in range(2):
        assert (prebuilt_pygame(lock, cdn.url) / "pygame/__init__.py").read_text() == "# pygame"
    assert len(cdn.sent) == 1


@pytest.mark.usefixtures("site")
def test_a_site_built_from_a_wheel_plays(cdn, options, player, tmp_path, monkeypatch):
    package, licences = pygame_for(options), runtime_licences(compiled=False)
    with zipfile.ZipFile(cdn.folder / WHEEL, "w") as wheel:
        wheel.writestr("pygame_ce-2.5.6.dist-info/METADATA", "Name: pygame-ce")
        for file in files_under(package):
            name = file.relative_to(package).as_posix()
            wheel.write(file, name.replace("base.so", "base.cpython-313-wasm32-emscripten.so"))
    (tmp_path / "cache").mkdir()
    for tool in (*cache_root().glob("pyodide-*"), *cache_root().glob("esbuild-*")):
        (tmp_path / "cache" / tool.name).symlink_to(tool)
    monkeypatch.setenv("THREE_CREDITS_CACHE", str(tmp_path / "cache"))

    from_wheel = Runtime(runtime(prebuilt_pygame(lock_for(cdn), cdn.url)), licences)
    with StaticHost(pack_with_runtime(Staging(tmp_path / "staging"), from_wheel)) as host:
        player.open(host.url + "#man-over-board")
        player.click("1 Player")
        assert player.type_right_keys(3)["score"] == 30
    shipped = (host.folder / LICENCES).read_text(encoding="utf-8-sig")
    assert all(name in shipped for name in ("pygame-ce 2.5.6", "HarfBuzz", "mpg123", "CPython"))


@pytest.mark.parametrize(
    ("fault", "cause"),
    [("garbled", "expected SHA-256"), ("cut", "cut off after"), ("missing", "Not Found")],
)
def test_a_bad_download_is_named_and_leaves_nothing_to_trip_the_next(lock, cdn, fault, cause):
    cdn.faults = {WHEEL: fault}
    with pytest.raises(BuildError, match=cause):
        prebuilt_pygame(lock, cdn.url)
    cdn.faults = {}
    assert (prebuilt_pygame(lock, cdn.url) / "pygame").is_dir()


def test_an_unreachable_cdn_is_named(lock, refusing_url):
    with pytest.raises(BuildError, match=f"(?s)Could not download {refusing_url}.*--cdn"):
        prebuilt_pygame(lock, refusing_url)


def test_a_cdn_that_never_answers_is_given_up_on(lock, monkeypatch):
    monkeypatch.setattr(download, "PATIENCE_SECONDS", 0.2)
    with (
        socket.create_server(("127.0.0.1", 0)) as mute,
        pytest.raises(BuildError, match="timed out"),
    ):
        prebuilt_pygame(lock, f"http://127.0.0.1:{mute.getsockname()[1]}/")


@pytest.mark.parametrize(("on_debian_12", "flag"), [(True, True), (False, False)])
def test_the_flag_or_another_system_checks_against_pyodides_own_lock(
    cdn, monkeypatch, tmp_path, on_debian_12, flag
):
    pyodide = sources.pyodide()
    entry = json.loads((pyodide / "pyodide-lock.json").read_text())["packages"]["pygame-ce"]
    (cdn.folder / WHEEL).rename(cdn.folder / entry["file_name"])
    monkeypatch.setenv("THREE_CREDITS_CACHE", str(tmp_path / "cache"))
    monkeypatch.setattr(sources, "pyodide", lambda: pyodide)
    monkeypatch.setattr(debian, "is_debian_12", lambda: on_debian_12)
    with pytest.raises(BuildError, match=f"expected SHA-256 {entry['sha256']}"):
        pygame_for(Options(prebuilt=flag, mirror=cdn.url))
