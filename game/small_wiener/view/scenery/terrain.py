"""Dresses any map's stone: a dark core, lit strips along its edges, corners, and growth."""

from collections.abc import Iterable, Iterator

from pygame import Rect

from game.engine.dice import Dice
from game.kit.sprites import Sprite
from game.small_wiener.content.room import TILE
from game.small_wiener.view.scenery.stamps import Art, Stamp, column, strip, texture, whole
from game.small_wiener.view.scenery.survey import Edge, Survey, dice_for

LIP = 16
"""A wall's courses begin this far down, which lines them up with those of the floor on top."""

STAGGER = 5
"""Strips slide sideways by a multiple of their height, so that no two floors look alike."""

MOSS_SPACING, VINE_SPACING, GRASS_SPACING = 220, 380, 400


def masonry(art: Art, survey: Survey) -> Iterator[Stamp]:
    for block in survey.blocks:
        yield from texture(art("core")[0], block)
    yield from _faces(art("wall")[0], _tall_walls(survey), survey)
    for name, edges in (("ceiling", survey.ceilings), ("floor", survey.floors)):
        for edge in edges:
            yield from _courses(art(name)[0], art(f"{name}-nook")[0], edge, survey)
    for edge in survey.ceilings:
        # Again, because a thin floor's courses reach right through to its underside.
        yield from _along(art("ceiling")[0], edge, LIP, survey)
    yield from _faces(art("quoins")[0], survey.walls, survey)
    for name, edges in (("ceiling", survey.ceilings), ("floor", survey.floors)):
        for edge in edges:
            for x, way in _ends(edge, survey, walled=False):
                yield whole(art(f"{name}-end")[0].facing(-way), x, edge.level)


def growth(art: Art, survey: Survey, in_play: list[Rect]) -> Iterator[Stamp]:
    dice = dice_for(survey.room, "growth")
    for x, y in _scattered(survey.floors, MOSS_SPACING, dice, in_play):
        yield whole(dice.pick(art("moss")).facing(dice.pick((-1, 1))), x, y)
    for x, y in _scattered(survey.ceilings, VINE_SPACING, dice, in_play):
        yield whole(dice.pick(art("vine")).facing(dice.pick((-1, 1))), x, y - 6)
    for wall in _tall_walls(survey)[::2]:
        yield whole(dice.pick(art("vine")), wall.level + 12 * wall.inward, wall.start + LIP)


def grass(art: Art, survey: Survey, in_play: list[Rect]) -> Iterator[Stamp]:
    dice = dice_for(survey.room, "grass")
    for x, y in _scattered(survey.floors, GRASS_SPACING, dice, in_play):
        yield whole(dice.pick(art("tuft")), x, y)


def _tall_walls(survey: Survey) -> list[Edge]:
    """Those that reach below the courses of the floor on top."""
    return [wall for wall in survey.walls if wall.end - wall.start > 3 * TILE]


def _faces(sprite: Sprite, walls: Iterable[Edge], survey: Survey) -> Iterator[Stamp]:
    for x, start, bottom, inward in walls:
        top = start if survey.is_built(x + inward, start - 1) else start + LIP
        band = Rect(x, top, sprite.width * inward, bottom - top)
        for area in survey.within(band):
            yield from column(sprite.facing(inward), area, x, top)


def _along(sprite: Sprite, edge: Edge, depth: int, survey: Survey) -> Iterator[Stamp]:
    band = Rect(edge.start, edge.level, edge.end - edge.start, depth * edge.inward)
    for area in survey.within(band):
        yield from strip(sprite, area, edge.level * STAGGER, edge.level)


def _courses(sprite: Sprite, nook: Sprite, edge: Edge, survey: Survey) -> Iterator[Stamp]:
    yield from _along(sprite, edge, sprite.height, survey)
    for x, way in _ends(edge, survey, walled=True):
        reach = Rect(x - nook.width, edge.level, 2 * nook.width, nook.height * edge.inward)
        for area in survey.within(reach):
            yield Stamp((nook.facing(way),), x, edge.level, area)


def _ends(edge: Edge, survey: Survey, *, walled: bool) -> Iterator[tuple[int, int]]:
    """The x and outward way of each end that meets a wall, or of each that meets the air."""
    for x, way in ((edge.start, -1), (edge.end, 1)):
        is_inside = 0 < x < survey.room.width
        if is_inside and survey.is_built(x + way, edge.level + edge.inward) == walled:
            yield x, way


def _scattered(
    edges: Iterable[Edge], spacing: int, dice: Dice, in_play: list[Rect]
) -> Iterator[tuple[int, int]]:
    for edge in edges:
        x = edge.start + TILE + dice.below(spacing // 2)
        while x <= edge.end - TILE:
            if Rect(x - TILE, edge.level - TILE, 2 * TILE, 2 * TILE).collidelist(in_play) < 0:
                yield x, edge.level
            x += spacing // 3 + dice.below(spacing * 4 // 3)
