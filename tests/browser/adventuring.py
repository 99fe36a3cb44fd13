"""Small Wiener's adventure, from a save."""

import json

from game.small_wiener.saves.slots import SLOTS


def resume(player, journey):
    """From the game's title."""
    slot = SLOTS[0]
    stored = [f"three-credits/{slot.name}", json.dumps(slot.wrapped(journey))]
    player.page.evaluate("([key, text]) => localStorage.setItem(key, text)", stored)
    player.reload()
    player.choose("Adventure")
    player.choose("Slot 1")
    return player.wait_for_screen("play")
