"""Takes the README's pictures from the built site. Run it with `./build.sh screenshots`."""

from tests.browser.hosting import StaticHost
from tests.browser.player import Player, chromium
from web.bundler.paths import ROOT, SITE

PICTURES = ROOT / "docs" / "pictures"


def main():
    PICTURES.mkdir(exist_ok=True)
    with chromium() as browser, StaticHost(SITE) as host:
        player = Player(browser.new_page(viewport={"width": 960, "height": 540}))

        def take(name):
            player.picture().save(PICTURES / f"{name}.jpg", quality=85, subsampling=0)
            print(f"Wrote docs/pictures/{name}.jpg")

        player.open(host.url + "?seed=7")
        player.wait_ticks(60)
        take("launcher")

        player.click("Controls")
        player.wait_ticks(30)
        take("controls")

        player.click("Back")
        player.click("Man Over Board")
        player.wait_for_title("man-over-board")
        player.click("1 Player")
        player.type_right_keys(14, delay_ms=60)
        player.wait_until(lambda state: state["depth"] > 0.75)
        player.type_right_keys(5, delay_ms=150)
        take("play")


if __name__ == "__main__":
    main()
