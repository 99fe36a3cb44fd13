"""`./build.sh screenshots`: the README's and the manual's pictures, from the built site."""

from random import Random

from game.engine.pacer import TICKS_PER_SECOND
from game.tower_defender.content.layout import on_picture
from tests.bots.bouts import at_the_door
from tests.bots.typist import beside
from tests.browser.adventuring import resume
from tests.browser.hosting import StaticHost
from tests.browser.player import Player, chromium
from tests.gallery.castle_picture import castle_picture
from tests.gallery.trailer import save_trailer
from tests.tower_defender.career.shelves import after_winning
from web.bundler.paths import ROOT, SITE

PICTURES = ROOT / "docs" / "pictures"


FINGERS = Random(4)

PARTIES = {
    "Boss": 0,
    "Splitter": 3,
    "Brute": 12,
    "Shielded": 18,
    "Flyer": 37,
    "Armoured": 39,
    "Walker": 44,
}
"""The second at which each is sent."""
AMBUSH_SECOND = 48
TOWERS = (
    ("Missile", (4, 6), 2),
    ("Lightning", (7, 4), 2),
    ("Poison", (8, 7), 1),
    ("Flame", (12, 7), 2),
    ("Freeze", (15, 4), 2),
    ("Bullet", (14, 7), 2),
    ("Grenade", (6, 1), 0),
    ("Plasma", (11, 1), 1),
    ("Saw", (16, 7), 1),
    ("Lazer", (9, 3), 1),
)
"""Each with its tile and its upgrades. The last one's card is left open."""


def _type_until(player, holds, slip_chance=0.07):
    """For both players, if there are two, at some 35 words a minute."""
    while not holds(state := player.state()):
        for own in filter(None, (state, state.get("rival"))):
            wanted = own["row"][own["pointer"]]
            slips = FINGERS.random() < slip_chance * (4 if wanted == "r" else 1)
            player.page.keyboard.type(beside(wanted, FINGERS) if slips else wanted)
        player.wait_ticks(round(FINGERS.lognormvariate(2.7, 0.4)))


def _land_a_second_hit(player):
    """At quarter speed, so that the moment outlasts the taking of its picture."""
    player.page.keyboard.down("ArrowRight")
    player.wait_until(lambda state: state["enemies"][0]["x"] - state["x"] < 130)
    player.page.keyboard.up("ArrowRight")
    player.wait_ticks(60)
    player.press("m")
    for _ in range(2):
        player.choose("Speed")
    player.click("Back")
    for hits in (1, 2):
        player.press("x")
        player.wait_until(lambda state, hits=hits: state["combo"] == hits)
    player.wait_ticks(12)


def _meet_the_admiral(player, host):
    player.open(host.url + "#small-wiener")
    resume(player, at_the_door("duck", (1, 1, 2, 1, 1)).quest.saved)
    player.page.keyboard.down("ArrowLeft")
    player.wait_until(lambda state: state["room"] == "tub" and state["x"] < 620)
    player.page.keyboard.up("ArrowLeft")
    player.wait_until(lambda state: state["enemies"][0]["phase"] == "hitbox")
    player.wait_ticks(22)
    player.press("x")


def _spring_an_ambush(player, host):
    """Time is stopped while the towers go up, and slowed for the picture."""

    def wait_for_second(second):
        player.wait_until(lambda state: state["clock"] >= second * TICKS_PER_SECOND)

    player.open(host.url + "#tower-defender/sandbox")
    player.wait_for_screen("play")
    player.click("2×")
    for peep, second in PARTIES.items():
        wait_for_second(second)
        player.click(peep)
    wait_for_second(AMBUSH_SECOND)
    stopped_at = player.click("Pause")["clock"] / TICKS_PER_SECOND
    for tower, tile, upgrades in TOWERS:
        player.click(tower)
        for _ in ("build", "select"):
            player.page.mouse.click(*on_picture(*tile))
            player.state()
        for _ in range(upgrades):
            player.click("Upgrade")
    player.wait_ticks(90)
    player.click("½×")
    wait_for_second(stopped_at + 0.7)


def _look_over_the_levels(player, host):
    saves = after_winning(7, stars=2).texts
    player.page.evaluate(
        "saves => saves.forEach(([name, text]) => localStorage.setItem(name, text))",
        [[f"three-credits/{name}", text] for name, text in saves.items()],
    )
    player.open(host.url + "?seed=8#tower-defender/levels")
    player.wait_for_screen("levels")
    player.wait_ticks(30)


def main():
    PICTURES.mkdir(exist_ok=True)
    with chromium() as browser, StaticHost(SITE) as host:
        player = Player(browser.new_page(viewport={"width": 960, "height": 540}))

        def take(name):
            player.picture().save(PICTURES / f"{name}.jpg", quality=80, optimize=True)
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
        _type_until(player, lambda state: state["pearl"])
        player.wait_until(lambda state: state["depth"] > 0.8)
        player.type_right_keys(1)
        player.wait_ticks(6)
        take("play")

        _type_until(player, lambda state: state["screen"] == "results")
        player.wait_ticks(70)
        take("results")

        for label in ("Title", "2 Player", "Start"):
            player.wait_ticks(30)
            player.click(label)
        _type_until(player, lambda state: state["stage"] == "night")
        dusk_ended = player.state()["tick"]
        _type_until(player, lambda state: state["tick"] > dusk_ended + 120)
        multiplier = player.state()["multiplier"]
        _type_until(player, lambda state: state["multiplier"] > multiplier, slip_chance=0)
        player.wait_ticks(18)
        take("match")

        player.open(host.url + "#small-wiener/training")
        player.wait_until(lambda state: state.get("room"))
        _land_a_second_hit(player)
        take("training")

        _meet_the_admiral(player, host)
        take("boss")

        _spring_an_ambush(player, host)
        take("battle")

        _look_over_the_levels(player, host)
        take("levels")
        player.page.close()

        save_trailer(browser, host.url, PICTURES / "trailer.webp")
        print("Wrote docs/pictures/trailer.webp")

    castle_picture().save(PICTURES / "castle.jpg", quality=70, optimize=True)
    print("Wrote docs/pictures/castle.jpg")


if __name__ == "__main__":
    main()
