"""The tab ends at random moments. `python -m tests.soak --closings N` does this for longer."""

from tests.soak.closing import GAMES, Closer


def test_each_game_opens_its_last_save_after_an_ordinary_close_and_after_a_kill(
    browser, host, tmp_path
):
    closer = Closer(browser.browser_type, host.url, tmp_path)
    lines = list(closer.close_at_random(seed=1, count=2 * len(GAMES)))
    for game in GAMES:
        endings = " ".join(line for line in lines if line.startswith(game))
        assert ("closed" in endings, "killed" in endings) == (True, True)
