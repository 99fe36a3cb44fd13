"""The zips and covers in `dist/`."""

import json
import re
import zipfile

import pytest
from PIL import Image

from game.arcade.catalogue import GAMES, PACKS, SHARED_PACK
from tests.browser.hosting import StaticHost
from tests.web.checkout import Checkout
from tests.web.registration import TIME_THE_REGISTRATION, registers_a_worker
from web.bundler.editions import ARCADE, EDITIONS
from web.bundler.licences import LICENCES
from web.bundler.reporting import BuildError
from web.release.itch import check_for_itch
from web.release.zips import cover_of, zip_of

each_edition = pytest.mark.parametrize("edition", EDITIONS, ids=lambda edition: edition.name)

FRAME = """<!doctype html><link rel="icon" href="data:,"><body style="margin: 0">
<iframe src="{url}" width="960" height="540" style="border: 0"
  allow="autoplay; fullscreen *; gamepad"></iframe>"""


def test_there_is_an_edition_for_the_arcade_and_for_each_game():
    assert [zip_of(edition).name for edition in EDITIONS] == [
        "three-credits.zip",
        *(f"{game.address}.zip" for game in GAMES),
    ]
    assert ARCADE.packs == list(PACKS)
    assert [edition.packs for edition in EDITIONS[1:]] == [[SHARED_PACK, g.package] for g in GAMES]


@pytest.mark.usefixtures("dist")
@each_edition
def test_a_zip_plays_in_a_cross_origin_frame_under_a_sub_path(edition, player, tmp_path):
    with zipfile.ZipFile(zip_of(edition)) as archive:
        archive.extractall(tmp_path / "game")
    (tmp_path / "store").mkdir()
    with StaticHost(tmp_path / "game") as cdn, StaticHost(tmp_path / "store") as store:
        # Another host name, as on itch.io, so that the frame is a third party with its own process.
        url = cdn.url.replace("127.0.0.1", "localhost")
        (tmp_path / "store/index.html").write_text(FRAME.format(url=url + "index.html"))
        player.page.add_init_script(TIME_THE_REGISTRATION)
        player.page.goto(store.url)
        player.frame = player.page.main_frame.child_frames[0]
        assert player.wait_for_screen("title")["game"] == (edition.only or "launcher")
        assert player.frame.title() == edition.title
        assert not registers_a_worker(player.frame)

        if not edition.only:
            player.click(GAMES[0].name)
            player.wait_for_title(GAMES[0].address)
        for _ in range(10):
            player.wait_ticks(30)
            if player.wait_until(lambda state: state.get("widgets"))["screen"] == "play":
                break
            player.press("Enter")
        assert player.state()["screen"] == "play"
        assert player.problems == []
        assert [r for r in player.requests if not r.startswith((url, store.url))] == []


@pytest.mark.usefixtures("dist")
@each_edition
def test_a_zip_holds_its_own_packs_its_licences_and_its_cover(edition):
    with zipfile.ZipFile(zip_of(edition)) as archive:
        page = archive.read("index.html").decode()
        packs = {
            name.split("-")[0] for name in archive.namelist() if re.match(r"[^/]+bundle", name)
        }
        licences = archive.read(LICENCES).decode("utf-8-sig")
        assert archive.read("cover.png") == cover_of(edition).read_bytes()
    manifest = json.loads(re.search(r'(?s)id="manifest".*?>(.*?)</script>', page)[1])
    assert (
        packs == set(manifest["packs"]) == {*edition.packs, *(g.late_pack for g in edition.games)}
    )
    assert manifest["only"] == edition.only
    assert re.findall(r"\[\[\w+\]\]|cookiecutter", page) == []

    words = " ".join(licences.split()).lower()
    for phrase in (
        "mozilla public license version 2.0",
        "source: https://github.com/pyodide/pyodide/tree/",
        "python software foundation license version 2",
        "gnu lesser general public license",
        "source: https://github.com/pygame-community/pygame-ce/releases/tag/",
        "emscripten authors",
        "sam lantinga",
        "the freetype project license",
        "sil open font license",
        "juan montoreano",
    ):
        assert phrase in words

    with Image.open(cover_of(edition)) as cover:
        assert (cover.format, cover.size) == ("PNG", (630, 500))
        assert len(cover.getcolors(630 * 500)) > 1000


@pytest.mark.usefixtures("dist")
def test_the_arcades_zip_is_the_site_with_a_cover(site):
    with zipfile.ZipFile(zip_of(ARCADE)) as archive:
        zipped = {name: archive.read(name) for name in archive.namelist() if name != "cover.png"}
    files = (file for file in site.rglob("*") if file.is_file())
    assert zipped == {file.relative_to(site).as_posix(): file.read_bytes() for file in files}


@pytest.mark.usefixtures("dist")
def test_another_checkout_makes_the_same_bytes_once_and_touches_no_saves(
    options, tmp_path, data_folder
):
    checkout = Checkout(tmp_path / "my checkout")
    status, said = checkout.build(*options.as_arguments())
    assert (status, "Zipping" in said) == (0, True)
    for file in (name(edition) for edition in EDITIONS for name in (zip_of, cover_of)):
        assert (checkout.dist / file.name).read_bytes() == file.read_bytes(), file.name
    assert list(data_folder.iterdir()) == []

    status, said = checkout.build(*options.as_arguments())
    assert (status, "Zipping" in said) == (0, False)


@pytest.mark.parametrize(
    ("at_the_limit", "one_more", "message"),
    [
        ({f"{n}.png": 1 for n in range(999)}, {"last.png": 1}, "1001 files.*limit is 1000"),
        ({"a": 200_000_000}, {"a": 201_000_000}, "a is 201.0 MB.*limit is 200 MB"),
        (dict.fromkeys("abcd", 125_000_000), {"e": 1_000_000}, "501.0 MB.*limit is 500 MB"),
        ({"x" * 240: 1}, {"y" * 241: 1}, "241 characters.*limit is 240"),
    ],
    ids=["files", "one file", "total", "path"],
)
def test_each_of_itchs_limits_is_named_when_it_is_passed(at_the_limit, one_more, message):
    sizes = {"index.html": 0} | at_the_limit
    check_for_itch("game.zip", sizes)
    with pytest.raises(BuildError, match=f"(?s)would refuse game.zip.*{message}"):
        check_for_itch("game.zip", sizes | one_more)


def test_a_page_that_is_not_at_the_root_is_refused():
    with pytest.raises(BuildError, match=r"no index\.html at its root"):
        check_for_itch("game.zip", {"web/index.html": 1})
