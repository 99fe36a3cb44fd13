import json
import os

import pytest
from hypothesis import settings

from web.bundler.baking import bake
from web.bundler.paths import SITE
from web.bundler.site import Options, build_site

os.environ["SDL_VIDEODRIVER"] = os.environ["SDL_AUDIODRIVER"] = "dummy"

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("seeded")

pytest_plugins = ["tests.browser.fixtures"]


@pytest.fixture(scope="session")
def baked():
    bake()


@pytest.fixture(scope="session")
def options():
    """Those that `./build.sh test` was given."""
    return Options(*json.loads(os.environ.get("THREE_CREDITS_TEST_OPTIONS", "[]")))


@pytest.fixture(scope="session")
def site(options):
    build_site(options)
    return SITE
