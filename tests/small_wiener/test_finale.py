"""The tower's gate, the Duchess's room, the ending, and the castle afterwards."""

import json

import pygame
import pytest

from game.arcade.venue import Venue
from game.engine.devices.hub import Devices
from game.engine.replay import read_replay
from game.engine.run import Run
from game.kit.pack import Pack
from game.small_wiener.content.afterwards import TALK_AFTER_DINNER
from game.small_wiener.content.curtain_call import CREDITS, PARADE
from game.small_wiener.content.folk import FOLK
from game.small_wiener.content.prizes import CLOCK_PARTS
from game.small_wiener.content.story import ENDING
from game.small_wiener.rules import RULEBOOK
from game.small_wiener.rules.enemy import Condition
from game.small_wiener.rules.step import step
from game.small_wiener.view.adventure import AdventureView
from game.small_wiener.view.captions import Captions
from game.small_wiener.view.props import Props
from tests.bots.foresight import buttons
from tests.bots.record import file_of
from tests.headless import Headless, Shelf
from tests.small_wiener.expedition import Expedition
from tests.small_wiener.hands import GAME, KEYS, after, hold
from tests.small_wiener.test_adventure_screens import IN_THE_HALL, read_through, resumed

pytestmark = pytest.mark.usefixtures("baked")

FED = IN_THE_HALL._replace(cleared=frozenset({"dial"}))
TITLES_MOON = pygame.Rect(640, 110, 60, 60)
DIALS_GLASS, MINUTE_HAND = pygame.Rect(500, 190, 40, 30), pygame.Rect(455, 140, 40, 40)


def finished_title():
    progress = json.dumps({"format": 1, "data": {"has_finished": True}})
    return Headless(GAME, storage=Shelf({GAME: progress}))


def at_the_ending():
    arcade = finished_title()
    assert arcade.choose("Ending")["screen"] == "story"
    return arcade


def at_the_credits():
    arcade = at_the_ending()
    arcade.run_frames(70)
    assert arcade.press("Escape")["screen"] == "credits"
    return arcade


def mash(arcade, names, frames):
    for beat in range(frames // 6):
        arcade.press(KEYS[names[beat % len(names)]])
        arcade.run_frames(5)


def cards_seen(arcade):
    return sum(card.words in " ".join(arcade.announcements) for card in ENDING)


def is_warm(arcade, area):
    red, _, blue, _ = pygame.transform.average_color(arcade.canvas, area)
    return red > blue


def test_buttons_still_being_mashed_neither_turn_nor_skip_the_ending():
    arcade = at_the_ending()
    mash(arcade, ("square", "cross", "circle", "start"), 300)
    assert (arcade.state()["screen"], cards_seen(arcade)) == ("story", 1)
    arcade.run_frames(60)
    mash(arcade, ("square", "circle", "triangle"), 60)
    assert cards_seen(arcade) == 1
    arcade.press("Enter")
    assert cards_seen(arcade) == 2


def test_confirm_however_fast_leaves_each_card_up_for_two_seconds():
    arcade = at_the_ending()
    mash(arcade, ("cross",), 110)
    assert cards_seen(arcade) == 1
    mash(arcade, ("cross",), 110)
    assert cards_seen(arcade) == 2


def test_left_alone_the_whole_cast_is_named_and_the_credits_wait():
    arcade = at_the_credits()
    assert after(arcade, 2700)["screen"] == "credits"
    said = " ".join(arcade.announcements)
    assert all(player.label in said for player in PARADE)
    assert all(name in said for _, name in CREDITS)
    assert arcade.press("Enter")["screen"] == "title"


def test_each_skip_is_heard_and_the_credits_can_be_left_by_clicks_alone():
    arcade = at_the_credits()
    assert arcade.audio.count("menu-choose") == 2
    arcade.run_frames(70)
    arcade.click("Skip")
    arcade.run_frames(140)
    assert arcade.click("Next")["screen"] == "title"
    assert arcade.audio.count("menu-choose") == 4


def test_the_title_offers_the_ending_and_is_at_sunset_only_after_dinner():
    for arcade, has_dined in ((Headless(GAME), False), (finished_title(), True)):
        labels = [widget["label"] for widget in after(arcade, 20)["widgets"]]
        assert ("Ending" in labels, is_warm(arcade, TITLES_MOON)) == (has_dined, has_dined)


def test_the_keeper_knows_that_dinner_was_served():
    arcade = resumed(FED)
    hold(arcade, "ArrowRight", 56)
    arcade.press("KeyV")
    read_through(arcade, "talk")
    assert all(line in " ".join(arcade.announcements) for line in TALK_AFTER_DINNER["keeper"])
    assert TALK_AFTER_DINNER.keys() <= FOLK.keys()


def view_of(state, arcade):
    venue = Venue(arcade, Devices(touch_screen_first=False))
    props = Props(Pack("small_wiener", arcade.audio), venue.prompts, venue.feedback)
    return AdventureView(props, Captions(props), state, state.quest)


@pytest.mark.parametrize(
    ("found", "chimes", "sign"),
    [(CLOCK_PARTS, 3, "All three parts are in"), (CLOCK_PARTS[:2], 0, "whoever brings")],
)
def test_the_towers_gate_takes_the_parts_only_together_and_its_sign_knows(found, chimes, sign):
    arcade, state = Headless(GAME), Expedition("hall", (14, 13), found).state
    view = view_of(state, arcade)
    for _ in range(90):
        view.update(step(state, next(iter(buttons(".")))))
    assert arcade.audio.count("trial-step") == chimes
    assert sign in view.world.fixtures.sign()


@pytest.mark.parametrize("is_calm", [False, True])
def test_each_phase_relights_the_dial_whose_hands_tremble_only_with_shake_on(is_calm):
    arcade = Headless(GAME, prefers_reduced_motion=is_calm)
    replay = read_replay(file_of("unhit-duchess").read_bytes())
    run = Run(RULEBOOK, replay.seed, replay.setup)
    view, glasses, hands = view_of(run.state, arcade), {}, set()
    for letters in (letters for ticks, letters in replay.commands for _ in range(ticks)):
        view.update(run.advance(RULEBOOK.decode(letters)))
        for boss in run.state.enemies:
            if (stage := (len(boss.kind.phases), boss.is_alive)) not in glasses:
                view.world.draw(arcade.canvas)
                glasses[stage] = pygame.transform.average_color(arcade.canvas, DIALS_GLASS)
            if stage == (1, True) and boss.condition is Condition.RAGING:
                view.world.draw(arcade.canvas)
                hands.add(arcade.pixels(MINUTE_HAND))
    assert len(set(glasses.values())) == 4
    assert (len(hands) == 1) is is_calm
    assert arcade.audio.count("chime") == 1
