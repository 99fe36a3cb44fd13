"""Two ledges of distant reef. They use only the sea's own colours, so they stay behind the play."""

from collections.abc import Sequence

from assets.bakery.curves import Corner, Point, smooth
from assets.bakery.svg import ellipse, placed, shape
from assets.man_over_board.paper import Edge, Paper, Shadow
from assets.man_over_board.sea.corals import fan, staghorn, tubes
from assets.man_over_board.sea.plants import kelp, tuft
from game.man_over_board.content.layout import WORD_STRIP_Y
from game.man_over_board.content.palette import ABYSS, DEEP, FATHOM, INK, LAGOON

ROCK = Paper(Shadow((0, -1), 4, INK, 0.42), lit=Edge((0, 1.4), LAGOON, 0.5), margin_percent=12)

# fmt: off
FAR_LEDGE = (
    (-20, 222), (30, 214), (74, 230), (72, 256), (92, 282), (146, 292), (160, 316), (150, 340),
    (186, 364), (250, 378), (286, 410), (380, 424), (470, 412), (560, 422), (650, 404), (716, 400),
    (748, 366), (808, 352), (822, 318), (866, 300), (896, 290), (892, 258), (924, 236), (980, 232),
)
NEAR_LEDGE = (
    (-20, 286), (24, 284), (50, 304), (52, 332), (96, 342), (118, 364), (114, 388), (160, 400),
    (204, 418), (250, 438), (400, 441), (600, 437), (760, 432), (800, 402), (846, 392), (866, 372),
    (906, 362), (916, 328), (944, 308), (980, 306),
)
PITS = (
    ((20, 318), 7), ((34, 356), 4), ((74, 372), 8), ((92, 392), 4), ((104, 322), 3),
    ((118, 312), 6), ((190, 386), 5), ((840, 338), 5), ((880, 408), 4), ((900, 392), 8),
    ((940, 352), 6),
)
# fmt: on


def scenery() -> str:
    between_ledges = ROCK(
        placed(fan(28, DEEP, FATHOM), at=(98, 348), turn=24),
        placed(tubes(DEEP, ABYSS), at=(868, 378), scale=0.9),
    )
    pits = "".join(ellipse(at, (size, size * 0.55), INK, opacity=0.22) for at, size in PITS)
    return _far_ledge() + between_ledges + _near_ledge() + pits


def _far_ledge() -> str:
    return ROCK(
        _ledge(FAR_LEDGE, FATHOM),
        placed(tuft(26, 4, [FATHOM]), at=(40, 219)),
        placed(kelp(92, 1, 0.75, FATHOM), at=(116, 292)),
        placed(staghorn(40, FATHOM, seed=2), at=(180, 366)),
        placed(tuft(42, 4, [FATHOM]), at=(340, 423)),
        placed(tuft(44, 4, [FATHOM]), at=(590, 417)),
        placed(staghorn(50, FATHOM, seed=5), at=(786, 362)),
        placed(kelp(96, 2, 0.7, FATHOM), at=(862, 308)),
    )


def _near_ledge() -> str:
    return ROCK(
        _ledge(NEAR_LEDGE, ABYSS),
        placed(tuft(30, 6, [ABYSS]), at=(150, 399)),
        placed(tuft(34, 6, [ABYSS]), at=(822, 397)),
    )


def _ledge(top: Sequence[Point], colour: str) -> str:
    feet = Corner(top[-1][0], WORD_STRIP_Y), Corner(top[0][0], WORD_STRIP_Y)
    return shape(smooth([*top, *feet]), colour)
