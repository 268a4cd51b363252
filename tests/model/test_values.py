import pytest

from printkit.model import units
from printkit.model.board import hex_spaces, square_spaces, track_spaces
from printkit.model.colours import colour, contrast
from printkit.model.template import template


@pytest.mark.parametrize("text, mm", [("12", 12), ("1.2cm", 12), ("0.5 in", 12.7), ("72pt", 25.4), ("-3MM", -3)])
def test_lengths(text, mm):
    assert units.length(text) == pytest.approx(mm)


@pytest.mark.parametrize(
    "text, size", [("Poker", (63.5, 88.9)), ("2.5x3.5in", (63.5, 88.9)), ("40 30", (40, 30)), ("25", (25, 25))]
)
def test_sizes(text, size):
    assert units.size(text) == pytest.approx(size)


@pytest.mark.parametrize("text", ["", "0x5", "-4", "pokker", "1x2x3", "nan", "1e9", "9999999"])
def test_bad_sizes(text):
    with pytest.raises(ValueError):
        units.size(text)


def test_shades_mix_towards_white_and_black():
    palette = {"sea": (0, 100, 200)}
    assert [colour(text, palette) for text in ("sea+50", "sea-50", "#0f8", "none")] == [
        (128, 178, 228),
        (0, 50, 100),
        (0, 255, 136),
        None,
    ]
    assert contrast((0, 0, 0), (255, 255, 255)) == pytest.approx(21)


def test_a_template_looks_up_and_never_evaluates():
    assert template("{{{ Card  Name }}}").fill({"card name": "{x}"}) == "{{x}}"
    with pytest.raises(ValueError, match="no column 'name.__class__'"):
        template("{name.__class__}").fill({"name": "a"})


def test_generated_boards():
    hexes = list(hex_spaces(14, 20, (0, 0)))
    assert len(hexes) == 631
    assert [sum(cell["sector"] == str(sector) for cell in hexes) for sector in range(7)] == [1] + [105] * 6
    assert {cell["id"]: cell["links"] for cell in square_spaces(2, 2, 10, (0, 0))}["b1"] == "a1 b2"
    assert [(float(c["x"]), float(c["y"])) for c in track_spaces(3, (5, 5), (10, 20), 2, 1, "")] == [
        (5, 5),
        (15, 5),
        (5, 25),
    ]
