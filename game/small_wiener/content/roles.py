"""What each button does, in a word or two."""

from game.engine.input import Button

ROLES = {
    Button.CROSS: "Jump",
    Button.SQUARE: "Attack",
    Button.R2: "Parry",
    Button.TRIANGLE: "Grab",
    Button.CIRCLE: "Air dash",
    Button.R1: "Lock on",
    Button.L1: "Time Cancel",
    Button.L2: "Freeze",
    Button.SELECT: "Menu",
}
ADVENTURE_ROLES: dict[Button, str] = {
    **{button: role for button, role in ROLES.items() if button is not Button.L2},
    Button.CIRCLE: "Use, air dash",
    Button.SELECT: "Map",
}
