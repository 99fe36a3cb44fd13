"""The offline web app, and what a redeploy does to someone who has visited before."""

import io
import json
import shutil

import pytest
from PIL import Image

from game.arcade.catalogue import GAMES
from tests.browser.hosting import StaticHost
from tests.browser.player import GAME, NO_SERVICE_WORKER, Player
from tests.web.checkout import Checkout
from tests.web.registration import TIME_THE_REGISTRATION

OLD, NEW = "1 Player", "Solo"
"""The first button of the game's title, in each version."""

KEPT_PAGE = "caches.match('index.html').then((page) => page?.text())"
KEPT_URLS = """async () => {
  const all = await Promise.all((await caches.keys()).map((name) => caches.open(name)));
  return (await Promise.all(all.map((cache) => cache.keys()))).flat().map(({ url }) => url);
}"""
WORKER_IS_IDLE = "navigator.locks.query().then(({ held, pending }) => !held[0] && !pending[0])"


@pytest.fixture(scope="module")
def new_site(site, options, tmp_path_factory):  # noqa: ARG001  The site's build fills the cache.
    """A later version, in which both the code and the game's pack differ."""
    checkout = Checkout(tmp_path_factory.mktemp("later") / "checkout")
    checkout.edit("game/man_over_board/screens/title.py", f'"{OLD}"', f'"{NEW}"')
    (checkout.folder / "game/baked/man_over_board/news.txt").write_text("New")
    status, said = checkout.build("--no-zips", *options.as_arguments())
    assert status == 0, said
    return checkout.site


def names_in(site):
    return {file.relative_to(site).as_posix() for file in site.rglob("*") if file.is_file()}


def load(player, url):
    with player.leaving():
        player.page.goto("about:blank")
    return player.open(url)


def version_on_loading(player, url):
    return load(player, url + GAME)["widgets"][0]["label"]


def wait_until_kept(player, site):
    page = (site / "index.html").read_text(encoding="utf-8")
    player.wait_until(lambda _: player.page.evaluate(KEPT_PAGE) == page)
    wait_until_idle(player)


def wait_until_idle(player):
    player.wait_until(lambda _: player.page.evaluate(WORKER_IS_IDLE))


def test_one_visit_makes_an_installable_app_that_plays_offline(player, host, site):
    player.page.add_init_script(TIME_THE_REGISTRATION)
    player.open(host.url)
    wait_until_kept(player, site)
    assert player.page.evaluate("registeredAt - readyAt") >= 999
    assert player.page.evaluate("navigator.serviceWorker.ready.then((r) => r.scope)") == host.url
    # Not the .wasm, which is too large for the memory cache of a private window such as this.
    assert sum("library.bundle" in name for name, _ in host.sent) == 1

    chromium = player.page.context.new_cdp_session(player.page)
    found = chromium.send("Page.getAppManifest")
    assert found["errors"] == []
    obstacles = chromium.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert {obstacle["errorId"] for obstacle in obstacles} <= {"in-incognito"}
    icons = json.loads(found["data"])["icons"]
    assert {(icon["sizes"], icon["purpose"]) for icon in icons} == {
        (size, purpose) for size in ("192x192", "512x512") for purpose in ("any", "maskable")
    }
    for icon in icons:
        picture = Image.open(io.BytesIO((site / icon["src"]).read_bytes()))
        assert f"{picture.width}x{picture.height}" == icon["sizes"]

    host.down = True
    assert load(player, host.url + "index.html?seed=7")["game"] == "launcher"
    for menu in ("Settings", "Controls"):
        assert player.choose(menu)["screen"] != "title"
        player.page.go_back()
        player.wait_for_title("launcher")
    for game in GAMES:
        player.page.evaluate("(address) => { location.hash = address; }", game.address)
        player.wait_for_title(game.address)
    assert version_on_loading(player, host.url) == OLD
    player.click(OLD)
    assert player.type_right_keys(3)["score"] == 30
    assert player.problems == []


