import gzip

import numpy as np
import pytest

from assets.bakery.colours import is_flat
from assets.bakery.edges import tidied
from assets.bakery.quantise import quantised
from assets.bakery.recipes import Bounds
from assets.bakery.render import document, render_all
from assets.bakery.shapes import cog
from assets.bakery.svg import shape


@pytest.fixture(scope="module")
def cogs(tmp_path_factory):
    drawings = [
        shape(cog((0, 0), 40, 9, turn), "#F2923E", stroke="#0A0919", stroke_width=3)
        for turn in range(0, 40, 5)
    ]
    documents = [document(drawing, Bounds(-44, -44, 88, 88)) for drawing in drawings]
    images = render_all(documents, tmp_path_factory.mktemp("cache"))
    return np.array([images[each] for each in documents])


def test_tidy_edges_download_in_fewer_bytes(cogs):
    rough = quantised(cogs)
    before, after = (gzip.compress(np.array(each.frames)) for each in (rough, tidied(rough, cogs)))
    assert len(after) < 0.95 * len(before)


def test_only_edges_change_and_not_by_much(cogs):
    palette, indices = tidied(quantised(cogs), cogs)
    for before, after in zip(cogs, palette[np.array(indices)], strict=True):
        flat, alpha = is_flat(before), before[..., 3]
        assert np.array_equal(after[flat], before[flat])
        assert (after[alpha == 0, 3] == 0).all()
        assert (after[alpha == 255, 3] == 255).all()
        seen = [each[~flat, :3] * (each[~flat, 3:] / 255) for each in (before, after)]
        assert abs(seen[0] - seen[1]).mean() < 18
