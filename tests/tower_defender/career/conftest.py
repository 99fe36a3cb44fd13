import pytest

from tests.tower_defender.screens.players import Keys, Mouse, Pad, Touch


@pytest.fixture(autouse=True)
def _pictures(baked):
    """Most tests here draw."""


@pytest.fixture(params=[Mouse, Touch, Keys, Pad])
def device(request):
    return request.param
