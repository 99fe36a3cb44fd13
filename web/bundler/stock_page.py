"""Packs the game for pygbag's stock page, which loads its runtime from pygbag's CDN."""

import json
from pathlib import Path

from game.engine.geometry import PICTURE_HEIGHT, PICTURE_WIDTH
from web.bundler import scripts
from web.bundler.download import download
from web.bundler.licences import LICENCES, site_licences
from web.bundler.paths import PAGE, ROOT
from web.bundler.staging import Staging, copy_files, game_sources, pack_files

_ADVICE = (
    "pygbag's stock runtime needs the internet. Check your connection, name a mirror with --cdn, "
    "or leave out --runtime pygbag to ship the runtime beside the game."
)


def pack_for_stock_runtime(staging: Staging, cdn: str) -> Path:
    # Fetched here, because pygbag would retry an unreachable CDN for ever.
    template_file = staging.scratch / "default.tmpl"
    download(cdn + template_file.name, template_file, _ADVICE)

    # Only our own page can put files into Python's file system, so here all the code and the
    # pictures ride in the .apk. The bridge still fetches each pack for its sounds.
    copy_files(game_sources(), ROOT, staging.app)
    for pack in staging.edition.packs:
        silent = (file for file in pack_files(pack) if file.suffix != ".ogg")
        copy_files(silent, ROOT, staging.app)
    (staging.static / "guest.js").write_text(scripts.joined("guest.js"), encoding="utf-8")
    (staging.static / "packs.json").write_text(json.dumps(staging.add_packs(code_of_packs={})))
    (staging.static / LICENCES).write_bytes(site_licences(staging.edition, of_runtime=""))

    watchdog = (PAGE / "watchdog.js").read_text(encoding="utf-8")
    template = template_file.read_text(encoding="utf-8")
    template += f'\n<script data-cdn="{{{{cookiecutter.cdn}}}}">\n{watchdog}</script>\n'
    size = ("--width", str(PICTURE_WIDTH), "--height", str(PICTURE_HEIGHT))
    return staging.pack(template, "--cdn", cdn, "--ume_block", "0", *size)
