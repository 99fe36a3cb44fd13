"""What the card says of a peep, of a wave, and when it has nothing else to say."""

from collections import Counter

from game.engine.input import Button, Nav
from game.kit.sprites import Sprite
from game.tower_defender.content import palette
from game.tower_defender.content.layout import slug
from game.tower_defender.content.peeps import PEEPS, PeepKind
from game.tower_defender.rules import trading, waves
from game.tower_defender.rules.commands import Send
from game.tower_defender.rules.state import Peep, State
from game.tower_defender.view.hand import Foe, Hand
from game.tower_defender.view.hud.card import Card, Content, Key, KeyRow, Row
from game.tower_defender.view.hud.controls import Inspect
from game.tower_defender.view.hud.facts import Fact, kind_facts, peep_facts
from game.tower_defender.view.props import Props

SEND_COLUMNS, SEND_HEIGHT = 5, 38
MOST_ANSWERS, MOST_EFFECTS = 2, 6


def foe_card(props: Props, state: State, foe: Foe) -> Card:
    return _card(props, state, foe.kind, "", kind_facts(*foe))


def peep_card(props: Props, state: State, peep: Peep) -> Card:
    names, unlisted = peep.traits.names[:MOST_EFFECTS], len(peep.traits.names) - MOST_EFFECTS
    effects = ", ".join(names).capitalize() + (f" and {unlisted} more" if unlisted > 0 else "")
    return _card(props, state, peep.kind, effects, peep_facts(peep))


def wave_card(props: Props, state: State, number: int, hand: Hand | None = None) -> Card:
    wave = state.level.waves[number - 1]
    sizes: Counter[PeepKind] = Counter()
    for group in wave.groups:
        sizes[group.kind] += group.size
    keys = [
        KeyRow([Key(kind.name, Inspect(Foe(kind, wave.toughness)), f"×{size}", "sand")])
        for kind, size in sizes.items()
    ]
    when = "Coming next" if number == state.wave + 1 else "Still to come"
    picture = _portrait(props, wave.groups[0].kind)
    content = Content(f"Wave {number}", when, picture, keys=keys)
    return Card(props, _with_advice(content, state, hand) if hand else content)


def idle_card(props: Props, state: State, hand: Hand) -> Card | None:
    if state.level.is_sandbox:
        keys = [Key(name, Send(name), paint="sand") for name in PEEPS]
        rows = [
            KeyRow(keys[first : first + SEND_COLUMNS], SEND_HEIGHT, SEND_COLUMNS)
            for first in range(0, len(keys), SEND_COLUMNS)
        ]
        title = hand.focus if hand.focus in PEEPS else "Sandbox"
        picture = _portrait(props, PEEPS.get(title, PEEPS["Walker"]))
        return Card(
            props, _with_advice(Content(title, "Send any peep", picture, keys=rows), state, hand)
        )
    return wave_card(props, state, state.wave + 1, hand) if waves.has_waves_to_come(state) else None


def advice_against(state: State, kind: PeepKind) -> str:
    answers = [name for name in kind.answers if name in state.level.stock][:MOST_ANSWERS]
    return f"Try {' or '.join(answers)}" if answers else ""


def _portrait(props: Props, kind: PeepKind) -> tuple[Sprite, int]:
    return props.pictures.sprite(f"portrait-{slug(kind.name)}"), 0


def _card(props: Props, state: State, kind: PeepKind, effects: str, facts: list[Fact]) -> Card:
    content = Content(
        kind.name,
        "Flies" if kind.flies else "Peep",
        _portrait(props, kind),
        palette.CHERRY,
        blurb=kind.blurb,
        rows=[Row(*fact) for fact in facts],
        note=effects or advice_against(state, kind),
    )
    return Card(props, content)


def _with_advice(content: Content, state: State, hand: Hand) -> Content:
    """What to do next, in the terms of the device in use."""
    if hand.pointer is not None:
        if not state.towers:
            return content._replace(note="Take a tower from below, and set it down by the road.")
        return content._replace(
            note="" if state.is_under_way else "Press Start when you are ready."
        )
    is_free = not trading.why_not_build_on(state, hand.cursor)
    choosing = "Choose" if hand.focus else "Build here" if is_free else "Find a free tile"
    prompts = (
        (Nav.CONFIRM if hand.focus or is_free else Nav.RIGHT, choosing),
        (Button.TRIANGLE, "Next wave" if state.wave else "Start"),
        (Button.SELECT, "Resume" if hand.is_time_stopped else "Pause"),
    )
    return content._replace(prompts=prompts)
