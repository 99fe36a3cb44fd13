"""Bakes a cabinet both in the spotlight and out of it, since the game cannot dim a sprite."""

from collections.abc import Sequence
from dataclasses import dataclass

from assets.bakery.recipes import Bounds, Sprite
from assets.bakery.shapes import rounded
from assets.bakery.svg import box, clipped, define, element, group, line, placed, shape
from assets.launcher.hall.finishes import filtered_within, pierced, silhouette
from game.arcade.catalogue import Listing
from game.arcade.content.hall import PLAIN_CABINET
from game.arcade.content.palette import CREAM, INK

BOUNDS = Bounds(-140, -360, 290, 368)

DUSK = (0.6, 0.6, 0.76)
"""The share of red, green and blue that is left outside the spotlight."""
BACKLIT = (0.88, 0.86, 0.92)

SHADE_COLOUR, SHADE_OPACITIES = "#0A0640", (0.13, 0.26)
"""Two steps on the way from lit to dim."""

OUTLINE, OUTLINE_GLOW = "#FFE9A8", "#FF9A4A"


@dataclass(frozen=True)
class Cabinet:
    """Drawings from the middle of the cabinet's foot."""

    listing: Listing | None
    """None for the plain cabinet."""
    case: str
    screen: str
    """The outline of a hole in the case, behind which the game draws its demonstration."""
    controls: str
    """In front of the screen."""
    backlit: str
    """The marquee and any lamps, which stay bright out of the spotlight."""
    ornament: Sequence[str]
    """The frames of one moving part."""

    def recipes(self) -> list[Sprite]:
        body = pierced(self.screen, self.case) + self._glass() + self.controls
        pictures = {
            "lit": [body + self.backlit],
            "dim": [dimmed(body) + dimmed(self.backlit, BACKLIT)],
            "shade": self._shades(),
            "outline": [self._outline()],
            "ornament-lit": self.ornament,
            "ornament-dim": [dimmed(frame) for frame in self.ornament],
        }
        name = self.listing.package if self.listing else PLAIN_CABINET
        return [Sprite(f"{name}-{part}", frames, BOUNDS) for part, frames in pictures.items()]

    def _glass(self) -> str:
        recess = placed(line(self.screen, INK, 5, opacity=0.4), at=(0, 1.5))
        glare = "M-90-176L-38-232H-22L-90-158ZM-90-152L-17-232H-12L-90-146Z"
        return clipped(self.screen, recess, shape(glare, CREAM, opacity=0.1))

    def _shades(self) -> list[str]:
        cover = silhouette(SHADE_COLOUR, BOUNDS, pierced(self.screen, self.case), self.controls)
        unlit = _without(self.backlit, cover)
        return [group(unlit, opacity=opacity) for opacity in SHADE_OPACITIES]

    def _outline(self) -> str:
        """It stops short of the foot, or the cabinet would seem to float."""
        whole = self.case + self.controls + self.backlit
        glow = group(silhouette(OUTLINE_GLOW, BOUNDS, whole, spread=6), opacity=0.45)
        above_the_foot = rounded((BOUNDS.left, BOUNDS.top), (BOUNDS.width, -BOUNDS.top - 14))
        return clipped(above_the_foot, glow, silhouette(OUTLINE, BOUNDS, whole, spread=2.6))


def dimmed(drawing: str, light: tuple[float, float, float] = DUSK) -> str:
    red, green, blue = light
    matrix = f"{red} 0 0 0 0  0 {green} 0 0 0  0 0 {blue} 0 0.03  0 0 0 1 0"
    return filtered_within(BOUNDS, element("feColorMatrix", values=matrix), drawing)


def _without(stencil: str, drawing: str) -> str:
    everywhere = box((BOUNDS.left, BOUNDS.top), (BOUNDS.width, BOUNDS.height), "white")
    definition, reference = define("mask", everywhere, silhouette("black", BOUNDS, stencil))
    return definition + group(drawing, mask=reference)
