"""The shared menus, prompts and on-screen pad: enamel and brass, lit from above."""

from assets.arcade.interface import diagram, gauges, glyphs, panels, plates, touch_pad, transport
from assets.bakery.recipes import Recipe


def recipes() -> list[Recipe]:
    subjects = (panels, plates, gauges, glyphs, diagram, touch_pad, transport)
    return [recipe for subject in subjects for recipe in subject.recipes()]
