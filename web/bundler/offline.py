"""Makes a packed site an installable web app. The other half is in web/page/offline/."""

import base64
import hashlib
import json
import shutil
from pathlib import Path

from assets.bakery.store import files_under
from game.arcade.catalogue import SHARED_PACK
from game.arcade.content.palette import INK
from web.bundler.editions import Edition
from web.bundler.paths import BAKED, PAGE
from web.bundler.staging import Staging

WEB_MANIFEST = "manifest.webmanifest"
SERVICE_WORKER = "service-worker.js"

_ICON_SIZES = (192, 512)
_ICON_STEMS = {"any": "icon", "maskable": "icon-maskable"}


def add_icons(staging: Staging) -> str:
    pictures = BAKED / SHARED_PACK / "page"
    names = (f"{stem}-{size}.png" for stem in _ICON_STEMS.values() for size in _ICON_SIZES)
    return staging.add_folder("icons", (pictures / name for name in names))


def make_installable(site: Path, edition: Edition, icons: str) -> str:
    """Gives what goes in the page's head. It lists the site, so all else must be in place."""
    (site / WEB_MANIFEST).write_bytes(json.dumps(_web_manifest(edition, icons), indent=2).encode())
    files = {
        file.relative_to(site).as_posix(): _fingerprint(file)
        for file in files_under(site)
        if file != site / "index.html"
    }
    shutil.copyfile(PAGE / "offline" / SERVICE_WORKER, site / SERVICE_WORKER)
    register = (PAGE / "offline/register.js").read_text(encoding="utf-8")
    return (
        f'<script id="three-credits-files" type="application/json">{json.dumps(files)}</script>\n'
        f'<link rel="manifest" href="{WEB_MANIFEST}">\n'
        f'<link rel="apple-touch-icon" href="{icons}/icon-maskable-192.png">\n'
        f"<script>\n{register}</script>"
    )


def _web_manifest(edition: Edition, icons: str) -> dict[str, object]:
    # No `id`: it is read from the origin's root, so two copies on one origin would be one app.
    return {
        "name": edition.title,
        "description": edition.description,
        "start_url": "index.html",
        "scope": "./",
        "display": "standalone",
        "orientation": "landscape",
        "background_color": INK,
        "theme_color": INK,
        "categories": ["games"],
        "icons": [
            {
                "src": f"{icons}/{stem}-{size}.png",
                "sizes": f"{size}x{size}",
                "type": "image/png",
                "purpose": purpose,
            }
            for purpose, stem in _ICON_STEMS.items()
            for size in _ICON_SIZES
        ],
    }


def _fingerprint(file: Path) -> dict[str, object]:
    content = file.read_bytes()
    digest = base64.b64encode(hashlib.sha256(content).digest()).decode()
    return {"bytes": len(content), "integrity": f"sha256-{digest}"}
