"""The pictures of the opening and the ending. Each has its origin at its top left."""

from assets.bakery.recipes import Recipe, Sprite
from assets.small_wiener.story import belfry, gatehouse, meals
from assets.small_wiener.story.stage import CARD, framed


def recipes() -> list[Recipe]:
    scenes = {
        "bowl": meals.waiting(),
        "nap": belfry.nap(),
        "gate": gatehouse.arrival(),
        "six": belfry.striking(),
        "dinner": meals.dinner(),
        "after": meals.waiting_again(),
    }
    return [Sprite(f"story-{name}", [framed(scene)], CARD) for name, scene in scenes.items()]
