"""Works out what a finished run for one has shown, and writes it in the logbook."""

import time
from datetime import date
from functools import partial
from itertools import islice

from game.engine.saves import Save
from game.engine.wording import clock, counted
from game.man_over_board.coach import advice
from game.man_over_board.coach.challenge import code_of
from game.man_over_board.coach.figures import figures_of
from game.man_over_board.coach.lessons import KeyNamer, lessons_of, practice_report
from game.man_over_board.coach.letters import tallies_of
from game.man_over_board.content.badges import badge_after, badge_at
from game.man_over_board.content.choices import Mode, Speed
from game.man_over_board.progress import HIGHEST_SCORE
from game.man_over_board.saves.logbook import Entry, Logbook, Record, daily_seed, joined
from game.man_over_board.screens.swim import Swim

MOST_LESSONS = 2


class Debrief:
    """It compares the run with the logbook as that was before."""

    def __init__(self, swim: Swim, logbook: Save[Logbook]) -> None:
        self._swim = swim
        self._logbook = logbook
        self._before = logbook.value
        self._round = swim.state.round
        self.swimmer = swimmer = self._round.swimmers[0]
        self.figures = figures_of(swimmer)
        self.tallies = tallies_of(swimmer)
        self._measured_wpm = round(self.figures.wpm) if advice.is_a_measure(self.figures) else 0
        ghost = swim.trail.ghost(swim.run.seed, swim.state.setup, self._round, self.figures.wpm)
        self.ghost_code = code_of(ghost)
        self.is_best_score = swimmer.score > swim.score_to_beat > 0
        self.is_best_wpm = self._measured_wpm > self._before.record_of(swim.board).wpm > 0
        self.badge = badge_at(self._measured_wpm) if self._measured_wpm else None
        quickest = self._before.quickest_wpm
        self.is_new_badge = bool(self.badge and (not quickest or self.badge.wpm > quickest))

    def log(self) -> None:
        """A run without one right key says nothing about the player."""
        if not self.swimmer.hits:
            return
        swim, ticks = self._swim, self._round.ticks
        score = min(HIGHEST_SCORE, self.swimmer.score)
        letters = self.tallies if self.swimmer.seat.has_letters else {}
        now = time.time_ns() // 1_000_000
        how = (self.swimmer.pointer_waits, bool(swim.state.setup.practised))
        entry = Entry(now, swim.board, swim.run.seed, score, ticks, self.figures, letters, *how)
        record = Record(self._measured_wpm, ticks, score, self.ghost_code)
        self._logbook.change(partial(joined, other=Logbook((entry,), {swim.board.name: record})))

    def lessons(self, name: KeyNamer) -> str:
        if not self.swimmer.hits:
            return "Next time, follow the row of words to swim up!"
        practised, before = self._swim.state.setup.practised, self._before.recent_letters()
        report = practice_report(practised, before, self.tallies, name)
        lessons = filter(None, (report, *lessons_of(self.swimmer, self.tallies, name)))
        return "   ".join(islice(lessons, MOST_LESSONS)) or "A longer run will have more to tell."

    @property
    def better_speed(self) -> Speed | None:
        """A starting speed that would suit this typist better than the one that they swam."""
        setup = self._swim.state.setup
        # Each right key lifts him, even in a word that WPM leaves out.
        wpm, raw, accuracy, *_ = self.figures
        suited = advice.speed_for(max(wpm, raw * accuracy / 100))
        is_telling = advice.is_a_measure(self.figures) and setup.mode is Mode.DEEP_BREATH
        return suited if is_telling and suited is not setup.speed else None

    @property
    def summary(self) -> str:
        swimmer = self.swimmer
        facts = [f"Afloat {clock(self._round.ticks)}", counted(swimmer.words_finished, "word")]
        if self._round.clam:
            facts += [f"best streak {swimmer.best_streak}", counted(swimmer.pearls_landed, "pearl")]
        occasion = "" if self._swim.ghost else self._swim.occasion
        return "  ·  ".join(filter(None, [occasion, self._swim.board.label, *facts]))

    @property
    def comparison(self) -> str:
        """With the ghost, with the last few runs, and with the speed that was chosen."""
        earlier = [
            entry.figures.wpm
            for entry in self._before.entries
            if (entry.board, entry.pointer_waits) == (self._swim.board, self.swimmer.pointer_waits)
            and advice.is_a_measure(entry.figures)
        ]
        trend = advice.about_trend(self.figures.wpm, earlier) if self._measured_wpm else ""
        suited = self.better_speed
        suggestion = f"At your speed, {suited.label} is the closer race." if suited else ""
        return " ".join(filter(None, (self._race or suggestion or self._target, trend)))

    @property
    def award(self) -> str:
        if not (badge := self.badge):
            return ""
        later = badge_after(badge_at(max(self._measured_wpm, self._before.quickest_wpm)))
        earned = f"{badge.name}!" if self.is_new_badge else f"{badge.name}."
        ahead = f"Next badge: {later.wpm} WPM" if later else "No badge is higher"
        return f"{earned}  {ahead}"

    @property
    def caption(self) -> str:
        ghost = self._swim.ghost
        if ghost and self.swimmer.score > ghost.score:
            return "YOU BEAT THE GHOST!"
        return "NEW BEST SCORE!" if self.is_best_score else "SCORE"

    @property
    def _target(self) -> str:
        best, score = self._swim.score_to_beat, self.swimmer.score
        if self._swim.run.seed == daily_seed(date.today()):
            today = self._before.best_on(self._swim.run.seed, self._swim.board)
            return "Your best today!" if score > today else f"Your best today is {today:,}."
        if score > best:
            return "Now there is a ghost of this run to race."
        return f"That is {best - score:,} short of your best." if 0 < score < best else ""

    @property
    def _race(self) -> str:
        if not (ghost := self._swim.ghost):
            return ""
        lead = self.swimmer.score - ghost.score
        if not lead:
            return "A dead heat with the ghost!"
        margin = f"{abs(lead):,} points"
        return f"You beat the ghost by {margin}!" if lead > 0 else f"The ghost won by {margin}."
