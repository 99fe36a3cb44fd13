"""Real pads as browsers report them, written out apart from the game's own tables."""

from typing import NamedTuple

HAT_AT_REST = 9 / 7
HAT_STEPS = {
    frozenset(ways.split()): step
    for step, ways in enumerate(
        ["up", "up right", "right", "down right", "down", "down left", "left", "up left"]
    )
}
WAYS = {"up": (1, -1), "down": (1, 1), "left": (0, -1), "right": (0, 1)}


class PadModel(NamedTuple):
    identity: str
    buttons: dict
    resting_axes: tuple
    d_pad: object = None
    """The first of two axes, "hat" for axis 9, or None if it is among the buttons."""
    standard: bool = False

    @property
    def names(self):
        return [*WAYS, *(name for name in self.buttons if name not in WAYS)]

    def reading(self, *names):
        """The buttons that are down, and the axes, while these are held."""
        axes, ways = list(self.resting_axes), frozenset(names).intersection(WAYS)
        if self.d_pad == "hat" and ways:
            axes[9] = -1 + 2 * HAT_STEPS[ways] / 7
        elif self.d_pad is not None:
            for offset, value in map(WAYS.get, ways):
                axes[self.d_pad + offset] = value
        return [self.buttons[name] for name in names if name in self.buttons], axes


def indexes(written):
    return {name: index for index, name in enumerate(written.split()) if name != "-"}


def chrome(usb):
    return "USB Gamepad (Vendor: {} Product: {})".format(*usb.split(":"))


def firefox(usb):
    return "{}-{}-USB Gamepad".format(*usb.split(":"))


def old_firefox(usb):
    return "{:x}-{:x}-USB Gamepad".format(*(int(part, 16) for part in usb.split(":")))


_STANDARD = indexes("cross circle square triangle l1 r1 l2 r2 select start - - up down left right")
_PS1 = indexes("triangle circle cross square l2 r2 l1 r1 select start")
_SNES = indexes("triangle circle cross square l1 r1 - - select start")
_GAMECUBE = indexes("circle cross square triangle l1 r1 - select - start")
_GAMECUBE_D_PAD = {"up": 12, "right": 13, "down": 14, "left": 15}
_GAMECUBE_AXES = (0.02, -0.03, 0, -0.98, -0.96, 0)

DUALSHOCK = PadModel(
    "Wireless Controller (STANDARD GAMEPAD Vendor: 054c Product: 09cc)",
    _STANDARD,
    (0, 0, 0, 0),
    standard=True,
)
XBOX = DUALSHOCK._replace(identity="Xbox 360 Controller (XInput STANDARD GAMEPAD)")
UNKNOWN = PadModel(
    "Acme Stick (Vendor: 1234 Product: abcd)",
    indexes("start select square - cross circle triangle r1 l1"),
    (0, 0, -1, 0, 0, 0, 0, 0, 0, HAT_AT_REST),
    "hat",
)

RAW = {
    "classic": (["054c:0cda"], _PS1, (0, 0), 0),
    "ps1-windows": (["0810:0001", "0810:0003"], _PS1, (*[0] * 9, HAT_AT_REST), "hat"),
    "ps1-linux": (["0810:0001", "0810:0003"], _PS1, (0,) * 6, 4),
    "snes": (["081f:e401", "0810:e501", "12bd:d015"], _SNES, (0.004, 0.004), 0),
    "gamecube-windows": (["0079:1843", "0079:1846"], _GAMECUBE, (*_GAMECUBE_AXES, *[0] * 4), "hat"),
    "gamecube-linux": (["0079:1844"], _GAMECUBE, (*_GAMECUBE_AXES, 0, 0), 6),
    "gamecube-buttons": (["0079:1846"], _GAMECUBE | _GAMECUBE_D_PAD, _GAMECUBE_AXES, None),
}


def raw(kind, spelling=chrome):
    usb_ids, *rest = RAW[kind]
    return [PadModel(spelling(usb), *rest) for usb in usb_ids]


EVERY_MODEL = {
    "dualshock": DUALSHOCK,
    "xbox": XBOX,
    **{
        f"{kind} {model.identity}": model
        for kind in RAW
        for spelling in (chrome, firefox, old_firefox)
        for model in raw(kind, spelling)
    },
}
