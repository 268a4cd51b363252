from collections import Counter

import pytest

from tests.support import GAMES, Built, kit_of, run

COUNTS = {
    "monster-pups": {
        "board": 1,
        "turntable": 1,
        "monster": 4,
        "player-board": 4,
        "chip": 24,
        "colour-die": 1,
        "symbol-die": 1,
        "pups": 30,
        "plunger": 1,
    },
    "killdozer": {"board": 1, "die": 2, "stat-card": 4, "killdozer": 4, "enemy": 31, "stat-board": 1, "power-up": 16},
    "big-house": {"board": 1, "inmate": 39, "guard": 30, "die": 7, "inmate-card": 39, "big-house-card": 41},
    "dneigh": {"upgrade": 81, "day-night": 1, "villager": 1, "assistant": 4, "hostile-card": 18, "board": 1},
    "monster-island": {"board": 1, "human": 30, "part": 45, "growth-card": 45, "die": 1, "head": 6},
}


@pytest.mark.parametrize("name", GAMES)
def test_the_manifest_has_the_games_counts(here, name):
    counts = Counter(piece["component"] for piece in Built(name).fronts if piece.get("tile", 1) == 1)
    assert {component: counts[component] for component in COUNTS[name]} == COUNTS[name]


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_check_is_clean(paper):
    assert run("check", "--paper", paper).stdout.count("ready to print") == 5


def column(game, component, name):
    return Counter(piece[name] for piece in kit_of(game).pieces(component).values())


def test_how_the_components_divide():
    assert column("killdozer", "enemy", "size") == {"small": 9, "medium": 12, "large": 9, "overlord": 1}
    assert column("monster-island", "growth-card", "level") == {"1": 15, "2": 12, "3": 9, "4": 6, "5": 3}
    assert column("big-house", "inmate", "block") == {"a": 8, "b": 8, "c": 8, "d": 8, "death-row": 7}
    upgrades = kit_of("dneigh").pieces("upgrade").values()
    assert list(column("dneigh", "upgrade", "type").values()) == [9] * 9
    lines = Counter((tile["type"], tile["middle"]) for tile in upgrades)
    assert list(lines.values()) == [3] * 27 and column("dneigh", "upgrade", "level") == {"2": 27, "3": 27, "4": 27}
    assert not any("corpse" in (tile["middle"], tile["level"] == "2" and tile["right"]) for tile in upgrades)


def test_the_island_and_its_poster(here):
    import pypdf

    island = kit_of("monster-island").boards["island"]
    assert len(island.spaces) == 631
    assert Counter(space["sector"] for space in island.tagged("blocked")) == {"0": 1} | dict.fromkeys("123456", 6)
    (page,) = pypdf.PdfReader(Built("monster-island").folder / "monster-island-board-poster.pdf").pages
    assert float(page.mediabox.width) / 72 * 25.4 == pytest.approx(650, abs=0.1)


def test_killdozers_enemies_outclass_the_players():
    kit = kit_of("killdozer")
    for stat in ("attack", "defense"):
        assert min(row.number(stat) for row in kit.tables["profiles"]) > max(
            row.number(stat) for row in kit.pieces("killdozer").values()
        )
