"""What the card says of a tower, in the shop or on the board."""

from collections.abc import Sequence

from game.tower_defender.content import palette
from game.tower_defender.content.weapons import DamageType, Neighbours, TowerKind, Weapon
from game.tower_defender.rules import trading
from game.tower_defender.rules.armoury import weapon_of
from game.tower_defender.rules.boosts import Fitted, fitted
from game.tower_defender.rules.commands import Aim, Sell, Targeting, Undo, Upgrade
from game.tower_defender.rules.state import State, Tower
from game.tower_defender.view.hand import Hand
from game.tower_defender.view.hud.card import Card, Content
from game.tower_defender.view.hud.card_keys import Key, KeyRow
from game.tower_defender.view.hud.controls import Plain
from game.tower_defender.view.hud.facts import weapon_facts
from game.tower_defender.view.hud.rows import Row, compared
from game.tower_defender.view.props import Props

PORTRAIT_DROP = 11
UPGRADE_HEIGHT, LOWER_HEIGHT = 41, 29


def shop_card(props: Props, kind: TowerKind, as_built: Fitted, hand: Hand) -> Card:
    weapon, is_carried = as_built.weapon, hand.held and hand.pointer is not None
    content = Content(
        kind.name,
        sort_of(weapon),
        (props.portrait(kind), PORTRAIT_DROP),
        palette.OF_DAMAGE[weapon.damage_type],
        keys=[KeyRow([Key("Cancel", Plain.CANCEL)])] if is_carried else (),
        blurb=kind.blurb,
        rows=[Row(*fact) for fact in weapon_facts(*as_built)],
        note="Reaches flyers too" if weapon.reaches_air else _warning(weapon),
        is_warning=not weapon.reaches_air,
    )
    return Card(props, content)


def tower_card(props: Props, state: State, tower: Tower, hand: Hand) -> Card:
    """It shows what the next level would do or, at the top, the specialisation in focus."""
    is_selected, choices = hand.selected is tower, trading.choices_for(tower)
    choice = hand.focus if is_selected and hand.focus in choices else ""
    facts = weapon_facts(tower.weapon, tower.rate)
    after = weapon_facts(*upgraded(state, tower, choice)) if choice in choices else facts
    shown = (tower.kind, tower.level, choice or tower.specialisation)
    dealt = f"Dealt {int(tower.dealt):,}" if tower.weapon.health_damage else sort_of(tower.weapon)
    content = Content(
        choice or tower.name,
        ("Tap again to buy" if props.is_by_touch else "If you choose it") if choice else dealt,
        (props.portrait(*shown), PORTRAIT_DROP),
        palette.OF_DAMAGE[weapon_of(*shown).damage_type],
        level=0 if choice or tower.specialisation else tower.level,
        keys=_keys(state, tower) if is_selected else (),
        blurb=_blurb(tower, choice, is_selected=is_selected),
        rows=compared(facts, after),
        note=""
        if is_selected and (tower.specialisation or any(choices))
        else _warning(tower.weapon),
        is_warning=True,
    )
    return Card(props, content)


def upgraded(state: State, tower: Tower, choice: str) -> Fitted:
    weapon = weapon_of(tower.kind, *trading.grade_after(tower, choice), tower.ranks)
    return fitted(state, weapon, tower.tile)


def next_targeting(tower: Tower) -> Aim:
    modes = list(Targeting)
    return Aim(tower.tile, modes[(modes.index(tower.targeting) + 1) % len(modes)])


def parting_with(state: State, tower: Tower) -> Key:
    if trading.can_undo(state, tower):
        return Key("Undo", Undo(tower.tile), str(tower.paid[-1]), "wine")
    return Key("Sell", Sell(tower.tile), str(trading.selling_price(state, tower)), "wine")


def _blurb(tower: Tower, choice: str, *, is_selected: bool) -> str:
    """An open card has its keys to find room for, so it says less."""
    if named := choice or ("" if is_selected else tower.specialisation):
        return next(each.blurb for each in tower.kind.specialisations if each.name == named)
    if any(trading.choices_for(tower)):
        return "Choose what it becomes." if is_selected else "Ready to specialise."
    is_plain = tower.weapon.health_damage or tower.specialisation
    return "" if is_selected and is_plain else tower.kind.blurb


def _keys(state: State, tower: Tower) -> Sequence[KeyRow]:
    """The top row is always there, so that one press too many on it never sells the tower."""
    upgrades = [
        Key(
            choice or "Upgrade",
            Upgrade(tower.tile, choice),
            str(trading.upgrade_price(tower, choice)),
            "sand" if trading.why_not_upgrade(state, tower, choice) else "teal",
        )
        for choice in trading.choices_for(tower)
    ] or [Key(_topped_out(tower), Upgrade(tower.tile), paint="sand")]
    aiming = [Key(tower.targeting.capitalize(), next_targeting(tower))] if tower.weapon.aims else []
    lower = [*aiming, parting_with(state, tower)]
    return [KeyRow(upgrades, UPGRADE_HEIGHT), KeyRow(lower, LOWER_HEIGHT)]


def _topped_out(tower: Tower) -> str:
    return "Fully upgraded" if tower.specialisation else "More in the Workshop"


def sort_of(weapon: Weapon) -> str:
    is_harmless = weapon.damage_type in {DamageType.SPECIAL, DamageType.STUN}
    return "Support" if is_harmless else f"{weapon.damage_type.capitalize()} damage"


def _warning(weapon: Weapon) -> str:
    stays_low = not (weapon.reaches_air or isinstance(weapon.footprint, Neighbours))
    return "Cannot reach flyers" if stays_low else ""
