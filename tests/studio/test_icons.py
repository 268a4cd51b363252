"""An icon that is named in a text is drawn, without the layout being opened."""

import pytest

from tests.studio.designer import Studio, deck
from tests.support import Built, at, near, snapshot

pytestmark = pytest.mark.usefixtures("here")

FACE = '  front:\n    - {text: "{rules}", box: [5, 5, 50, 30], size: 40, colour: "#0000ff"}\n'
TABLE = "Name,Rules\nFox,Run\n"
SQUARE = ":square:"


def has_square(folder):
    """The square is about 10 mm wide, and no letter has 4 mm of solid ink."""
    built = Built(folder)
    card = built.crop(built.fronts[0])
    is_solid = all(near(at(card, x, y), (0, 0, 255)) for x in range(10, 15) for y in range(10, 15))
    return is_solid and "square" not in built.text(built.fronts[0])


@pytest.mark.parametrize(
    "edit, arguments",
    [
        ("set_cell", {"component": "card", "card": 0, "column": "rules", "text": SQUARE}),
        ("set_property", {"owner": "element", "name": "front/0", "key": "text", "value": f"**{SQUARE}**"}),
    ],
)
@pytest.mark.parametrize("icons", ["", "icons:\n  coin: circle  # gold\n"])
def test_a_typed_icon_is_drawn_and_undone_in_one_step(edit, arguments, icons):
    studio = Studio(folder := deck(FACE, TABLE, icons))
    before = snapshot(folder)
    studio.edit(edit, **arguments)
    assert has_square(folder) and icons in (folder / "game.yaml").read_text()
    studio.edit("undo")
    assert snapshot(folder) == before


@pytest.mark.parametrize("text", ["At 10:30:45", ":no-such-icon:", r"\:square:", ":fire:"])
def test_other_colons_and_the_games_own_icons_leave_the_layout_alone(text):
    studio = Studio(folder := deck(FACE, TABLE, "icons: {Fire: campfire}\n"))
    before = (folder / "game.yaml").read_bytes()
    studio.edit("set_cell", component="card", card=0, column="rules", text=text)
    assert (folder / "game.yaml").read_bytes() == before


def test_an_icon_from_the_spreadsheet_is_offered_by_its_finding():
    studio = Studio(folder := deck(FACE, f"Name,Rules\nFox,{SQUARE}\n"))
    assert not has_square(folder)
    (finding,) = studio.get("findings")["cards"]["card"]["0"]
    assert finding["icons"] == ["square"]
    studio.edit("list_icons", text=SQUARE)
    assert has_square(folder) and studio.get("findings")["cards"]["card"] == {}
