"""What the adventure says, when it says it, and where."""

import pygame
import pytest

from game.engine.signals import KeyDown
from game.small_wiener.content.bestiary import DOORCAT, FOOTCAT
from game.small_wiener.content.bosses import DUCHESS
from game.small_wiener.content.castle import CASTLE
from game.small_wiener.content.happenings import What
from game.small_wiener.content.room import Spot
from game.small_wiener.content.stats import EXP_FOR_LEVEL
from game.small_wiener.rules.enemy import Condition, Enemy
from game.small_wiener.saves.assists import Assists
from game.small_wiener.view.boss_advice import BossAdvice
from game.small_wiener.view.camera import Camera
from game.small_wiener.view.notices import Notices
from game.small_wiener.view.strip import FOOT, Strip, area_of_art
from tests.headless import Headless
from tests.small_wiener.expedition import Expedition
from tests.small_wiener.hands import GAME, after, hold
from tests.small_wiener.test_adventure_screens import IN_THE_HALL, resumed, stored


class Pupil:
    """Plays an expedition a tick at a time, and keeps all that it is told."""

    def __init__(self, there):
        self.there = there
        self.notices, self.advice = Notices(there.state, there.quest), BossAdvice(there.state)
        self.told = []

    def press(self, letters=".", ticks=1):
        for _ in range(ticks):
            for event in self.there.press(letters).state.events:
                self.notices.hear(event)
                self.advice.hear(event)
            self.notices.update("")
            self.advice.update()
            self.told.append(self.notices.line)
        return self

    def until(self, holds, letters="."):
        for _ in range(1200):
            if holds():
                return self
            self.press(letters)
        raise AssertionError(f"It never came: {self.there.art}")

    def was_told(self, words):
        return any(words in line for line in self.told)


class WidestCaptions:
    def plate_for(self, _line, centre):
        return pygame.Rect(0, 0, 900, 42).move_to(center=centre)


def test_a_tip_waits_until_the_fight_is_over():
    there = Expedition.against(FOOTCAT, meter=100, assists=Assists(damage_percent=0))
    pupil = Pupil(there).press(ticks=300)
    assert (pupil.was_told("Footcat"), pupil.was_told("Time is full")) == (True, False)
    pupil.until(lambda: not there.foe.is_alive, "rS").press(ticks=300)
    assert pupil.was_told("Time is full")


def test_word_of_full_time_ends_when_some_is_spent():
    there = Expedition("front-gate", (5, 13))
    there.art.meter = 100
    pupil = Pupil(there).press(ticks=10)
    assert "Time is full" in pupil.notices.line
    assert pupil.press("S").press(ticks=4).press("C").notices.line == ""


def test_how_to_get_up_is_said_only_while_he_is_down():
    there = Expedition.against(DUCHESS, assists=Assists(damage_percent=0))
    pupil = Pupil(there).until(lambda: there.heard(What.KNOCKED_DOWN))
    assert "Knocked down?" in pupil.notices.line
    assert "Knocked down?" not in pupil.until(lambda: there.art.action == "rise").notices.line


def test_the_duchess_asks_for_a_grab_from_the_start_but_never_as_she_attacks():
    there = Expedition.against(DUCHESS, gap=200, assists=Assists(damage_percent=0))
    pupil = Pupil(there).until(lambda: there.foe.condition is Condition.READY)
    assert "grab" in pupil.advice.line
    assert pupil.until(lambda: there.foe.phase).advice.line == ""


def test_doing_as_she_asks_works_and_ends_the_advice():
    there = Expedition.against(DUCHESS, assists=Assists(damage_percent=0))
    pupil = Pupil(there)
    pupil.until(lambda: pupil.advice.line).press("T").press(ticks=12)
    assert there.foe.is_open
    assert pupil.until(lambda: there.foe.condition is Condition.READY).advice.line == ""


def test_the_assist_for_damage_dealt_doubles_a_blow_but_opens_no_guard():
    def damage(kind, assists):
        there = Expedition.against(kind, assists=assists).press("S .*12")
        return kind.hp - there.foe.hp

    doubled = Assists(dealt_percent=200)
    assert (damage(FOOTCAT, Assists()), damage(FOOTCAT, doubled)) == (8, 16)
    assert damage(DOORCAT, doubled) == 0


