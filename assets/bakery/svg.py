"""SVG as strings. Every fragment carries the definitions it needs, so fragments simply add up.

Keyword arguments become attributes: `stroke_width=2` is `stroke-width="2"`.
"""

import hashlib
from collections.abc import Sequence
from html import escape

from assets.bakery.curves import Point, number, pair

Attribute = str | float
GradientStop = tuple[float, str, float]
"""Offset from 0 to 1, colour and opacity."""


def element(tag: str, *children: str, **attributes: Attribute) -> str:
    written = "".join(
        f' {name.rstrip("_").replace("_", "-")}="{v if isinstance(v, str) else number(v)}"'
        for name, v in attributes.items()
    )
    return f"<{tag}{written}>{''.join(children)}</{tag}>"


def group(*children: str, **attributes: Attribute) -> str:
    return element("g", *children, **attributes)


def shape(data: str, fill: str, **attributes: Attribute) -> str:
    return element("path", d=data, fill=fill, **attributes)


def line(data: str, colour: str, width: float, **attributes: Attribute) -> str:
    return shape(data, "none", stroke=colour, stroke_width=width, **attributes)


def edged(outline: str, fill: str, edge: str, width: float = 1) -> str:
    """A shape with a border `width` thick, all of it outside."""
    return shape(outline, fill, stroke=edge, stroke_width=2 * width, paint_order="stroke")


def circle(centre: Point, radius: float, fill: str, **attributes: Attribute) -> str:
    return element("circle", cx=centre[0], cy=centre[1], r=radius, fill=fill, **attributes)


def ellipse(centre: Point, radii: Point, fill: str, **attributes: Attribute) -> str:
    (x, y), (across, down) = centre, radii
    return element("ellipse", cx=x, cy=y, rx=across, ry=down, fill=fill, **attributes)


def box(corner: Point, size: Point, fill: str, radius: float = 0, **attributes: Attribute) -> str:
    (x, y), (width, height) = corner, size
    return element("rect", x=x, y=y, width=width, height=height, rx=radius, fill=fill, **attributes)


def centred_box(size: Point, fill: str, radius: float, drop: float = 0, **more: Attribute) -> str:
    return box((-size[0] / 2, drop - size[1] / 2), size, fill, radius, **more)


def text(words: str, at: Point, family: str, size: float, fill: str, **more: Attribute) -> str:
    return element(
        "text",
        escape(words),
        x=at[0],
        y=at[1],
        font_family=family,
        font_size=size,
        fill=fill,
        **more,
    )


def lettering(
    words: str, at: Point, size: float, fill: str, anchor: str = "middle", **more: Attribute
) -> str:
    """In the arcade's display face. `at` is on the baseline."""
    return text(words, at, "Lilita One", size, fill, text_anchor=anchor, **more)


def placed(*children: str, at: Point = (0, 0), turn: float = 0, scale: float | Point = 1) -> str:
    """Scales the children, turns them clockwise by `turn` degrees, and moves them to `at`."""
    stretch = scale if isinstance(scale, tuple) else (scale, scale)
    transform = f"translate({pair(at)}) rotate({number(turn)}) scale({pair(stretch)})"
    return group(*children, transform=transform)


def both_ways(*children: str) -> str:
    """The children, and their reflection across x = 0."""
    return "".join(children) + placed(*children, scale=(-1, 1))


def define(tag: str, *children: str, **attributes: Attribute) -> tuple[str, str]:
    """A definition and the `url(#…)` that refers to it, named by its content so none collide."""
    content = element(tag, *children, **attributes)
    name = "d" + hashlib.sha256(content.encode()).hexdigest()[:12]
    return element(tag, *children, id=name, **attributes), f"url(#{name})"


def clipped(outline: str, *children: str) -> str:
    definition, reference = define("clipPath", element("path", d=outline))
    return definition + group(*children, clip_path=reference)


def filtered(primitives: str, *children: str, margin_percent: int = 40) -> str:
    """The margin is room for blur and shadow around the children's bounding box."""
    start, size = f"-{margin_percent}%", f"{100 + 2 * margin_percent}%"
    region = {"x": start, "y": start, "width": size, "height": size}
    definition, reference = define(
        "filter", primitives, color_interpolation_filters="sRGB", **region
    )
    return definition + group(*children, filter=reference)


def blurred(deviation: float, *children: str) -> str:
    return filtered(element("feGaussianBlur", stdDeviation=deviation), *children)


def gradient_shape(data: str, stops: Sequence[GradientStop], direction: Point = (0, 1)) -> str:
    definition, paint = define("linearGradient", *_stops(stops), x2=direction[0], y2=direction[1])
    return definition + shape(data, paint)


def radial_paint(stops: Sequence[GradientStop], **attributes: Attribute) -> tuple[str, str]:
    """A definition, and the fill that refers to it."""
    return define("radialGradient", *_stops(stops), **attributes)


def glow(centre: Point, radii: Point, colour: str, strength: float) -> str:
    falloff = [(0.0, colour, strength), (0.5, colour, strength * 0.4), (1.0, colour, 0.0)]
    definition, paint = radial_paint(falloff)
    return definition + ellipse(centre, radii, paint)


def _stops(stops: Sequence[GradientStop]) -> list[str]:
    return [
        element("stop", offset=offset, stop_color=colour, stop_opacity=opacity)
        for offset, colour, opacity in stops
    ]
