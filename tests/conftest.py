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


@pytest.fixture(autouse=True)
def data_folder(tmp_path_factory, monkeypatch):
    """No test may touch the saves of whoever runs it."""
    folder = tmp_path_factory.mktemp("data")
    monkeypatch.setenv("THREE_CREDITS_DATA", str(folder))
    return folder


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
