"""A picture as it is seen without one kind of cone, or without any colour."""

import numpy as np
from PIL import Image

LUMINANCE = (0.2126, 0.7152, 0.0722)

EYES = {
    "protanopia": ((0.152, 1.053, -0.205), (0.115, 0.786, 0.099), (-0.004, -0.048, 1.052)),
    "deuteranopia": ((0.367, 0.861, -0.228), (0.280, 0.673, 0.047), (-0.012, 0.043, 0.969)),
    "tritanopia": ((1.256, -0.077, -0.179), (-0.078, 0.931, 0.148), (0.005, 0.691, 0.304)),
    "greyscale": (LUMINANCE,) * 3,
}
"""In linear light. The first three are Machado, Oliveira and Fernandes's (2009), at their worst."""

_LEVELS = np.arange(256) / 255
LINEAR = np.where(_LEVELS <= 0.04045, _LEVELS / 12.92, ((_LEVELS + 0.055) / 1.055) ** 2.4)
"""The light that each sRGB byte stands for."""


def seen_with(eyes, picture):
    light = LINEAR[np.asarray(picture)] @ np.transpose(EYES[eyes])
    return Image.fromarray(np.searchsorted(LINEAR, light).clip(0, 255).astype(np.uint8))
