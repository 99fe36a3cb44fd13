"""Judges the fight. Variety earns the rank, and the rank earns EXP."""

from game.small_wiener.content import style
from game.small_wiener.content.happenings import What
from game.small_wiener.rules.quest import Quest
from game.small_wiener.rules.state import State


def judge(state: State, quest: Quest) -> None:
    score, rank_before = quest.style, quest.style.rank
    score.idle_ticks += 1
    gain = -(score.idle_ticks > style.FADES_AFTER_TICKS)
    for event in state.events:
        if event.what is What.HURT:
            gain -= style.LOST_WHEN_HURT
        elif event.what in style.FEATS and state.enemies:
            feat = event.name if event.what is What.HIT else event.what
            is_stale = feat in score.recent_feats
            gain += style.FEATS[event.what] // (style.STALE_DIVISOR if is_stale else 1)
            score.recent_feats = (*score.recent_feats, feat)[-style.FEATS_REMEMBERED :]
            score.idle_ticks = 0
    score.points = max(0, min(style.MOST_POINTS, score.points + gain))
    if score.rank > rank_before:
        state.tell(What.RANKED_UP, amount=score.rank)
