"""The manual's recipes. To draw their pictures afresh: python -m tests.draw.test_recipes"""

import os
import re
import shutil
import tempfile
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

from tests.support import ROOT, Built, run, softened

MANUAL = ROOT / "site/docs/manual/designing"
RECIPES = dict(
    re.findall(
        r"(?s)!\[[^]]+\]\(recipes/([\w-]+)\.png\)\s+```yaml\n(.*?)```", (MANUAL / "recipes.md").read_text("utf-8")
    )
)
PER_MM, GAP = 8, 24


def picture(name):
    """The fronts, side by side."""
    shutil.copytree(MANUAL / "recipes/art", f"{name}/art")
    Path(name, "game.yaml").write_text(RECIPES[name], "utf-8")
    built = Built(name)
    crops = [built.crop(piece, PER_MM) for piece in built.fronts]
    crops = [np.rot90(crop) if crop.shape[1] > crop.shape[0] else crop for crop in crops]
    gap = np.full((crops[0].shape[0], GAP, 3), 255)
    return np.hstack([part for crop in crops for part in (gap, crop)][1:])


def test_every_recipe_has_a_picture():
    assert len(RECIPES) == (MANUAL / "recipes.md").read_text("utf-8").count("```yaml") >= 7


@pytest.mark.parametrize(
    "name", [pytest.param(name, marks=[pytest.mark.slow] * ("art/" in text)) for name, text in RECIPES.items()]
)
def test_a_recipe_passes_check_and_looks_like_its_picture(here, name):
    drawn, shown = picture(name), np.asarray(Image.open(MANUAL / f"recipes/{name}.png").convert("RGB"))
    assert "ready to print" in run("check", name).stdout
    assert drawn.shape == shown.shape
    assert (np.abs(softened(drawn) - softened(shown)).max(axis=2) > 50).mean() < 0.001


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        os.chdir(scratch)
        for recipe in RECIPES:
            Image.fromarray(picture(recipe).astype("uint8")).save(MANUAL / f"recipes/{recipe}.png", optimize=True)
