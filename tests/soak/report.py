"""What a soak has been through, and what went wrong in it."""

import traceback
from dataclasses import dataclass, field


@dataclass
class Report:
    """Of one episode, or of many added together."""

    episodes: int = 0
    ticks: int = 0
    moments_left: int = 0
    replays: int = 0
    screens: set = field(default_factory=set)
    screens_left: set = field(default_factory=set)
    failures: list = field(default_factory=list)

    def fail(self, where, options):
        """With the exception that is being handled."""
        again = f"To repeat it: python -m tests.soak {options}"
        self.failures.append(f"{where}, after {self.ticks} ticks:\n{traceback.format_exc()}{again}")


def total_of(reports):
    """It prints each failure as it comes, since a long soak may be stopped early."""
    total = Report()
    for report in reports:
        for failure in report.failures:
            print(failure, end="\n\n", flush=True)
        for name, more in vars(report).items():
            own = getattr(total, name)
            setattr(total, name, own | more if isinstance(own, set) else own + more)
    return total
