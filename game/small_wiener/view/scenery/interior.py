"""The walls and landmarks of a room that has no view."""

from collections.abc import Iterable, Iterator

from pygame import Rect

from game.small_wiener.content.interiors import Exhibit, Interior, Lining
from game.small_wiener.content.room import AIR, TILE
from game.small_wiener.view.scenery.stamps import Art, Stamp, texture
from game.small_wiener.view.scenery.survey import Survey, blocks


def interior_stamps(art: Art, interior: Interior) -> Iterator[Stamp]:
    for lining in interior.linings:
        yield from _bays(art, lining)
    for exhibit in interior.exhibits:
        yield exhibit_stamp(art, exhibit)


def unburied(stamps: Iterable[Stamp], survey: Survey) -> Iterator[Stamp]:
    """Each cut down to the air that it shows in, because the terrain would paint over the rest."""
    air = blocks(survey.plan, AIR)
    for stamp in stamps:
        if seen := [stamp.area.clip(air[index]) for index in stamp.area.collidelistall(air)]:
            yield stamp._replace(area=seen[0].unionall(seen[1:]))


def exhibit_stamp(art: Art, exhibit: Exhibit) -> Stamp:
    sprite = art(exhibit.name)[0].facing(exhibit.facing)
    x, y = round(exhibit.column * TILE), round(exhibit.row * TILE)
    return Stamp((sprite,), x, y, sprite.bounds.move(x, y))


def _bays(art: Art, lining: Lining) -> Iterator[Stamp]:
    """Its variations take turns, across and down."""
    bays, area = art(lining.name), Rect([side * TILE for side in lining.wall])
    width, height = bays[0].width, bays[0].height
    for stamp in texture(bays[0], area, (area.centerx - width // 2, area.bottom)):
        turn = stamp.x // width + stamp.y // height
        yield stamp._replace(frames=(bays[turn % len(bays)],))
