"""Work on bare pixels, done once for each sprite before it is encoded."""

import pygame

BYTES_PER_PIXEL = 4
PALETTE_SIZE = 256
OPAQUE = b"\xff"


def expanded(indices: bytes, palette: bytes, size: tuple[int, int]) -> pygame.Surface:
    """An indexed picture, whose palette is all its blues, then greens, reds and alphas."""
    starts = range(0, len(palette), PALETTE_SIZE)
    blues, greens, reds, alphas = (palette[start : start + PALETTE_SIZE] for start in starts)
    opacities = indices.translate(alphas)
    if opacities == OPAQUE * len(indices):
        # Walls are the largest pictures, and this way need neither expanding here nor encoding.
        picture = pygame.image.frombuffer(indices, size, "P")
        picture.set_palette(list(zip(reds, greens, blues, strict=True)))
        return picture
    # A channel at a time, because pygame's own palettes have no alpha.
    pixels = bytearray(len(indices) * BYTES_PER_PIXEL)
    for channel, levels in enumerate((blues, greens, reds)):
        pixels[channel::BYTES_PER_PIXEL] = indices.translate(levels)
    pixels[BYTES_PER_PIXEL - 1 :: BYTES_PER_PIXEL] = opacities
    return pygame.image.frombuffer(pixels, size, "BGRA")


def with_middle_repeated(picture: pygame.Surface, wider: int, taller: int) -> pygame.Surface:
    def thirds(size: int, extra: int) -> list[tuple[int, int, int, int]]:
        """Where each part starts and how long it is, before and after."""
        half, rest = size // 2, size - size // 2 - 1
        return [
            (0, half, 0, half),
            (half, 1, half, 1 + extra),
            (half + 1, rest, size - rest + extra, rest),
        ]

    width, height = picture.size
    # Made by scaling, because in a browser a new surface would have its channels in another order.
    grown = pygame.transform.scale(picture, (width + wider, height + taller))
    for x, across, new_x, new_across in thirds(width, wider):
        for y, down, new_y, new_down in thirds(height, taller):
            into = grown.subsurface(new_x, new_y, new_across, new_down)
            pygame.transform.scale(picture.subsurface(x, y, across, down), into.size, into)
    return grown
