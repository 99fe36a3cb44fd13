"""A battle as plain JSON. Towers and peeps go by their numbers, with 0 for none."""

from collections.abc import Iterator

from game.tower_defender.rules.snapshots.origins import boost_of, grade_that_gave, possible_boosts
from game.tower_defender.rules.snapshots.records import table, table_of
from game.tower_defender.rules.state import Cloud, Missile, Parcel, Peep, State, Tower

_PEEP = """
    number kind.name lane distance wave toughness full_health full_shield health shield is_gone
    suffered hurt_tick review_tick due_tick turned_aside soaked_up spared mended"""
_AFFLICTION = "peep effect source level specialisation until_tick faded"
_TOWER = """
    number kind x y level specialisation targeting paid bought_tick bought_then
    charge_past_aiming target ticks_on_target dealt"""
_REMOTE = "tower level specialisation further_percent shares_sight x y"


def written(state: State) -> dict[str, object]:
    peeps = _peeps_that_matter(state)
    return {
        "map": state.level.map.split(),
        "credits": state.credits,
        "lives": state.lives,
        "tick": state.tick,
        "outcome": state.outcome,
        "numbers_given": state.numbers_given,
        "wave": state.wave,
        "next_wave_tick": state.next_wave_tick,
        "arrivals": table_of(state.arrivals, "tick kind.name lane wave toughness"),
        "leaks": table_of(state.leaks, "kind.name wave health_share cause"),
        "towers": table(_TOWER, map(_tower_row, state.towers)),
        "sold": table(_TOWER, map(_tower_row, _sold_but_felt(state, peeps))),
        "peeps": table_of(peeps, _PEEP),
        "afflictions": table(_AFFLICTION, _affliction_rows(peeps)),
        **_remotes(state),
    }


def _peeps_that_matter(state: State) -> list[Peep]:
    """Those on the road, in order, then the gone that something is still after."""
    targets = [tower.target for tower in state.towers if tower.target]
    targets += [missile.target for missile in state.missiles]
    return list(dict.fromkeys([*state.peeps(), *targets]))


def _sold_but_felt(state: State, peeps: list[Peep]) -> list[Tower]:
    remotes: list[Missile | Parcel | Cloud] = [*state.missiles, *state.parcels, *state.clouds]
    felt = [held.source for peep in peeps for held in peep.afflictions.values()]
    felt += [remote.tower for remote in remotes]
    return [tower for tower in dict.fromkeys(felt) if tower and tower not in state.towers]


def _tower_row(tower: Tower) -> tuple[object, ...]:
    return (
        *(tower.number, tower.kind.name, *tower.tile, tower.level, tower.specialisation),
        *(tower.targeting, tower.paid, tower.bought_tick, tower.bought_then),
        # Measured so, it is as near to firing as it was, whatever its reload has become.
        tower.charge - tower.aims_at_charge,
        *(_number_of(tower.target), tower.ticks_on_target, tower.dealt),
    )


def _affliction_rows(peeps: list[Peep]) -> Iterator[tuple[object, ...]]:
    for peep in peeps:
        for effect, held in peep.afflictions.items():
            source, grade = _number_of(held.source), grade_that_gave(effect, held.source)
            yield peep.number, effect.name, source, *grade, held.until_tick, held.faded


def _remotes(state: State) -> dict[str, object]:
    boosts = possible_boosts()

    def origin(remote: Missile | Parcel | Cloud) -> tuple[object, ...]:
        tower, weapon = remote.tower, remote.weapon
        return tower.number, *weapon.grade, *boost_of(weapon, tower, boosts)

    missiles = (
        (*origin(missile), *missile.at, missile.target.number, missile.fired_tick, place)
        for missile, place in _with_places_in_line(state.missiles)
    )
    parcels = ((*origin(p), *p.spot, p.thrown_tick, p.lands_tick) for p in state.parcels)
    clouds = ((*origin(cloud), *cloud.spot, cloud.began_tick) for cloud in state.clouds)
    return {
        "missiles": table(f"{_REMOTE} target fired_tick place_in_line", missiles),
        "parcels": table(f"{_REMOTE} thrown_tick lands_tick", parcels),
        "clouds": table(f"{_REMOTE} began_tick", clouds),
    }


def _with_places_in_line(missiles: list[Missile]) -> Iterator[tuple[Missile, int]]:
    """Where each is in its peep's `inbound`, whose order decides whether that peep is doomed."""
    lines: dict[Peep, list[object]] = {m.target: list(m.target.inbound) for m in missiles}
    for missile in missiles:
        place = lines[missile.target].index(missile.weapon)
        lines[missile.target][place] = None
        yield missile, place


def _number_of(thing: Tower | Peep | None) -> int:
    return thing.number if thing else 0
