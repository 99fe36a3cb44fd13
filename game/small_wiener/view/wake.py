"""What Art leaves behind him: footfalls, dust and trails."""

from game.kit.sprites import Sprite
from game.small_wiener.content.actions import Action, Gait
from game.small_wiener.content.palette import AMBER, HAZE, PATINA
from game.small_wiener.rules.state import State
from game.small_wiener.view.effects import Effects

TRAIL_EVERY_TICKS = 3
TRAILS = {Action.DASH: HAZE, Action.SNAP: PATINA, Action.HOOK_FLY: PATINA, Action.ROLL: HAZE}
STEP_SOUNDS = {Gait.RUN: "step", Gait.WALK: "step", Gait.CRAWL: "crawl"}


def leave_wake(effects: Effects, state: State, shown: Sprite, *, has_stepped: bool) -> None:
    """`shown` is the picture of him that trails are made of."""
    art, body = state.art, state.art.body
    feet, is_due = (body.x, body.y), state.tick % TRAIL_EVERY_TICKS == 0
    if has_stepped:
        effects.sound("climb" if art.action is Action.CLIMB else STEP_SOUNDS[art.gait], body.x)
        if art.action is Action.FREE and art.gait is Gait.RUN:
            effects.add("dust-step", feet, body.facing)
    if not is_due:
        return
    if art.action in TRAILS:
        effects.add_trail(shown, feet, TRAILS[art.action], ticks=9)
    elif art.hitbox and (art.attack.is_invulnerable or art.attack.dive):
        effects.add_afterimage(shown, feet, AMBER, ticks=12)
    elif art.action is Action.SLIDE:
        effects.add("dust-step", feet, body.facing)
    elif art.action is Action.FREE and art.gait is Gait.WALL_SLIDE:
        at = (body.x + body.facing * body.width / 2, body.middle_y)
        effects.add("dust-wall", at, body.facing)
