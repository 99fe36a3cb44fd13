import pytest

from tests.tower_defender.screens.players import Keys, Mouse, Pad, Touch


@pytest.fixture(autouse=True)
def _pictures(baked):
    """Every test here draws."""


@pytest.fixture(params=[Mouse, Touch, Keys, Pad])
def anyone(request):
    return request.param()


@pytest.fixture(params=[Mouse, Touch])
def pointer(request):
    return request.param()
