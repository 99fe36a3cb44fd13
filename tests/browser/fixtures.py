import pytest

from tests.browser.hosting import StaticHost
from tests.browser.player import NO_SERVICE_WORKER, Player, chromium


@pytest.fixture(scope="session")
def browser():
    """With no Chromium this raises, and so fails every test that needs one."""
    with chromium() as launched:
        yield launched


@pytest.fixture
def host(site):
    with StaticHost(site) as serving:
        yield serving


@pytest.fixture
def player(browser):
    with browser.new_context(viewport={"width": 960, "height": 540}) as context:
        yield Player(context.new_page())


@pytest.fixture
def online_only(player):
    """The offline copy would fetch every file again, and hide a fault that comes later."""
    player.page.add_init_script(NO_SERVICE_WORKER)


@pytest.fixture
def phone(browser):
    """A touch screen held sideways."""
    shape = {"width": 844, "height": 390}
    with browser.new_context(viewport=shape, has_touch=True, is_mobile=True) as context:
        yield Player(context.new_page())
