"""Random keys, clicks, touches and pads on the real page. `tests.soak --browser` does more."""

import random

import pytest

from tests.soak.in_browser import visit
from tests.soak.report import Report
from tests.soak.starts import STARTS

TICKS = 150


@pytest.mark.parametrize("start", ["a swim", "mid-adventure", "the sandbox"])
def test_random_input_brings_no_error_screen_and_no_complaint(browser, host, start):
    report = Report()
    visit(browser, host.url, STARTS[start], random.Random(start), TICKS, report)
    assert f"{STARTS[start].address.partition('/')[0]}: play" in report.screens
