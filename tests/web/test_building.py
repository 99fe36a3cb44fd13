"""Building and serving a copy of the project."""

import re
import socket
import urllib.error
import urllib.request

import pytest

from tests.browser.player import GAME
from tests.web.registration import TIME_THE_REGISTRATION, registers_a_worker

TITLE = "game/man_over_board/screens/title.py"
REBUILD_PATIENCE_MILLISECONDS = 180_000
"""The server builds before it answers."""


@pytest.fixture
def served(checkout):
    with checkout.start("serve", "--port", "0") as server:
        try:
            printed = (re.search(r"http://\S+", line) for line in server.stdout)
            yield next(filter(None, printed))[0]
        finally:
            server.terminate()


def labels_on_loading(player, served):
    player.page.goto("about:blank")  # Or the same address with its `#` would not load again.
    return [widget["label"] for widget in player.open(served + GAME)["widgets"]][:2]


def test_serve_shows_each_edit_on_a_reload(checkout, served, player):
    player.page.set_default_navigation_timeout(REBUILD_PATIENCE_MILLISECONDS)
    player.page.add_init_script(TIME_THE_REGISTRATION)
    assert served.startswith("http://127.0.0.1:")
    assert labels_on_loading(player, served) == ["1 Player", "2 Player"]
    assert player.problems == []
    assert not registers_a_worker(player.frame)

    (checkout.folder / "game/brand_new.py").write_text('LABEL = "Solo"\n')
    checkout.edit(TITLE, '"1 Player"', "LABEL")
    checkout.edit(TITLE, "import pygame\n", "import pygame\nfrom game.brand_new import LABEL\n")
    assert labels_on_loading(player, served) == ["Solo", "2 Player"]

    checkout.edit("game/brand_new.py", '"Solo"', '"<b>Solo')
    player.page.goto(served)
    assert 'game/brand_new.py", line 1\n' in player.page.inner_text("body")
    assert '"<b>Solo' in player.page.inner_text("body")

    checkout.edit("game/brand_new.py", '"<b>Solo', '"Alone"')
    assert labels_on_loading(player, served) == ["Alone", "2 Player"]

    assert not checkout.dist.exists()
    with pytest.raises(urllib.error.HTTPError, match="404"):
        urllib.request.urlopen(served + "no-such-file.js")


def test_a_port_in_use_is_named(checkout):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = str(taken.getsockname()[1])
        status, said = checkout.build("serve", "--port", port)
    assert status == 1
    assert f"Could not serve on port {port}" in said


def test_only_what_changed_is_built_again_and_a_failure_keeps_the_last_site(checkout):
    def packs():
        return sorted(file.name for file in checkout.site.glob("*.bundle"))

    assert checkout.build("--no-zips")[0] == 0
    first_packs = packs()
    status, said = checkout.build("--no-zips")
    assert (status, "Packing" in said, "Baking" in said) == (0, False, False)

    checkout.edit("assets/man_over_board/swimmer/looks.py", "#F59E88", "#F59E00")
    status, said = checkout.build("--no-zips")
    assert (status, "Baking man_over_board…" in said) == (0, True)
    assert packs() != first_packs

    page = (checkout.site / "index.html").read_bytes()
    checkout.edit(TITLE, "class TitleScreen", "clas TitleScreen")
    status, said = checkout.build("--no-zips")
    assert (status, TITLE in said, "SyntaxError" in said) == (1, True, True)
    assert (checkout.site / "index.html").read_bytes() == page
