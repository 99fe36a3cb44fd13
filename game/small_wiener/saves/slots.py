"""The three adventures. Each is a save of its own, so that harm to one spares the others."""

from game.engine.saves import SaveFormat
from game.small_wiener.saves.journey import Journey, joined

SLOTS = tuple(
    SaveFormat(
        name=f"small-wiener-slot-{number}",
        title=f"Small Wiener slot {number}",
        version=1,
        blank=Journey(),
        read=Journey.read,
        write=Journey.written,
        merge=joined,
    )
    for number in (1, 2, 3)
)
