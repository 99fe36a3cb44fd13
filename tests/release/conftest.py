import pytest

from web.release.zips import build_zips


@pytest.fixture(scope="session")
def dist(site, options):  # noqa: ARG001  The site's build bakes the assets.
    build_zips(options)
