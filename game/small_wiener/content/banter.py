"""What each boss says, and the advice that hangs over it while its guard is up."""

from typing import NamedTuple


class Banter(NamedTuple):
    """`taunts` and `advice` have a line for each phase. A button in braces is its prompt."""

    taunts: tuple[str, ...]
    advice: tuple[str, ...]
    last_words: str


_ARMOURED = "Parry with {parry}, or hold {r1} and roll behind with {cross}"
_AFLOAT = "Send a shot back, or wait for him to reload"
_FEINT = "Feint up close: {square}, then quickly {l1}"
_GRAB = "Get close and grab: {triangle}"
OUT_OF_TIME = "A feint needs Time. Parry, or bark from afar: {triangle}"

BANTER = {
    "vacuum": Banter(
        ("The Vacuum: “VVVVVVVV.”", "The Vacuum has found its carpet setting."),
        (_ARMOURED, _ARMOURED),
        "The Vacuum: “vvv.”",
    ),
    "duck": Banter(
        (
            "Admiral Duck: “In you get. We are doing the ears.”",
            "Admiral Duck: “Very well. The SHOWER.”",
        ),
        (_AFLOAT, _AFLOAT),
        "Admiral Duck: “I strike my flannel.”",
    ),
    "postmaster": Banter(
        (
            "The Postmaster: “You. I know your letterbox.”",
            "The Postmaster: “Those were my good trousers.”",
        ),
        (_FEINT, _GRAB),
        "The Postmaster: “Sign here. And here. Ow.”",
    ),
    "duchess": Banter(
        (
            "The Duchess: “I asked for one more minute. I am having it.”",
            "The Duchess: “Everything on this shelf is going to come off it.”",
            "The Duchess: “Now I am AWAKE.”",
        ),
        (_GRAB, "Parry a shot back with {parry}, or roll behind her", _FEINT),
        "The Duchess: “I was getting up anyway.”",
    ),
}
