"""Every move has an animation, an effect and a sound of its own."""

from itertools import combinations

import pygame
import pytest

from game.engine.host import BAKED
from game.kit.sprites import Pictures
from game.small_wiener.content.actions import Action, Gait
from game.small_wiener.content.attacks import ATTACKS
from game.small_wiener.content.bestiary import BESTIARY
from game.small_wiener.content.bosses import BOSSES
from game.small_wiener.content.dummies import DUMMIES
from game.small_wiener.content.happenings import What
from game.small_wiener.rules.state import Event
from game.small_wiener.view.animation import attack_frame, smear_frame
from game.small_wiener.view.camera import Camera
from game.small_wiener.view.cues import SILENCE, cue_for
from game.small_wiener.view.hero import SNOUT_REACH, Hero
from tests.bots.trainee import CROSS, LEFT, RIGHT
from tests.small_wiener.dojo import alone, facing

PACK = BAKED / "small_wiener"
KINDS = [*DUMMIES.values(), *BESTIARY.values(), *BOSSES.values()]
MOVES = [move for kind in KINDS for move in kind.moves]
STRIKES = [move.sound for move in MOVES if move.blow or move.shot]
NAMES = {
    What.SWUNG: list(ATTACKS),
    What.HIT: [*ATTACKS, "dart", "ball"],
    What.TELEGRAPHED: [move.sound for move in MOVES],
    What.LATCHED: STRIKES,
    What.STRUCK: STRIKES,
    What.GUN_WOUND_UP: ["dart", "ball"],
    What.GUN_FIRED: ["dart", "ball"],
    What.RAGED: list(BOSSES),
}
SHOWN_SOME_OTHER_WAY = {
    *(What.ENTERED, What.COMBO_ENDED),
    *(What.TALKED, What.MET, What.GAINED_EXP),
}


@pytest.fixture
def pictures(baked):  # noqa: ARG001
    pygame.display.init()
    pygame.display.set_mode((320, 320))
    return Pictures(PACK)


def pixels(sprite):
    canvas = pygame.display.get_surface()
    canvas.fill("black")
    sprite.draw(canvas, 160, 220)
    return pygame.image.tobytes(canvas, "RGB")


def test_every_attack_strikes_in_a_pose_and_a_smear_of_its_own(pictures):
    poses, smears = set(), set()
    for attack in ATTACKS.values():
        timing, name = attack.timing, f"art-{attack.name}"
        assert len({attack_frame(pictures, name, timing, age) for age in range(timing.total)}) >= 7
        poses.add(pixels(attack_frame(pictures, name, timing, timing.startup)))
        smears.add(pixels(smear_frame(pictures, attack, timing.startup)))
    assert len(poses) == len(smears) == len(ATTACKS)


@pytest.mark.parametrize(("button", "way"), [(LEFT, -1), (RIGHT, 1)])
def test_his_picture_keeps_its_snout_out_of_a_wall(pictures, button, way):
    bot = alone("#.......# #.......# #.......# #...A...#").hold(button)
    hero, held_back = Hero(pictures, bot.state), []
    for _ in range(40):
        bot.wait()
        hero.update()
        held_back.append((bot.body.x - hero.x) * way)
    assert (held_back[5], held_back[-1]) == (0, SNOUT_REACH[Gait.RUN] - bot.body.width / 2)


def test_all_else_that_he_does_has_an_animation_of_its_own(pictures):
    names = {*Gait, *Action} - {Action.FREE, Action.ATTACK}
    animations = [tuple(map(pixels, pictures.frames(f"art-{name}"))) for name in names]
    assert all(len(set(frames)) > 1 for frames in animations)
    assert all(one != other for one, other in combinations(animations, 2))


@pytest.mark.parametrize("what", sorted(set(What) - SHOWN_SOME_OTHER_WAY, key=str))
def test_every_event_has_a_cue_whose_sound_and_effect_exist(pictures, what):
    for name in NAMES.get(what, [""]):
        for amount in (1, 12, 40):
            cue = cue_for(Event(what, (0, 0), 1, name, amount))
            assert cue != SILENCE
            assert not cue.sound or (PACK / f"{cue.sound.format(name=name)}.ogg").is_file()
            assert not cue.effect or pictures.frames(f"fx-{cue.effect}")


def test_the_camera_leads_and_eases_and_ignores_a_jump():
    bot = facing()
    bot.body.x = 860
    bot.state.enemies.clear()
    camera = Camera(bot.state)

    def follow(ticks):
        steps = []
        for _ in range(ticks):
            before = camera.left
            bot.wait()
            camera.update()
            steps.append(camera.left - before)
        return steps

    top = camera.top
    bot.hold(LEFT, CROSS)
    steps = follow(40)
    assert abs(steps[0]) <= 1 < abs(steps[-1]) < 8
    assert camera.top == top
    follow(20), bot.release(), follow(60)
    assert bot.body.x - camera.left > 520
    bot.hold(RIGHT), follow(90), bot.release(), follow(60)
    assert bot.body.x - camera.left < 440