def test_a_redeploy_opens_at_the_next_load_and_an_open_tab_keeps_its_own(
    player, host, site, new_site
):
    player.open(host.url)
    wait_until_kept(player, site)

    host.folder = new_site
    newcomer = Player(player.page.context.new_page())
    assert version_on_loading(newcomer, host.url) == NEW
    wait_until_kept(newcomer, new_site)

    old_pack = json.loads(player.page.text_content("#manifest"))["packs"]["man_over_board"]
    assert old_pack["url"] not in names_in(new_site)
    size = "(url) => fetch(url).then((file) => file.blob()).then((blob) => blob.size)"
    assert player.page.evaluate(size, old_pack["url"]) == old_pack["bytes"]
    player.page.bring_to_front()
    player.page.evaluate("location.hash = 'man-over-board'")
    player.wait_until(lambda state: OLD in [widget["label"] for widget in state["widgets"]])

    player.page.close()
    assert version_on_loading(newcomer, host.url) == NEW
    only_the_new = {host.url + name for name in names_in(new_site) - {"service-worker.js"}}
    newcomer.wait_until(lambda _: set(newcomer.page.evaluate(KEPT_URLS)) == only_the_new)


def test_a_half_uploaded_deploy_never_replaces_the_good_one(player, host, site, new_site, tmp_path):
    player.open(host.url)
    wait_until_kept(player, site)
    good_page = player.page.evaluate(KEPT_PAGE)

    host.folder = shutil.copytree(new_site, tmp_path / "upload")
    (pack,) = host.folder.glob("man_over_board-*")
    whole = pack.read_bytes()

    pack.unlink()
    assert version_on_loading(player, host.url) == OLD
    pack.write_bytes(whole[:1000])
    player.page.reload(wait_until="commit")
    assert pack.name not in player.page.text_content("#manifest")

    pack.write_bytes(bytes(len(whole)))  # Only its hash gives this one away.
    player.wait_until(lambda _: (pack.name, len(whole)) in host.sent)
    wait_until_idle(player)
    assert player.page.evaluate(KEPT_PAGE) == good_page

    pack.write_bytes(whole)
    assert version_on_loading(player, host.url) == NEW


def test_two_copies_on_one_origin_keep_out_of_each_others_way(player, site, new_site, tmp_path):
    shutil.copytree(site, tmp_path / "www")
    shutil.copytree(new_site, tmp_path / "www/beta")
    with StaticHost(tmp_path / "www") as host:
        for path, copy in (("", site), ("beta/", new_site)):
            load(player, host.url + path)
            wait_until_kept(player, copy)
        host.down = True
        assert version_on_loading(player, host.url) == OLD
        assert version_on_loading(player, host.url + "beta/") == NEW


def test_the_worker_gives_way_to_whatever_takes_its_address(player, host, site, tmp_path):
    player.open(host.url)
    wait_until_kept(player, site)

    (tmp_path / "index.html").write_text("<title>Another project</title>")
    host.folder = tmp_path
    player.page.reload()
    assert player.page.title() == "Another project"

    host.headers = {"Server-Timing": "three-credits-serve"}
    player.page.reload()
    assert player.page.evaluate("navigator.serviceWorker.getRegistration()") is None
    assert player.page.evaluate(KEPT_URLS) == []


def test_with_no_worker_a_host_that_caches_everything_still_gives_no_mix(player, site, new_site):
    player.page.add_init_script(NO_SERVICE_WORKER)
    with StaticHost(site) as host:
        host.headers = {"Cache-Control": "max-age=3600"}
        assert version_on_loading(player, host.url) == OLD
        host.folder, host.sent = new_site, []
        player.page.reload()
        assert player.wait_for_screen("title")["widgets"][0]["label"] == NEW
        assert not any("library.bundle" in name for name, _ in host.sent)

    shared = names_in(site) & names_in(new_site)
    changed = {
        name for name in shared if (site / name).read_bytes() != (new_site / name).read_bytes()
    }
    assert changed == {"index.html"}
