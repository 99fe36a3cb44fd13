"""What `window.arcade.state()` says of any battle. docs/page.md lists the keys."""

from game.tower_defender.content.layout import on_picture
from game.tower_defender.rules.board import Tile
from game.tower_defender.rules.state import State
from game.tower_defender.view.battle import BattleView
from game.tower_defender.view.hand import Hand


def described(state: State, difficulty: str, hand: Hand, view: BattleView) -> dict[str, object]:
    taken = {tower.tile for tower in state.towers}
    card = view.hud.card.content if view.hud.card else None
    return {
        "level": state.level.address,
        "difficulty": difficulty,
        "clock": state.tick,
        "credits": state.credits,
        "lives": state.lives,
        "wave": state.wave,
        "speed": 0 if hand.is_time_stopped else hand.speed,
        "peeps": state.peep_count(),
        "towers": [
            {
                "kind": tower.kind.name,
                **_centre(tower.tile),
                "level": tower.level,
                "specialisation": tower.specialisation,
                "targeting": tower.targeting,
                "dealt": int(tower.dealt),
            }
            for tower in state.towers
        ],
        "sites": [_centre(site) for site in state.board.sites if site not in taken],
        "cursor": _centre(hand.cursor),
        "placing": hand.held.name if hand.held else "",
        "card": card and {"title": card.title, "subtitle": card.subtitle, "rows": card.rows},
        "news": view.hud.ticker.news,
        "tip": view.tip.words if view.tip else "",
    }


def _centre(tile: Tile) -> dict[str, int]:
    x, y = on_picture(*tile)
    return {"x": round(x), "y": round(y)}
