"""What `window.arcade.state()` says of any run. docs/page.md lists the keys."""

from game.small_wiener.content.actions import Action
from game.small_wiener.rules.enemy import Enemy
from game.small_wiener.rules.state import State
from game.small_wiener.view.world import WorldView


def described(state: State, world: WorldView) -> dict[str, object]:
    art = state.art
    doing = "" if art.action is Action.FREE else art.action
    return {
        "room": state.room.name,
        "x": art.body.x,
        "y": art.body.y,
        "hp": art.hp,
        "meter": art.meter,
        "move": art.attack.name if art.phase else doing,
        "phase": art.phase or "",
        "gait": "" if doing else art.gait,
        "facing": art.body.facing,
        "locked": art.target is not None,
        "callouts": world.effects.callouts,
        "enemies": [_enemy(enemy) for enemy in state.enemies if enemy.is_alive],
    }


def _enemy(enemy: Enemy) -> dict[str, object]:
    return {
        "kind": enemy.kind.name,
        "x": enemy.body.x,
        "y": enemy.body.y,
        "hp": enemy.hp,
        "move": enemy.move.name if enemy.phase else "",
        "phase": enemy.phase or "",
    }
