"""What the card says of a peep, of a wave, and when it has nothing else to say."""

from collections import Counter
from functools import lru_cache

from game.kit.sprites import Sprite
from game.tower_defender.career.advice import advice_against
from game.tower_defender.career.campaign import new_peeps
from game.tower_defender.content import palette
from game.tower_defender.content.layout import slug
from game.tower_defender.content.levels.parts import Wave
from game.tower_defender.content.peeps import PEEPS, PeepKind
from game.tower_defender.rules import waves
from game.tower_defender.rules.commands import Send
from game.tower_defender.rules.state import Peep, State
from game.tower_defender.view.hand import ComingWave, Hand
from game.tower_defender.view.hud.card import Card, Content
from game.tower_defender.view.hud.card_keys import Key, KeyRow
from game.tower_defender.view.hud.controls import Inspect
from game.tower_defender.view.hud.facts import kind_facts, peep_facts
from game.tower_defender.view.hud.rows import Row
from game.tower_defender.view.props import Props

SEND_COLUMNS, SEND_HEIGHT, SEND_FACTS = 5, 37, 4
WAVE_COLUMNS, WAVE_HEIGHT = 4, 54
MOST_EFFECTS = 6


def peep_card(props: Props, state: State, peep: Peep) -> Card:
    names, unlisted = peep.traits.names[:MOST_EFFECTS], len(peep.traits.names) - MOST_EFFECTS
    effects = ", ".join(names).capitalize() + (f" and {unlisted} more" if unlisted > 0 else "")
    content = _about(
        props, state, peep.kind, f"Of wave {peep.wave}" if peep.wave else "Sent by you"
    )
    rows = [Row(*fact) for fact in peep_facts(peep)]
    return Card(props, content._replace(rows=rows, note=effects or content.note))


def wave_card(props: Props, state: State, number: int, hand: Hand) -> Card:
    """It has the numbers of the peep in focus, or else introduces any that is new."""
    wave = state.level.waves[number - 1]
    sizes = dict(mixture_of(wave))
    intent = Inspect(ComingWave(number))
    keys = [Key(kind.name, intent, f"×{size}", "sand") for kind, size in sizes.items()]
    first = wave.groups[0].kind
    if (kind := PEEPS.get(hand.focus)) in sizes and kind:
        rows = [Row(*fact) for fact in kind_facts(kind, wave.toughness)]
        content = _about(props, state, kind, f"In wave {number}")._replace(rows=rows)
    elif kind := newcomer_in(state, number, hand):
        content = _about(props, state, kind, f"New: {kind.name}")._replace(title=f"Wave {number}")
    else:
        when = "Coming next" if number == state.wave + 1 else "Still to come"
        content = Content(f"Wave {number}", when, _portrait(props, first))
    return Card(
        props, content._replace(keys=[KeyRow(keys[:WAVE_COLUMNS], WAVE_HEIGHT, WAVE_COLUMNS)])
    )


def idle_card(props: Props, state: State, hand: Hand) -> Card | None:
    if state.level.is_sandbox:
        return _sending_card(props, state, PEEPS.get(hand.focus))
    return wave_card(props, state, state.wave + 1, hand) if waves.has_waves_to_come(state) else None


def newcomer_in(state: State, number: int, hand: Hand) -> PeepKind | None:
    """The first kind in that wave which the player has never met."""
    earlier, wave = state.level.waves[: number - 1], state.level.waves[number - 1]
    met = hand.peeps_met | {group.kind for each in earlier for group in each.groups}
    unmet = [kind for kind in new_peeps(state.level) if kind not in met]
    return next((group.kind for group in wave.groups if group.kind in unmet), None)


@lru_cache(maxsize=16)
def mixture_of(wave: Wave) -> tuple[tuple[PeepKind, int], ...]:
    """How many it has of each kind, in the order of its groups."""
    sizes: Counter[PeepKind] = Counter()
    for group in wave.groups:
        sizes[group.kind] += group.size
    return tuple(sizes.items())


def _sending_card(props: Props, state: State, kind: PeepKind | None) -> Card:
    keys = [Key(name, Send(name), paint="sand") for name in PEEPS]
    grid = [
        KeyRow(keys[first : first + SEND_COLUMNS], SEND_HEIGHT, SEND_COLUMNS)
        for first in range(0, len(keys), SEND_COLUMNS)
    ]
    if not kind:
        picture = _portrait(props, PEEPS["Walker"])
        return Card(props, Content("Sandbox", "Send any peep", picture, keys=grid))
    rows = [Row(*fact) for fact in kind_facts(kind, waves.toughness_now(state))[:SEND_FACTS]]
    content = _about(props, state, kind, f"Send {waves.party_size(kind)}")
    return Card(props, content._replace(keys=grid, rows=rows))


def _portrait(props: Props, kind: PeepKind) -> tuple[Sprite, int]:
    return props.pictures.sprite(f"portrait-{slug(kind.name)}"), 0


def _about(props: Props, state: State, kind: PeepKind, subtitle: str) -> Content:
    """An answer is something to add to a defence, so none is offered until there is one."""
    picture, advice = _portrait(props, kind), advice_against(state, kind) if state.towers else ""
    return Content(kind.name, subtitle, picture, palette.CHERRY, blurb=kind.blurb, note=advice)
