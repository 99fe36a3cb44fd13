"""Hypothesis's strategies for a reader's input, which is always bytes."""

from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st

from tests.fuzz import oddities
from tests.fuzz.caps import capped
from tests.fuzz.damage import damaged, garbled, written

HARMS_TRIED = 30
LARGEST_BYTES = 2_000_000
"""Twice what a browser will read of a file. It keeps what has swollen from swelling again."""

_RANDOMS = st.randoms(use_true_random=True)


def as_bytes(sample):
    return (sample if isinstance(sample, str) else written(sample)).encode(errors="replace")


def check_cases(reader, count, check, seeded=lambda test: test):
    """A case takes too long to be shrunk, and its traceback says enough."""

    @seeded
    @settings(
        max_examples=count,
        phases=[Phase.generate],
        suppress_health_check=list(HealthCheck),
        deadline=None,
        database=None,
    )
    @given(_cases(reader))
    def each(content):
        check(content)

    each()


@st.composite
def _cases(draw, reader):
    random = draw(_RANDOMS)
    sample = random.choice(reader.samples)
    ways = ["raw", "garbled", *["harmed", "harmed", "worn", "worn"] * reader.has_fields]
    match random.choice(ways if reader.has_fields else [*ways, "garbled", "spliced"]):
        case "raw":
            return draw(st.binary(max_size=200) | st.text(max_size=200).map(str.encode))
        case "garbled":
            return garbled(as_bytes(sample), random)
        case "spliced":
            place, encoding = random.randint(0, len(sample)), random.choice(oddities.ENCODINGS[:3])
            text = sample[:place] + draw(st.text(max_size=20)) + sample[place:]
            return text.encode(encoding if "\n" in sample else "utf-8")
        case "harmed":
            return as_bytes(damaged(sample, random, reader.names))
    return as_bytes(_worn(reader, sample, random))


def _worn(reader, sample, random):
    """Keeps each harm that the reader lets by, so that one slow visit tries many of them."""
    for _ in range(HARMS_TRIED):
        content = as_bytes(harmed := damaged(sample, random, reader.names))
        try:
            with capped():
                is_kept = len(content) < LARGEST_BYTES and reader.accepts(content)
        except Exception:
            return harmed  # It will fail again as a case, and be reported as one.
        if is_kept:
            sample = harmed
            if len(content) > LARGEST_BYTES // 10:
                break
    return sample
