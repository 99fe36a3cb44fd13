"""The worker that fetches bundles comes and goes."""

from tests.browser.player import GAME


def test_an_idle_worker_is_let_go_and_another_fetches_the_next_game(player, host):
    player.open(host.url + GAME)
    player.page.wait_for_function("arcadeBridge.fetch_pack('man_over_board.late') === 1")
    player.wait_until(lambda _: not player.page.workers)
    player.page.evaluate("location.hash = 'small-wiener'")
    player.wait_for_title("small-wiener")
    assert player.problems == []
