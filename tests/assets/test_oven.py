import numpy as np
import pytest

from assets.bakery.oven import bake
from assets.bakery.recipes import Bounds, Note, Song, Sound, Sprite
from assets.bakery.svg import box, text

BEEP = Sound("beep", 0.5 * np.sin(np.arange(4000) / 10))


def tile(colour, name="tile"):
    return Sprite(name, [box((0, 0), (4, 4), colour)], Bounds(0, 0, 4, 4))


def contents(folder):
    return {file.name: file.read_bytes() for file in folder.rglob("*") if file.is_file()}


def test_the_same_recipes_give_the_same_bytes_and_only_a_change_is_rendered(tmp_path):
    cache = tmp_path / "cache"
    bake([tile("red"), BEEP], tmp_path / "first", cache)
    bake([tile("red"), BEEP], tmp_path / "second", cache)
    assert contents(tmp_path / "first") == contents(tmp_path / "second")
    assert len(contents(cache)) == 2

    bake([tile("blue"), BEEP], tmp_path / "third", cache)
    assert contents(tmp_path / "third") != contents(tmp_path / "first")
    assert len(contents(cache)) == 3


@pytest.mark.parametrize(
    ("recipes", "cause"),
    [
        ([tile("red"), tile("blue")], "share the name 'tile'"),
        ([Song("jig", 100, 4, [Note(0, "tuba")])], "tuba"),
        ([Sound("bang", BEEP.samples * 3)], "'bang' peaks at 1.50"),
    ],
)
def test_a_mistake_in_a_recipe_is_named(tmp_path, recipes, cause):
    with pytest.raises(ValueError, match=cause):
        bake(recipes, tmp_path / "out", tmp_path / "cache")


def test_drawn_words_stay_words():
    assert "R&amp;D &lt;3" in text("R&D <3", (0, 0), "Lilita One", 12, "red")
