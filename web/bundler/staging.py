"""The copy of the project that pygbag packs. It works on a copy because it may rewrite sources."""

import shutil
import sys
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import NotRequired, TypedDict

from assets.bakery.store import LATE_FILES, files_under
from game.arcade.catalogue import SHARED_PACK
from web.bundler import scripts
from web.bundler.bundles import BUNDLE_SUFFIX, bundle, tight_bundle
from web.bundler.cache import key_of, key_of_files
from web.bundler.editions import ARCADE, Edition
from web.bundler.paths import BAKED, GAME, PAGE, ROOT, WEB
from web.bundler.reporting import run

APP_NAME = "three-credits"

_NOT_FOR_THE_BROWSER = (BAKED, GAME / "web_builder", GAME / "cli.py", GAME / "__main__.py")


class Download(TypedDict):
    """A file for the page to fetch. Knowing each size is what makes its progress bar true."""

    url: str
    bytes: int
    isXz: NotRequired[bool]


def game_sources() -> list[Path]:
    return [
        file
        for file in files_under(GAME)
        if not any(map(file.is_relative_to, _NOT_FOR_THE_BROWSER))
    ]


def key_of_inputs() -> str:
    """Changes with anything that a site is packed from, apart from the runtime."""
    ours = [ROOT / "main.py", WEB / "package-lock.json", *files_under(WEB / "bundler")]
    return key_of(
        key_of_files([*game_sources(), *files_under(BAKED)], GAME),
        key_of_files([*ours, *files_under(PAGE)], ROOT),
    )


def pack_files(name: str) -> list[Path]:
    """Leaves out the pictures that are for the page and not the game."""
    return [file for file in files_under(BAKED / name) if file.parent.name != "page"]


def copy_files(files: Iterable[Path], base: Path, destination: Path) -> None:
    for file in files:
        copy = destination / file.relative_to(base)
        copy.parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(file, copy)


class Staging:
    """pygbag packs `app` into the `.apk`, except for `static`, which it puts beside the page.

    Static files are named by their content, so a browser can never mix two versions of the site.
    """

    def __init__(self, scratch: Path, edition: Edition = ARCADE) -> None:
        self.edition = edition
        self.scratch = scratch
        self.app = scratch / APP_NAME
        self.static = self.app / "static"
        self.static.mkdir(parents=True)
        copy_files([ROOT / "main.py"], ROOT, self.app)

    def add_folder(self, name: str, files: Iterable[Path]) -> str:
        """Puts the files side by side, wherever each came from."""
        contents = {file.name: file.read_bytes() for file in sorted(files)}
        folder = f"{name}-{key_of(*contents, *contents.values())}"
        (self.static / folder).mkdir()
        for file_name, content in contents.items():
            (self.static / folder / file_name).write_bytes(content)
        return folder

    def add_packs(self, code_of_packs: Mapping[str, list[Path]]) -> dict[str, object]:
        """Adds the edition's packs and the script that opens them, and says where they are."""
        return {
            "worker": self._add_file("worker", ".js", scripts.joined("worker.js").encode())["url"],
            "packs": self._add_bundles(code_of_packs),
            "sharedPack": SHARED_PACK,
            "packOfAddress": self.edition.pack_of_address,
            "only": self.edition.only,
        }

    def download(self, url: str) -> Download:
        return {"url": url, "bytes": (self.static / url).stat().st_size}

    def pack(self, template: str, *options: str) -> Path:
        """Gives the folder of the site. Without a local template and icon, pygbag would hang."""
        template_file = self.scratch / "index.tmpl"
        template_file.write_text(template, encoding="utf-8")
        pygbag = (sys.executable, "-m", "pygbag", "--build", "--no_opt")
        icon = BAKED / SHARED_PACK / "page/icon.png"
        page = ("--title", self.edition.title, "--template", template_file, "--icon", icon)
        run(*pygbag, *page, *options, self.app, cwd=self.app)
        return self.app / "build" / "web"

    def _add_bundles(self, code_of_packs: Mapping[str, list[Path]]) -> dict[str, Download]:
        late_packs = {game.package: game.late_pack for game in self.edition.games}
        bundles = {}
        for pack in self.edition.packs:
            late = (BAKED / pack / LATE_FILES).read_text(encoding="utf-8").split()
            first = [file for file in pack_files(pack) if file.name not in late]
            packed = bundle(_contents(pack, first + code_of_packs.get(pack, [])))
            bundles[pack] = self._add_file(pack, BUNDLE_SUFFIX, packed)
            if name := late_packs.get(pack):
                packed = tight_bundle(_contents(pack, [BAKED / pack / file for file in late]))
                bundles[name] = {**self._add_file(name, BUNDLE_SUFFIX, packed), "isXz": True}
        return bundles

    def _add_file(self, name: str, suffix: str, content: bytes) -> Download:
        url = f"{name}-{key_of(content)}{suffix}"
        (self.static / url).write_bytes(content)
        return self.download(url)


def _contents(pack: str, files: list[Path]) -> dict[str, bytes]:
    return {f"{pack}/{file.name}": file.read_bytes() for file in files}
