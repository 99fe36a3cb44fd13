"""`--runtime pygbag`, as far as it can be tried without pygbag's CDN.

The stand-in page is not pygbag's. Like pygbag's, it runs `main.py` from the archive's sources and
knows nothing of our bridge, which is the part that these tests can show to work.
"""

import ast
import shutil
import zipfile
from operator import methodcaller

import pytest

from tests.browser.hosting import StaticHost
from web.bundler import sources
from web.bundler.options import pygame_for
from web.bundler.paths import ROOT

STAND_IN = """<!doctype html><link rel="icon" href="data:,"><canvas id="canvas"></canvas>
<script type="module">
import { loadPyodide } from "./stand-in/pyodide.mjs";
const python = await loadPyodide();
const unpack = async (url, extractDir) =>
  python.unpackArchive(await (await fetch(url)).arrayBuffer(), "zip", { extractDir });
await unpack("pygame.zip", "/lib/python3.13/site-packages");
await unpack("{{cookiecutter.archive}}.apk", "/data");
python.canvas.setCanvas2D(document.getElementById("canvas"));
python.runPython(`
import asyncio, runpy, sys
sys.path.insert(0, "/data/assets")
asyncio.run = asyncio.ensure_future
asyncio.sleep = lambda _, sleep=asyncio.sleep: sleep(0.016)
runpy.run_path("/data/assets/main.py", run_name="__main__")`);
</script>"""

ABSENT_FROM_STOCK = {"statistics", "wave", "graphlib", "timeit"}


@pytest.fixture
def cdn(tmp_path):
    (tmp_path / "cdn").mkdir()
    (tmp_path / "cdn/default.tmpl").write_text(STAND_IN)
    (tmp_path / "cdn/pythons.js").touch()
    with StaticHost(tmp_path / "cdn") as host:
        yield host


def test_the_game_brings_its_own_bridge_to_a_page_that_has_none(checkout, cdn, player, options):
    assert checkout.build("--runtime", "pygbag", "--cdn", cdn.url)[0] == 0
    with zipfile.ZipFile(checkout.site / "three-credits.apk") as apk:
        assert apk.read("assets/main.py") == (ROOT / "main.py").read_bytes()
    shutil.copytree(sources.pyodide(), checkout.site / "stand-in")
    shutil.make_archive(str(checkout.site / "pygame"), "zip", pygame_for(options))

    with StaticHost(checkout.site) as host:
        player.open(host.url + "#man-over-board")
        player.click("1 Player")
        assert player.type_right_keys(3)["score"] == 30
        assert player.page.get_by_role("alert").count() == 0


def test_an_unreachable_cdn_stops_the_build_with_a_message(checkout, refusing_url):
    status, said = checkout.build("--runtime", "pygbag", "--cdn", refusing_url)
    assert status == 1
    assert f"Could not download {refusing_url}default.tmpl" in said
    assert "needs the internet" in said


@pytest.mark.parametrize(
    "fail", [methodcaller("abort"), methodcaller("fulfill", status=404)], ids=str
)
def test_an_unreachable_cdn_gives_the_player_a_message(checkout, cdn, player, fail):
    assert checkout.build("--runtime", "pygbag", "--cdn", cdn.url)[0] == 0
    player.page.route(cdn.url + "**", lambda route, _request: fail(route))
    with StaticHost(checkout.site) as host:
        player.page.goto(host.url)
        assert "could not be fetched" in player.page.get_by_role("alert").inner_text()


def test_main_py_has_the_shape_that_pygbag_needs():
    source = (ROOT / "main.py").read_text(encoding="utf-8")
    statements = [ast.unparse(statement) for statement in ast.parse(source).body]
    assert source.startswith('# /// script\n# dependencies = ["pygame-ce"]\n# ///\n')
    assert "import pygame" in statements
    assert statements[-1] == "asyncio.run(main())"


def test_the_game_imports_absolutely_and_nothing_that_the_stock_runtime_lacks():
    trees = (ast.parse(file.read_bytes()) for file in (ROOT / "game").rglob("*.py"))
    imported = set()
    for node in (node for tree in trees for node in ast.walk(tree)):
        if isinstance(node, ast.ImportFrom):
            assert node.level == 0
            imported.add(node.module)
        elif isinstance(node, ast.Import):
            imported.update(alias.name for alias in node.names)
    assert "pygame" in imported
    assert imported & ABSENT_FROM_STOCK == set()
