"""What the card says of a tower, in the shop or on the board."""

from collections.abc import Sequence

from game.engine.input import Button, Nav
from game.tower_defender.content import palette
from game.tower_defender.content.layout import CARD_LOWEST, CARD_TOP
from game.tower_defender.content.weapons import Neighbours, TowerKind, Weapon
from game.tower_defender.rules import trading
from game.tower_defender.rules.armoury import weapon_of
from game.tower_defender.rules.boosts import Fitted, fitted
from game.tower_defender.rules.commands import Aim, Sell, Targeting, Undo, Upgrade
from game.tower_defender.rules.state import State, Tower
from game.tower_defender.view.hand import Hand
from game.tower_defender.view.hud.card import Card, Content, Key, KeyRow, Row
from game.tower_defender.view.hud.controls import Plain, Prompt
from game.tower_defender.view.hud.facts import weapon_facts
from game.tower_defender.view.props import Props

PORTRAIT_DROP = 11
UPGRADE_HEIGHT, SPECIALISATION_HEIGHT = 36, 41


def shop_card(props: Props, kind: TowerKind, as_built: Fitted, hand: Hand) -> Card:
    weapon = as_built.weapon
    by_pointer = hand.pointer is not None
    prompts: list[Prompt] = []
    if not by_pointer:
        is_placing = hand.is_shopping or (hand.held and not hand.focus)
        prompts = [(Nav.CONFIRM, "Build here" if is_placing else "Take")]
    content = Content(
        kind.name,
        f"{kind.category.capitalize()}, {weapon.damage_type}",
        (props.portrait(kind), PORTRAIT_DROP),
        palette.OF_DAMAGE[weapon.damage_type],
        blurb=kind.blurb,
        rows=[Row(*fact) for fact in weapon_facts(*as_built)],
        note=_reach_of(weapon),
        keys=[KeyRow([Key("Cancel", Plain.CANCEL)])] if hand.held and by_pointer else (),
        prompts=prompts,
    )
    return Card(props, content)


def tower_card(props: Props, state: State, tower: Tower, hand: Hand) -> Card:
    """It shows what the next level would do or, at the top, the specialisation in focus."""
    is_selected = hand.selected is tower
    choices = trading.choices_for(tower)
    choice = hand.focus if is_selected and hand.focus in choices else ""
    facts = dict(weapon_facts(tower.weapon, tower.rate))
    after = dict(weapon_facts(*upgraded(state, tower, choice))) if choice in choices else facts
    blurbs = {each.name: each.blurb for each in tower.kind.specialisations}
    blurb = "Choose what it becomes." if any(choices) and is_selected else ""
    is_boost = isinstance(tower.weapon.footprint, Neighbours)
    shown = (tower.kind, tower.level, choice or tower.specialisation)
    content = Content(
        choice or tower.name,
        f"Dealt {int(tower.dealt):,}"
        if tower.weapon.health_damage
        else tower.kind.category.capitalize(),
        (props.portrait(*shown), PORTRAIT_DROP),
        palette.OF_DAMAGE[weapon_of(*shown).damage_type],
        level=0 if choice or tower.specialisation else tower.level,
        blurb=blurbs.get(choice or tower.specialisation, tower.kind.blurb if is_boost else blurb),
        rows=[_compared(label, facts.get(label, ""), value) for label, value in after.items()],
        keys=_keys(state, tower) if is_selected else (),
        prompts=() if is_selected else _prompts(tower, hand),
    )
    return Card(props, content, CARD_LOWEST - CARD_TOP if is_selected and any(choices) else 0)


def upgraded(state: State, tower: Tower, choice: str) -> Fitted:
    return fitted(state, weapon_of(tower.kind, trading.level_after(tower), choice), tower.tile)


def next_targeting(tower: Tower) -> Aim:
    modes = list(Targeting)
    return Aim(tower.tile, modes[(modes.index(tower.targeting) + 1) % len(modes)])


def parting_with(state: State, tower: Tower) -> Key:
    if trading.can_undo(state, tower):
        return Key("Undo", Undo(tower.tile), str(tower.paid[-1]), "wine")
    return Key("Sell", Sell(tower.tile), str(trading.selling_price(state, tower)), "wine")


def _compared(label: str, before: str, after: str) -> Row:
    return Row(label, before, after) if before != after else Row(label, after)


def _keys(state: State, tower: Tower) -> Sequence[KeyRow]:
    upgrades = [
        Key(
            choice or "Upgrade",
            Upgrade(tower.tile, choice),
            str(trading.upgrade_price(tower, choice)),
            "sand" if trading.why_not_upgrade(state, tower, choice) else "teal",
        )
        for choice in trading.choices_for(tower)
    ]
    aiming = [Key(tower.targeting.capitalize(), next_targeting(tower))] * tower.weapon.aims
    last_row = KeyRow([*aiming, parting_with(state, tower)])
    height = SPECIALISATION_HEIGHT if len(upgrades) > 1 else UPGRADE_HEIGHT
    return [KeyRow(upgrades, height), last_row] if upgrades else [last_row]


def _prompts(tower: Tower, hand: Hand) -> list[Prompt]:
    if hand.pointer is not None:
        return [(None, "Click it for more")]
    if trading.choices_for(tower) == ("",):
        return [
            (Nav.CONFIRM, "More"),
            (Button.SQUARE, f"Upgrade for {trading.upgrade_price(tower, '')}"),
        ]
    return [(Nav.CONFIRM, "More")]


def _reach_of(weapon: Weapon) -> str:
    if isinstance(weapon.footprint, Neighbours):
        return ""
    return "Reaches flyers too" if weapon.reaches_air else "Cannot reach flyers"
