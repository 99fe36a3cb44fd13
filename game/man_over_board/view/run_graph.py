"""A run's speed, second by second, against the sea's."""

from collections import Counter
from collections.abc import Iterable

from game.engine.pacer import TICKS_PER_SECOND
from game.engine.wording import clock
from game.man_over_board.coach.figures import WPM_PER_KEY_A_SECOND
from game.man_over_board.coach.ghost import SAMPLE_TICKS, Trail
from game.man_over_board.coach.letters import slips_of
from game.man_over_board.content import palette
from game.man_over_board.rules.state import Round
from game.man_over_board.view.graph import Graph, Line, Mark
from game.man_over_board.view.props import Props

MOST_POINTS = 90
MOST_SLIP_MARKS = 32
SMOOTHING = (1, 2, 3, 2, 1)
"""A lone second holds so few keys that it shows mostly noise."""

BURST_SMOOTHING = (1, 6, 1)
BURST_POINTS, FEW_KEYS = 20, 4
"""A short, quick run would be smoothed down to well below its own speed."""


def graph_of(props: Props, finished: Round, trail: Trail) -> Graph:
    (swimmer,) = finished.swimmers
    seconds = max(1, finished.ticks // TICKS_PER_SECOND)
    count = min(MOST_POINTS, seconds)
    ticks_each = (finished.ticks + 1) / count

    def places(ticks: Iterable[int]) -> Counter[int]:
        return Counter(int(tick / ticks_each) for tick in ticks)

    hits = places(key.tick for key in swimmer.keystrokes if key.right)
    wpm_per_hit = WPM_PER_KEY_A_SECOND * TICKS_PER_SECOND / ticks_each
    is_a_burst = len(hits) <= BURST_POINTS and swimmer.hits >= FEW_KEYS * len(hits)
    smoothing = BURST_SMOOTHING if is_a_burst else SMOOTHING
    speeds = _smoothed([hits[index] * wpm_per_hit for index in range(count)], smoothing)
    last = len(trail.moments) - 1
    samples = (min(last, int((index + 0.5) * ticks_each / SAMPLE_TICKS)) for index in range(count))
    lines = [
        Line("Your WPM" if swimmer.pointer_waits else "Right keys", palette.ABYSS, speeds),
        Line("Sea", palette.TEAL, [trail.moments[at].pace for at in samples], palette.MINT),
    ]
    slips = places(key.tick for key in slips_of(swimmer))
    spacing = count // MOST_SLIP_MARKS + 1
    marks = [Mark("Slip", "graph-miss", at) for at in {at - at % spacing for at in slips}]
    landed = places(swimmer.pearl_ticks[: swimmer.pearls_landed])
    marks += [Mark("Pearl", "graph-pearl", at) for at in landed]
    return Graph(props, lines, ("0:00", clock(finished.ticks)), marks)


def _smoothed(values: list[float], smoothing: tuple[int, ...]) -> list[float]:
    def around(middle: int) -> float:
        weights = enumerate(smoothing, start=middle - len(smoothing) // 2)
        near = [(values[index], weight) for index, weight in weights if 0 <= index < len(values)]
        return sum(value * weight for value, weight in near) / sum(weight for _, weight in near)

    return [around(middle) for middle in range(len(values))]
