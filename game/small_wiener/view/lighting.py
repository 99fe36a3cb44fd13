"""Which light the castle is in, and its pictures as they look in that light."""

import copy
from functools import cache

from game.kit.sprites import Frames, Pictures, Sprite
from game.small_wiener.content.castle import FINALE
from game.small_wiener.content.hours import DUCHESS_LIGHTS, Light
from game.small_wiener.rules.adventure.completion import is_finished
from game.small_wiener.rules.state import State


def light_after(*, has_dined: bool) -> Light:
    return Light.SIX if has_dined else Light.NIGHT


def light_of(state: State) -> Light:
    has_dined = bool(state.quest and is_finished(state.quest.journey))
    duchess = next((enemy.kind for enemy in state.enemies if enemy.kind.name == FINALE.boss), None)
    if has_dined or not duchess:
        return light_after(has_dined=has_dined)
    return DUCHESS_LIGHTS[-len(duchess.phases)]


def lit(pictures: Pictures, light: Light) -> Pictures:
    """`<light>-<name>` takes a picture's place, and `<name>-at-<light>` is laid over it."""

    def find(name: str) -> Frames:
        relit, patch = f"{light}-{name}", f"{name}-at-{light}"
        frames = pictures.frames(relit if relit in pictures else name)
        if patch not in pictures:
            return frames
        return (Sprite.joined([(frames[0], 0, 0), (pictures.sprite(patch), 0, 0)]),)

    in_that_light = copy.copy(pictures)
    in_that_light.frames = cache(find)
    return in_that_light
