import socket

import pytest

from tests.web.checkout import Checkout


@pytest.fixture
def checkout(site, tmp_path):  # noqa: ARG001  The site's build fills the cache that this shares.
    return Checkout(tmp_path / "my checkout")


@pytest.fixture
def empty_cache(tmp_path, monkeypatch):
    monkeypatch.setenv("THREE_CREDITS_CACHE", str(tmp_path / "cache"))
    return tmp_path / "cache"


@pytest.fixture
def refusing_url():
    """A port of our own that is bound, so that nothing else has it, but takes no connections."""
    with socket.socket() as unheard:
        unheard.bind(("127.0.0.1", 0))
        yield f"http://127.0.0.1:{unheard.getsockname()[1]}/"
