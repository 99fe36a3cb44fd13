"""Values that readers, and the screens behind them, are apt to get wrong."""

import math

EDGES = (0, 1, 2, 3, 4, 5, 10, 60, 99, 200, 9999, 200_000, 1_296_000, 2**28, 2**29, 999_999_999)
EDGES += (10**9, 2**32 - 1, 4 * 10**12, 2**53, 10**18)
"""Most are some reader's limit, and so are accepted somewhere."""

NUMBERS = (-1, -(10**9), 2**63, 10**400, 10**4000, 0.5, 1.0, -0.0, 1e-300, 1e308)
NUMBERS += (math.nan, math.inf, -math.inf)

TEXTS = (
    *("", " ", "a", "/", "0", "\x00", "a\x00b", "\b", "\n", "\ud800", "\udfff\ud800", "\U0010ffff"),
    *("\u202e", "\u200b", "\u0301", "\ufdfa", "😀", "İ", "ß", "²", "٣", "{0}%s", "'", "-"),
    *("W" * 20, "W" * 40, "W" * 256, "9" * 5000, "w " * 20_000),
)

UNWRITABLE = {
    "\x01digits": "9" * 5000,
    "\x01exponent": "1e99999",
    "\x01lists": "[" * 50_000 + "]" * 50_000,
    "\x01objects": '{"a":' * 20_000 + "0" + "}" * 20_000,
    **{f"\x01nested {depth}": "[" * depth + "]" * depth for depth in range(25, 32)},
}
"""JSON that Python will not write, each with the text that stands in for it until the end."""

OTHERS = (None, True, False, [], {}, [[]], [{}], [None], {"": None}, *UNWRITABLE)

EVERYTHING = (*EDGES, *NUMBERS, *TEXTS, *OTHERS)

ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-16-le", "utf-32", "cp1252")
