"""The cards of the opening and the ending, and what the story changes in the castle."""

from assets.bakery.recipes import Recipe, Sprite
from assets.small_wiener.story import belfry, dial_face, gatehouse, hall_clock, lights, meals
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
    cards = [Sprite(f"story-{name}", [framed(scene)], CARD) for name, scene in scenes.items()]
    return [*cards, *lights.recipes(), *dial_face.recipes(), *hall_clock.recipes()]
