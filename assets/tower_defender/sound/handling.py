"""The player's hands in the toy box. What gains rises in pitch, and what is undone falls."""

import numpy as np

from assets.bakery.mastering import effect
from assets.bakery.materials import click, glide, plate, ratchet, spring, thump, wood
from assets.bakery.notation import hertz_of
from assets.bakery.recipes import Samples, Sound
from assets.bakery.synth import contour, delayed, faded, mix, tone
from assets.tower_defender.sound.band import glockenspiel, kazoo, toy_piano
from assets.tower_defender.sound.toys import call, coin, cork, run, slide_whistle

MENU_SOUNDS = ("menu-move", "menu-choose")


def sounds() -> list[Sound]:
    move, choose = MENU_SOUNDS
    return [
        effect(move, toy_piano(0.11, hertz_of("G5")), decibels=-22),
        effect(choose, run(toy_piano, "G5 C6", 0.07, 0.26), decibels=-16.5),
        effect("cursor", wood(0.03, 1570), decibels=-35),
        effect("select", mix([wood(0.06, 784), 0.6 * plate(0.1, 1047)]), decibels=-27),
        effect("aim", _turned_dial(), decibels=-27),
        effect("speed", _gear_lever(), decibels=-23),
        effect("pick-up", _lifted(), decibels=-23),
        effect("put-back", _laid_on_felt(), decibels=-25, top_hertz=3000),
        effect("build", _pressed_home(), decibels=-18.5),
        effect("upgrade", _wound_tighter(), decibels=-18),
        effect("specialise", _jack_in_the_box(), decibels=-16.5),
        effect("sell", _unscrewed(), decibels=-20),
        effect("undo", _taken_back(), decibels=-23, top_hertz=3500),
        effect("refuse", call(kazoo, "Eb3 . C3 -", 0.06), decibels=-21, top_hertz=2500),
        effect("time-stop", _running_down(), decibels=-22, top_hertz=4000),
        effect("time-go", _running_up(), decibels=-22, top_hertz=4000),
    ]


def _turned_dial() -> Samples:
    return mix([ratchet((0, 0.035), 1500, 1900), delayed(0.07, 0.4 * coin(0.1, hertz_of("G6")))])


def _gear_lever() -> Samples:
    return mix([click(1300), delayed(0.025, toy_piano(0.14, hertz_of("C5")))])


def _lifted() -> Samples:
    return mix([0.6 * plate(0.06, 880), 0.6 * slide_whistle({0: 523, 0.09: 784})])


def _laid_on_felt() -> Samples:
    return mix([0.4 * slide_whistle({0: 700, 0.08: 440}), delayed(0.07, wood(0.08, 262))])


def _pressed_home() -> Samples:
    """It lands, its two tabs snap in, and the tin rings."""
    landing = mix([thump(0.13, 131), plate(0.14, 392), 0.6 * wood(0.08, 330)])
    tabs = ratchet((0.07, 0.11), 1400, 1900)
    return mix([landing, 0.7 * tabs, delayed(0.12, 0.3 * toy_piano(0.22, hertz_of("C5")))])


def _wound_tighter() -> Samples:
    key = ratchet((0, 0.04, 0.075, 0.105), 1100, 1800)
    return mix([1.4 * key, delayed(0.13, 0.6 * run(toy_piano, "C5 G5 C6", 0.06, 0.28))])


def _jack_in_the_box() -> Samples:
    crank = ratchet(np.linspace(0, 0.15, 6), 1000, 2000)
    leap = mix([cork(0.1, 392), 0.6 * spring(0.3, hertz_of("C4"), 12)])
    shine = run(glockenspiel, "C6 G6 D6 G6 C7", 0.06, 0.45)
    return mix([crank, delayed(0.19, leap), delayed(0.26, 0.4 * shine)])


def _unscrewed() -> Samples:
    change = run(coin, "C7 G6 C6", 0.065, 0.2)
    return mix([cork(0.08, 294), 0.6 * plate(0.08, 470), delayed(0.08, 0.45 * change)])


def _taken_back() -> Samples:
    """Two notes, played backwards."""
    return mix([faded(run(toy_piano, "C5 G5", 0.08, 0.11)[::-1]), delayed(0.18, wood(0.05, 392))])


def _running_down() -> Samples:
    seconds = 0.42
    motor = tone(seconds, glide({0: 392, seconds: 98}), (1, 0.5, 0.3))
    teeth = ratchet(seconds * np.linspace(0, 1, 8) ** 1.9, 1900, 750)
    return mix(
        [
            0.3 * motor * contour(seconds, {0: 1, seconds: 0}),
            teeth,
            delayed(seconds, wood(0.16, 330)),
        ]
    )


def _running_up() -> Samples:
    seconds = 0.32
    motor = tone(seconds, glide({0: 131, seconds: 523}), (1, 0.5, 0.3))
    teeth = ratchet(seconds * np.linspace(0, 1, 8) ** 0.65, 750, 1900)
    away = delayed(seconds, 0.3 * glockenspiel(0.16, hertz_of("C6")))
    return mix([0.3 * faded(motor * contour(seconds, {0: 0.2, seconds: 1})), teeth, away])
