import threading
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from web.bundler.cache import cached_folder

pytestmark = pytest.mark.usefixtures("empty_cache")


def test_an_interrupted_folder_is_made_again_from_nothing():
    def interrupted(folder):
        (folder / "half").touch()
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        cached_folder("thing", "key", interrupted)
    folder = cached_folder("thing", "key", lambda folder: (folder / "whole").touch())
    assert [file.name for file in folder.glob("[a-z]*")] == ["whole"]


def test_builds_at_the_same_time_fill_a_folder_once():
    fills, together = [], threading.Barrier(4)

    def fill(folder):
        fills.append(folder)
        time.sleep(0.1)

    def build(_):
        together.wait()
        return cached_folder("thing", "key", fill)

    with ThreadPoolExecutor(4) as builds:
        assert set(builds.map(build, range(4))) == set(fills)
    assert len(fills) == 1
