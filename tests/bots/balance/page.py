"""Writes figures into the tables of docs/balance.md, and leaves its words alone."""

from pathlib import Path

PAGE = Path(__file__).parents[3] / "docs" / "balance.md"
HEADER_LINES = 2


def line_of(cells):
    return f"| {' | '.join(cells)} |"


def with_row(page, heading, place, cells):
    """Replaces one row of the first table under a heading, or adds it at the table's end."""
    lines = page.split("\n")
    section = lines.index(f"## {heading}")
    table = next(n for n in range(section, len(lines)) if lines[n].startswith("|"))
    end = next(n for n in range(table, len(lines)) if not lines[n].startswith("|"))
    row = min(end, table + HEADER_LINES + place)
    lines[row : row + (row < end)] = [line_of(cells)]
    return "\n".join(lines)
