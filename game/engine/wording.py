"""Times and counts, as a player reads them."""

from game.engine.pacer import TICKS_PER_SECOND


def clock(ticks: int, *, to_tenths: bool = False) -> str:
    seconds, tenths = divmod(ticks * 10 // TICKS_PER_SECOND, 10)
    hours, minutes = divmod(seconds // 60, 60)
    start = f"{hours}:{minutes:02}" if hours else str(minutes)
    return f"{start}:{seconds % 60:02}" + f".{tenths}" * to_tenths


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'s' * (count != 1)}"
