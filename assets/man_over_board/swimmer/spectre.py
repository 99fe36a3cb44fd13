"""The ghost of a recorded run: the figure in one icy hue, with the sea showing through."""

from assets.bakery.svg import element, filtered, group
from assets.man_over_board.paper import Paper
from assets.man_over_board.swimmer.figure import figure
from assets.man_over_board.swimmer.pose import Pose

SHADES = ((58, 88, 168), (104, 142, 214), (150, 188, 240), (196, 224, 255), (236, 247, 255))
"""From what was darkest to what was lightest."""

OPACITY = 0.6
BRIGHTNESS = "0.3 0.6 0.1 0 0 "


def spectre(pose: Pose) -> str:
    greyed = element("feColorMatrix", values=BRIGHTNESS * 3 + "0 0 0 1 0")
    channels = (
        element(f"feFunc{name}", type="discrete", tableValues=_shares(levels))
        for name, levels in zip("RGB", zip(*SHADES, strict=True), strict=True)
    )
    tinted = element("feComponentTransfer", *channels, result="tinted")
    shadowless = figure(pose, finish=Paper(margin_percent=5))
    return group(filtered(greyed + tinted + _rim("tinted"), shadowless), opacity=OPACITY)


def _rim(face: str) -> str:
    """A pale ghost would melt into a pale sky without a darker edge."""
    return (
        element("feMorphology", in_="SourceAlpha", operator="dilate", radius=1, result="grown")
        + element("feFlood", flood_color=f"rgb{SHADES[0]}")
        + element("feComposite", in2="grown", operator="in")
        + element("feComposite", in_=face)
    )


def _shares(levels: tuple[int, ...]) -> str:
    return " ".join(f"{level / 255:.3f}" for level in levels)
