"""The build of the site in a checkout, top to bottom."""

import shutil

from web.bundler.baking import bake
from web.bundler.cache import exclusive, key_of
from web.bundler.options import Options, runtime_for
from web.bundler.own_page import pack_with_runtime
from web.bundler.paths import BUILD, SITE
from web.bundler.reporting import step
from web.bundler.staging import Staging, key_of_inputs
from web.bundler.stock_page import pack_for_stock_runtime

STAMP = BUILD / "site.stamp"
SITE_LOCK = BUILD / "site.lock"


def build_site(options: Options) -> None:
    """Writes `build/web`, unless it is up to date. A failed build leaves the last good one."""
    with exclusive(SITE_LOCK):
        runtime = None if options.stock_runtime else runtime_for(options)
        bake()
        stamp = key_of(runtime.folder.name if runtime else options.cdn, key_of_inputs())
        if (SITE / "index.html").is_file() and STAMP.is_file() and STAMP.read_text() == stamp:
            return

        scratch = BUILD / "staging"
        shutil.rmtree(scratch, ignore_errors=True)
        with step("Packing the game"):
            staging = Staging(scratch)
            if runtime:
                packed = pack_with_runtime(staging, runtime)
            else:
                packed = pack_for_stock_runtime(staging, options.cdn)

        STAMP.unlink(missing_ok=True)
        shutil.rmtree(SITE, ignore_errors=True)
        packed.rename(SITE)
        STAMP.write_text(stamp)
        shutil.rmtree(scratch)
