"""The Counter: a row of wickets, all closed, and the scales that every letter is weighed on."""

from assets.bakery.recipes import Sprite
from assets.bakery.shapes import disc, round_arch, rounded, spokes
from assets.bakery.svg import box, circle, clipped, line, placed, shape
from assets.small_wiener.castle.interiors import stagecraft as stage
from assets.small_wiener.castle.rookery.post import letter
from assets.small_wiener.castle.theme import LINEN, TIMBER, Theme, mixed, modelled
from game.small_wiener.content.palette import AMBER, BRASS, SLATE


def recipes(theme: Theme) -> list[Sprite]:
    wickets = (_wicket(theme, blind) for blind in (40, 96))
    return [
        stage.lining(theme, "wickets", (160, 352), *wickets),
        stage.standing(theme, "letter-scales", (460, 340), _scales(theme)),
    ]


def _wicket(theme: Theme, blind_drop: int) -> str:
    wood, brass = stage.sunk(theme, TIMBER, 0.45), stage.sunk(theme, BRASS, 0.3)
    opening, cloth = round_arch((0, -96), 112, 190), stage.sunk(theme, theme.cloth, 0.4)
    blind = box((-56, -286), (112, blind_drop), cloth.base) + line(
        f"M0 {blind_drop - 286}v12", cloth.rim, 2
    )
    grille = stage.strokes("M-50-190H56", brass.base, 190, "2 12") + line(
        "M-56-170H56", brass.base, 3
    )
    slot = shape(round_arch((0, -96), 44, 34), theme.gloom, stroke=brass.base, stroke_width=3)
    return (
        box((-80, -352), (160, 352), wood.shadow)
        + line(opening, wood.base, 20)
        + stage.receding(opening, (0, -150), theme.gloom, theme.middle, 4)
        + clipped(opening, grille, blind, slot)
        + shape(
            rounded((-60, -70), (120, 54), 4),
            mixed(wood.shadow, theme.gloom, 0.5),
            stroke=wood.base,
            stroke_width=4,
        )
        + line("M-58-68L0-36 58-68", wood.base, 3)
    )


def _scales(theme: Theme) -> str:
    brass, paper, iron = (
        stage.sunk(theme, AMBER, 0.25),
        stage.sunk(theme, LINEN, 0.2),
        theme.dimmed(SLATE),
    )
    pillar = (
        "M-70 0q4-22 44-30 14-16 10-40-18-14 0-30L-10-250"
        "H10L16-100q18 16 0 30-4 24 10 40 40 8 44 30Z"
    )
    beam = "M-156-232Q-60-276 0-276T154-292l2 10Q60-250 0-250T-154-222Z"
    cords = line("M-60 106L0 0 60 106", brass.shadow, 3)
    pan = modelled("M-66 104q66 12 132 0-14 30-66 30t-66-30Z", brass, depth=8)
    weight = modelled("M-30 110l6-46h14v-6a12 12 0 1 1 20 0v6h14l6 46Z", iron, depth=8)
    hub = (0, -272)
    return (
        stage.massive(theme, pillar, brass, depth=7)
        + placed(
            letter(paper, (0, 80), -10, 4.6),
            circle((1, 86), 8, theme.dimmed(theme.cloth).base),
            cords,
            pan,
            at=(-154, -226),
        )
        + placed(weight, cords, pan, at=(154, -286))
        + stage.massive(theme, beam, brass, depth=4)
        + stage.massive(theme, disc(hub, 50), brass, depth=5)
        + circle(hub, 39, paper.base)
        + line(spokes(hub, 28, 35, range(150, 391, 24)), theme.near, 2)
        + line(spokes(hub, -6, 30, [-150]), theme.gloom, 4)
    )
