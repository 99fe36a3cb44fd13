"""What each event sounds like. Only eight effects can play at once, so a busy battle is thinned."""

from game.engine.geometry import Point
from game.tower_defender.content.layout import slug
from game.tower_defender.content.levels.parts import COLUMNS
from game.tower_defender.content.weapons import Around, Burst, Neighbours
from game.tower_defender.rules.events import (
    Deal,
    Died,
    Event,
    Fired,
    Leaked,
    Provoked,
    Refused,
    ShieldBroke,
    Traded,
    WaveBegan,
    WentOff,
)
from game.tower_defender.rules.state import Peep, Tower
from game.tower_defender.view.props import Props

DIN_GAP_TICKS = 4
"""Between any two of the battle's ordinary noises."""
REPEAT_GAP_TICKS, HUM_GAP_TICKS, POP_GAP_TICKS = 14, 150, 5
"""Between two of the same: a shot; a tower that never stops; a death."""
HUMMING_RELOAD_TICKS = 30
WIDEST_PAN = 0.6
SPECIALISED_SEMITONES = -5
CUE_TICKS = 36
"""The noises hold off for a bugle, a leak or a boss's fall, which they would cut short."""
WALKER_HEALTH = 40

DEALS = {
    Deal.BUILT: "build",
    Deal.UPGRADED: "upgrade",
    Deal.SPECIALISED: "specialise",
    Deal.SOLD: "sell",
    Deal.UNDONE: "undo",
}


class Sounds:
    """Its gaps are in the player's time, so 4× is no louder than 1×."""

    def __init__(self, props: Props) -> None:
        self._props = props
        self._ticks = 0
        self._din_from_tick = 0
        self._free_from_tick: dict[str, int] = {}

    def update(self) -> None:
        self._ticks += 1

    def answer(self, event: Event) -> None:
        match event:
            case Fired() if self._ticks >= self._din_from_tick:
                self._fire(event.tower)
            case WentOff(weapon, at) if not weapon.linger_ticks:
                self._noise("blast" if isinstance(weapon.footprint, Burst) else "missile-hit", at)
            case ShieldBroke(peep):
                self._noise("shield-break", peep.at)
            case Provoked(peep):
                self._noise("dash", peep.at)
            case Died(peep) if peep.kind.is_boss:
                self._din_from_tick = self._ticks + CUE_TICKS
            case Died(peep):
                self._pop(peep)
            case Leaked(peep):
                self._play("leak", peep.at, REPEAT_GAP_TICKS)
                self._din_from_tick = self._ticks + CUE_TICKS
            case _:
                self._announce(event)

    def _announce(self, event: Event) -> None:
        match event:
            case Traded(deal, tower):
                self._play(DEALS[deal], tower.tile, gap_ticks=1)
                if isinstance(tower.weapon.footprint, Neighbours) and deal is not Deal.SOLD:
                    self._fire(tower)  # It never fires, so it is heard as it takes effect.
            case WaveBegan(bonus=bonus, has_boss=has_boss):
                self._props.play("wave-boss" if has_boss else "wave")
                self._din_from_tick = self._ticks + CUE_TICKS
                if bonus:
                    self._props.play("bonus")
            case Refused():
                self._props.play("refuse")

    def _fire(self, tower: Tower) -> None:
        weapon = tower.weapon
        hums = isinstance(weapon.footprint, Around) and weapon.reload_ticks <= HUMMING_RELOAD_TICKS
        semitones = SPECIALISED_SEMITONES if tower.specialisation else 0
        gap_ticks = HUM_GAP_TICKS if hums else REPEAT_GAP_TICKS
        self._noise(f"fire-{slug(tower.kind.name)}", tower.tile, gap_ticks, semitones)

    def _pop(self, peep: Peep) -> None:
        kind = peep.kind
        if kind.lives > 1:
            self._play("pop-big", peep.at, POP_GAP_TICKS)
        else:
            semitones = 6 * (1 - kind.health / WALKER_HEALTH)
            self._play("split" if kind.litter else "pop", peep.at, POP_GAP_TICKS, semitones)

    def _noise(
        self, sound: str, at: Point, gap_ticks: int = REPEAT_GAP_TICKS, semitones: float = 0
    ) -> None:
        if self._ticks >= self._din_from_tick and self._play(sound, at, gap_ticks, semitones):
            self._din_from_tick = self._ticks + DIN_GAP_TICKS

    def _play(self, sound: str, at: Point, gap_ticks: int, semitones: float = 0) -> bool:
        if self._ticks < self._free_from_tick.get(sound, 0):
            return False
        self._free_from_tick[sound] = self._ticks + gap_ticks
        self._props.play(sound, semitones, WIDEST_PAN * (2 * at[0] / COLUMNS - 1))
        return True
