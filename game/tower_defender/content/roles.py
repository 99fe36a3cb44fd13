"""What each button does, in a word or two."""

from game.engine.input import Button

ROLES = {
    Button.CROSS: "Choose",
    Button.CIRCLE: "Back",
    Button.SQUARE: "Upgrade",
    Button.TRIANGLE: "Next wave",
    Button.L1: "Slower",
    Button.R1: "Faster",
    Button.L2: "Rewind (pad)",
    Button.SELECT: "Pause",
}