@pytest.mark.parametrize("room", [name for name, room in CASTLE.items() if room.signs])
def test_no_sign_is_put_over_art(room):
    for number in range(1, len(CASTLE[room].signs) + 1):
        state = Expedition(room, CASTLE[room].cells(str(number))[0]).state
        strip, camera = Strip(WidestCaptions(), state), Camera(state)
        for is_foot_taken in (False, True):
            strip.place(str(is_foot_taken), camera, is_foot_taken=is_foot_taken)
            assert not strip.area.colliderect(area_of_art(state, camera))


def test_the_line_keeps_off_a_pit_of_spikes():
    state = Expedition("boot-room", (26, 13)).state
    strip = Strip(WidestCaptions(), state)
    strip.place("Level 4", Camera(state), is_foot_taken=False)
    assert not strip.area.collidepoint(FOOT)


def test_the_line_leaves_the_foot_of_the_picture_as_he_climbs_down_into_it():
    there = Expedition("hall", (34, 30))
    strip, camera, was_at_foot = Strip(WidestCaptions(), there.state), Camera(there.state), []
    for _ in range(30):
        there.press("d")
        camera.update()
        strip.place("A sign", camera, is_foot_taken=False)
        assert not strip.area.colliderect(area_of_art(there.state, camera))
        was_at_foot.append(strip.area.collidepoint(FOOT))
    assert (was_at_foot[0], was_at_foot[-1]) == (True, False)


@pytest.mark.usefixtures("baked")
class TestByKeys:
    def test_select_opens_the_map_with_a_sound_though_a_point_is_unspent(self):
        arcade = resumed()
        before = arcade.audio.count("menu-choose")
        arcade.press("KeyM")
        assert (arcade.value_of("Map"), arcade.audio.count("menu-choose")) == ("Open", before + 1)

    def test_select_opens_the_stats_once_for_a_level_however_long_ago(self):
        arcade = resumed(IN_THE_HALL._replace(hydrant="", exp=EXP_FOR_LEVEL[1] - 1))
        scene = arcade._loop._stage.scene
        cat = Enemy.posted(FOOTCAT, Spot(arcade.state()["x"] + 60, arcade.state()["y"]))
        cat.hp = 1
        scene._state.enemies.append(cat)
        arcade.press("KeyX")
        arcade.run_frames(600)
        for page in ("Stats", "Map"):
            arcade.press("KeyM")
            assert arcade.value_of(page) == "Open"
            arcade.press("KeyM")

    def test_the_pause_menu_opens_the_assists_and_they_lead_back_to_play(self):
        arcade = resumed()
        arcade.press("Escape")
        arcade.click("Assists")
        assert after(arcade, 20)["screen"] == "menu"
        assert arcade.value_of("Game speed") == "Full"
        assert arcade.click("Back")["screen"] == "play"

    def test_a_direction_still_held_does_not_repeat_a_fall_at_once(self):
        arcade = resumed(IN_THE_HALL._replace(hydrant="boot-room"))
        start = arcade.state()
        arcade.send(KeyDown("ArrowLeft", ""))
        while arcade.state()["hp"] == start["hp"]:
            pass
        while (returned := arcade.state())["y"] != start["y"] or returned["move"]:
            pass
        assert after(arcade, 30)["x"] == returned["x"]
        assert arcade.press("ArrowRight")["x"] != returned["x"]

    def test_a_circle_too_many_does_not_begin_a_talk_again(self):
        arcade = resumed()
        hold(arcade, "ArrowRight", 56)
        while arcade.press("KeyV")["screen"] == "talk":
            arcade.run_frames(10)
        arcade.run_frames(15)
        arcade.press("KeyV")
        assert after(arcade, 60)["screen"] == "play"
        assert arcade.press("KeyV")["screen"] == "talk"

    def test_a_point_that_is_refused_is_told_why(self):
        arcade = resumed(IN_THE_HALL._replace(exp=EXP_FOR_LEVEL[0]))
        arcade.press("KeyM")
        arcade.press("KeyE")
        arcade.press("ArrowRight")
        arcade.run_frames(5)
        assert "no point to spend" in arcade.announcements[-1]

    def test_damage_dealt_is_kept_and_counts_as_an_assist(self):
        arcade = resumed()
        arcade.press("KeyM")
        arcade.click("Options")
        assert arcade.value_of("Parry button") == "F"
        arcade.choose("Damage dealt")
        arcade.press("Escape")
        arcade.run_frames(2)
        assert stored(arcade, f"{GAME}-options")["assists"]["dealt_percent"] == 150
        assert stored(arcade)["was_assisted"]

    @pytest.mark.parametrize("key", ["KeyF", "Digit3"])
    def test_either_key_parries(self, key):
        assert Headless(f"{GAME}/training").press(key)["move"] == "parry"
