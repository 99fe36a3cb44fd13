"""Where things stand in the launcher's hall."""

CABINET_XS = (180, 480, 780)
"""The places on show. Any more cabinets wait in line, out of sight."""
FLOOR_Y = 404
"""A cabinet's origin is the middle of its front edge, on this line."""

CABINET_AREAS: tuple[tuple[int, int, int, int], ...] = tuple(
    (x - 132, 88, 264, 394) for x in CABINET_XS
)
"""The left, top, width and height of each cabinet with its caption."""

NEON_CENTRE = (480, 41)
NEON_COIN_XS = (-54, -30, -6)
"""From the neon sign's centre."""

# From a cabinet's origin
SCREEN_Y = -168
SCREEN_SIZE = (168, 120)
MARQUEE_Y = -262
MARQUEE_SIZE = (180, 52)
COIN_SLOT_Y = -50
PITCH_BASELINE_Y = 47
PLATE_Y = 67

PLAIN_CABINET = "plain"
"""In the names of sprites, it stands for any game that has drawn no cabinet."""

PARAPET_REPEAT = 48
"""The length of wall after which Small Wiener's scrolling floor looks the same."""
