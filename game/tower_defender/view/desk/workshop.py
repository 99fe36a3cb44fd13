"""The Workshop's page: a row for each track of a tower's ranks."""

import pygame

from game.kit.text import Align
from game.tower_defender.content import palette
from game.tower_defender.content.ranks import MARBLES, PERCENT_EACH, Ranks, Track, tracks_of
from game.tower_defender.content.towers import TOWERS
from game.tower_defender.content.weapons import TowerKind
from game.tower_defender.view.desk.lettering import Lettering
from game.tower_defender.view.desk.showcase import PAGE, case_area
from game.tower_defender.view.props import Props

INSIDE = PAGE.inflate(-32, 0)
ROWS_TOP, ROW_PITCH, KEY_HEIGHT = PAGE.y + 172, 43, 36
PIPS_X, PIP_PITCH = INSIDE.x + 234, 17
BUY = pygame.Rect(0, PAGE.y + 236, 240, 54).move_to(centerx=PAGE.centerx)
BUY_ALL = pygame.Rect(INSIDE.right - 136, PAGE.y + 14, 136, KEY_HEIGHT)
LEGEND = case_area(len(TOWERS))
FOOT_BASELINE = PAGE.bottom - 14

NAMES = {
    Track.LEVEL: "Top level",
    Track.RANGE: "Range",
    Track.PRICE: "Lower price",
    Track.HEALTH: "Health damage",
    Track.SHIELD: "Shield damage",
}
TOP_LEVELS = ("Level 3", "Specialist", "Master")
ABOUT_LEVELS = (
    "A Specialist can become {} or {}.",
    "A Master gains one more level after specialising.",
)


def lower_area(row: int) -> pygame.Rect:
    return pygame.Rect(INSIDE.right - 170, ROWS_TOP + row * ROW_PITCH, 72, KEY_HEIGHT)


def raise_area(row: int) -> pygame.Rect:
    return lower_area(row).move_to(width=92).move_to(right=INSIDE.right)


def worth_of_rank(track: Track, rank: int) -> str:
    if track is Track.LEVEL:
        return TOP_LEVELS[rank]
    if not rank:
        return "None"
    return f"{'–' if track is Track.PRICE else '+'}{rank * PERCENT_EACH[track]}%"


def about_next_rank(kind: TowerKind, track: Track, rank: int) -> str:
    if track is Track.LEVEL:
        return ABOUT_LEVELS[rank].format(*(choice.name for choice in kind.specialisations))
    return {
        Track.RANGE: "It reaches {}% further for each rank.",
        Track.PRICE: "It and its upgrades cost {}% less for each rank.",
        Track.HEALTH: "It deals {}% more to health for each rank.",
        Track.SHIELD: "It deals {}% more to shields for each rank.",
    }[track].format(PERCENT_EACH[track])


def draw_tracks(props: Props, canvas: pygame.Surface, kind: TowerKind, ranks: Ranks) -> None:
    write = Lettering(props, canvas)
    for row, track in enumerate(tracks_of(kind)):
        y, rank, most = lower_area(row).centery, ranks.on(track), len(MARBLES[track])
        canvas.fill(palette.SAND, (INSIDE.x, y - ROW_PITCH // 2 - 1, INSIDE.width, 1))
        write.icon(f"track-{track}", INSIDE.x + 15, y)
        write.label(NAMES[track], INSIDE.x + 38, y - 3)
        x = INSIDE.x + 38
        x += write.label(worth_of_rank(track, rank), x, y + 14, palette.SLATE)
        if rank < most:
            write.icon("becomes", x + 10, y + 9)
            write.label(worth_of_rank(track, rank + 1), x + 19, y + 14, palette.MOSS)
        for pip in range(most):
            write.icon("pip", PIPS_X + pip * PIP_PITCH, y, pip < rank)


def draw_foot(props: Props, canvas: pygame.Surface, words: str, *, is_warning: bool) -> None:
    colour = palette.WINE if is_warning else palette.SLATE
    Lettering(props, canvas).line(words, PAGE.centerx, FOOT_BASELINE, colour, Align.CENTRE)


def draw_legend(props: Props, canvas: pygame.Surface) -> None:
    write = Lettering(props, canvas)
    write.icon("tick", LEGEND.x + 24, LEGEND.centery)
    write.label("Packed for battle", LEGEND.x + 42, LEGEND.centery + 5, palette.WHITE)


def draw_locked(props: Props, canvas: pygame.Surface, words: str) -> None:
    write = Lettering(props, canvas)
    write.icon("padlock-large", *BUY.center)
    write.heading(words, PAGE.centerx, BUY.bottom + 28, palette.SLATE, Align.CENTRE)
