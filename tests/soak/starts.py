"""Where episodes begin. Each screen has a start on it, so that even a short soak meets them all."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from game.engine.stage import DOUBLE_CLICK_TICKS
from game.small_wiener.content.trials import TRIALS
from game.small_wiener.view.trial_card import trial_heading
from tests.pad_models import UNKNOWN
from tests.soak import shelves
from tests.soak.clutter import CHALLENGE, WORDS
from tests.soak.hands import centre, reading, stroke, tap
from tests.soak.shelves import about_to_win, beside, finished, in_the_room, mid_campaign
from tests.soak.steps import clicking, dropping, giving, going_to, playing, until, walking_right

SEA, CASTLE, TABLE = ADDRESSES = "man-over-board", "small-wiener", "tower-defender"
SLOT_1 = ("Adventure", "Slot 1")


class Start(NamedTuple):
    address: str
    shelf: Callable[[], dict] = shelves.fresh
    route: tuple = ()
    """Labels to click, and functions of the rig."""
    late: tuple = ()
    needs_motion: bool = False

    def lead(self, rig):
        rig.hurry()
        for step in self.route:
            if callable(step):
                step(rig)
            else:
                rig.hurry(*tap(centre(rig.widget(step))))
                for _ in range(DOUBLE_CLICK_TICKS):
                    rig.hurry()


def _against_the_duchess(*then, but_for_ticks=0):
    fight = ("Adventure", clicking("Slot 1"), playing("unhit-duchess", but_for_ticks))
    return Start(CASTLE, partial(beside, "duchess"), (*fight, *then))


_TO_THE_CREDITS = until("credits", pressing="Enter")
_TO_THE_RESULTS = until("results")
_FIRST_TRIAL = trial_heading(TRIALS["first-chain"])

STARTS = {
    "the launcher": Start(""),
    "a game that has not come": Start("", route=("Small Wiener",), late=("small_wiener",)),
    "settings": Start("settings", finished),
    "controls": Start(f"{CASTLE}/controls"),
    "the button test": Start("controls", route=("Test buttons",)),
    "an unknown pad": Start("", route=(giving(reading(UNKNOWN, 0)),)),
    "the sea's title": Start(SEA),
    "a swim": Start(SEA, route=("1 Player",)),
    "a paused swim": Start(SEA, mid_campaign, ("1 Player", "Pause")),
    "a swim's results": Start(
        SEA, route=("Fierce", "1 Player", giving(*stroke("KeyJ")), _TO_THE_RESULTS)
    ),
    "the seats": Start(SEA, route=("2 Player",)),
    "a match": Start(SEA, route=("2 Player", "Start")),
    "a match's results": Start(
        SEA, route=("Fierce", "2 Player", "Start", until("results", pressing="KeyA"))
    ),
    "the words": Start(SEA, mid_campaign, ("Words",)),
    "a word list": Start(SEA, route=(giving(WORDS),)),
    "the records": Start(SEA, mid_campaign, ("Records",)),
    "the sea's options": Start(SEA, route=("Options",)),
    "a challenge": Start(CHALLENGE),
    "the castle's title": Start(CASTLE, finished),
    "the slots": Start(CASTLE, mid_campaign, ("Adventure",)),
    "the opening": Start(CASTLE, route=SLOT_1),
    "mid-adventure": Start(CASTLE, mid_campaign, SLOT_1),
    "the journal": Start(CASTLE, finished, (*SLOT_1, "Journal")),
    "a talk": Start(
        CASTLE,
        partial(in_the_room, "hall"),
        (*SLOT_1, walking_right(56), until("talk", pressing="KeyV")),
    ),
    "a prize": Start(
        CASTLE,
        partial(in_the_room, "looking-glass"),
        (*SLOT_1, until("prize", pressing="KeyZ", holding="ArrowRight")),
    ),
    **{
        f"beside the {boss}": Start(CASTLE, partial(beside, boss), SLOT_1)
        for boss in ("vacuum", "duck", "postmaster")
    },
    "a second from dinner": _against_the_duchess(but_for_ticks=60),
    "the credits": _against_the_duchess(_TO_THE_CREDITS),
    "an adventure's results": _against_the_duchess(until("results", pressing="Enter")),
    "the boss rush": Start(CASTLE, finished, ("Boss rush",)),
    "the training room": Start(f"{CASTLE}/training"),
    "the trials": Start(CASTLE, route=("Trials",)),
    "a cleared trial": Start(
        CASTLE, route=("Trials", clicking(_FIRST_TRIAL), playing("first-chain"), _TO_THE_RESULTS)
    ),
    "a solution": Start(
        CASTLE, route=("Trials", _FIRST_TRIAL, "Training menu", "Watch the solution")
    ),
    "the table's title": Start(TABLE, mid_campaign),
    "the first battle": Start(f"{TABLE}/level-1"),
    "the sandbox": Start(f"{TABLE}/sandbox"),
    "an endless battle": Start(f"{TABLE}/endless/8", finished, ("Start",)),
    "the levels": Start(f"{TABLE}/levels", finished),
    "the workshop": Start(TABLE, shelves.with_towers_on_sale, ("Workshop",)),
    "the almanac": Start(TABLE, finished, ("Almanac",)),
    "new arrivals": Start(f"{TABLE}/level-10", shelves.with_towers_on_sale),
    "a briefing": Start(f"{TABLE}/level-12", finished),
    "a rewind": Start(f"{TABLE}/level-2", mid_campaign, ("Rewind",)),
    "a second from the Queen's fall": Start(f"{TABLE}/level-15", partial(about_to_win, 15)),
    "a battle's results": Start(
        f"{TABLE}/level-15", partial(about_to_win, 15), ("Resume", _TO_THE_RESULTS)
    ),
    "the campaign's ending": Start(
        f"{TABLE}/level-15", partial(about_to_win, 15), ("Resume", _TO_THE_RESULTS, "Onward")
    ),
    **{f"the demo of {game}": Start(f"{game}/demo", route=(until("play"),)) for game in ADDRESSES},
    "an idle title": Start(CASTLE, route=(until("demo"),), needs_motion=True),
    "the replays": Start(SEA, route=("1 Player", walking_right(150), going_to("replays"))),
    **{
        f"a replay of {name}": Start("", route=(dropping(f"replays/{name}"), until("replay")))
        for name in (f"{SEA}-format-2-match", f"{CASTLE}-boss-rush", f"{TABLE}-level-3")
    },
    "an old replay": Start("", route=(dropping(f"saves/{TABLE}-revision-1"), until("recorded"))),
}
