"""The pole of an axe, a spear or a maul."""

from assets.bakery.shapes import rounded
from assets.small_wiener.ink import Figure, Joint
from assets.small_wiener.knight.pose import Grip
from assets.small_wiener.materials import WOOD


def add_haft(figure: Figure, weapon: Joint, grip: Grip, width: float, butt: float) -> None:
    """`butt` is how much shows behind the paw, however far the haft has been let out."""
    start = -grip.slide - butt
    figure.part(
        rounded((start, -width / 2), (46 - start, width), 1), WOOD, weapon, shadow_depth=1.4
    )
