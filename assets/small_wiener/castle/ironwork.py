"""Brass platforms and ladders, and the chains and brackets that hold things up."""

from assets.bakery.recipes import Bounds, Sprite
from assets.bakery.shapes import disc, rounded
from assets.bakery.svg import both_ways, box, circle, line
from assets.small_wiener.castle.theme import Theme, looping
from assets.small_wiener.ink import inked
from game.small_wiener.content.palette import AMBER, BRASS, FLAME, INK, IRON, SLATE, STEEL, UMBER
from game.small_wiener.content.room import TILE

DECK_LENGTH = 8 * TILE
LADDER_LENGTH = 8 * TILE
LINK_PITCH = 12
CHAIN_LENGTH = 32 * LINK_PITCH


def recipes(theme: Theme) -> list[Sprite]:
    chain = Bounds(-5, 0, 10, CHAIN_LENGTH)
    pieces = {
        "deck": (_deck(), Bounds(0, -2, DECK_LENGTH, 24)),
        "deck-bracket": (_bracket(), Bounds(-4, -6, 44, 50)),
        "deck-shackle": (_shackle(), Bounds(-4, -16, 24, 40)),
        "ladder": (_ladder(), Bounds(-18, 0, 36, LADDER_LENGTH)),
        "ladder-top": (both_ways(_finial()), Bounds(-18, -22, 36, 26)),
        "chain": (links(CHAIN_LENGTH, INK, SLATE), chain),
        "dim-chain": (links(CHAIN_LENGTH, theme.gloom, theme.far), chain),
    }
    return [Sprite(f"{theme.name}-{name}", [art], bounds) for name, (art, bounds) in pieces.items()]


def links(length: int, colour: str, glint: str = "") -> str:
    """A chain that hangs from the origin."""
    tops = range(0, length, LINK_PITCH)
    rings = "".join(rounded((-2.2, y + 1.5), (4.4, 9), 2.2) for y in tops)
    edges = "".join(f"M0 {y - 2.5}v5" for y in (*tops, length))
    glints = line("".join(f"M2 {y + 4}v3" for y in tops), glint, 0.9) if glint else ""
    return line(rings, colour, 1.8) + line(edges, colour, 2.2) + glints


def _deck() -> str:
    truss = "M0 8" + "l8 8 8-8" * (DECK_LENGTH // 16) + f"M0 17h{DECK_LENGTH}"
    planks = "".join(
        inked(rounded((x + 1, 0), (TILE - 2, 8)), BRASS, 1.6)
        + box((x + 1, 0), (TILE - 2, 2), FLAME)
        + box((x + 1, 2), (TILE - 2, 1), AMBER)
        + box((x + 1, 6), (TILE - 2, 2), UMBER)
        + line(f"M{x + 5 + x * 3 % 11} 4.5h10", UMBER, 0.8)
        for x in range(0, DECK_LENGTH, TILE)
    )
    period = (DECK_LENGTH, 0)
    return looping(line(truss, INK, 4.4), period) + line(truss, BRASS, 1.5) + planks


def _clamp() -> str:
    return inked("M0-2h10v16l-5 6-5-6Z", STEEL, 1.3) + circle((5, 5), 1.5, INK)


def _bracket() -> str:
    """For the left end of a deck, where it meets a wall."""
    strut = "M0 18h34q-20 3-27 18l-7 5Z" + disc((9, 24), 2.6)
    return inked(strut, IRON, 1.4) + circle((9, 24), 2.2, INK) + _clamp()


def _shackle() -> str:
    """For the left end of a deck that hangs from a chain."""
    eye = disc((5, -6), 3.6)
    return line(eye, INK, 4.6) + line(eye, STEEL, 1.6) + _clamp()


def _ladder() -> str:
    rungs = "".join(
        inked(rounded((-11, y + 1), (22, 4)), BRASS, 1.4) + box((-11, y + 1), (22, 1), FLAME)
        for y in range(0, LADDER_LENGTH + 1, 16)
    )
    rail = inked(rounded((9, -4), (4, LADDER_LENGTH + 8)), BRASS) + box(
        (10, 0), (1, LADDER_LENGTH), AMBER
    )
    ties = "".join(inked(rounded((8, y), (6, 5)), IRON, 1) for y in range(8, LADDER_LENGTH, 64))
    return rungs + both_ways(rail + ties)


def _finial() -> str:
    return inked("M9 0V-11l2-6 2 6V0Z", BRASS) + line("M10.5-10V-1", AMBER, 1)
