import re
from collections import Counter
from itertools import combinations
from random import Random

import pytest

import printkit
from printkit.match.bots import greedy_bot
from tests.support import EDITIONS, GAMES, Built, kit_of, pdf_text, run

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
    "big-house": {"board": 1, "inmate": 39, "guard": 30, "die": 7, "inmate-card": 39, "big-house-card": 39},
    "dneigh": {"upgrade": 81, "day-night": 1, "villager": 1, "assistant": 4, "hostile-card": 18, "board": 1},
    "monster-island": {"board": 1, "human": 30, "part": 45, "growth-card": 45, "die": 1, "head": 6},
}


# The tests of one kit share a process, so that it is built once.
@pytest.fixture(scope="module", params=[pytest.param(name, marks=pytest.mark.xdist_group(name)) for name in GAMES])
def built(request, tmp_path_factory):
    return Built(request.param, out=tmp_path_factory.mktemp("kit"))


def test_the_manifest_has_the_games_counts(built):
    wanted = COUNTS[built.manifest["game"]]
    counts = Counter(piece["component"] for piece in built.fronts if piece.get("tile", 1) == 1)
    assert {component: counts[component] for component in wanted} == wanted


def test_no_sheet_mixes_stocks_and_components_stay_together(built):
    kit, text = kit_of(built.manifest["game"]), pdf_text(built.pdf)
    footers = {"card": "on card", "board": "on paper, to mount", "paper": "on paper ·"}
    for piece in built.fronts:
        assert footers[kit.components[piece["component"]].assembly.stock] in text[piece["page"] - 1]
    for name in kit.components:
        own = [piece for piece in built.fronts if piece["component"] == name]
        width, height = max((piece["width"], piece["height"]) for piece in own)
        a_sheet = max((198 // a) * (285 // b) for a, b in ((width, height), (height, width)))
        assert len({piece["page"] for piece in own}) <= -(-len(own) // a_sheet) + 1, name


def test_no_kit_tells_a_family_to_run_a_command(built):
    assert not re.search(r"printkit|--[a-z]", " ".join(pdf_text(built.pdf)))


@pytest.mark.parametrize("name, rounds, hexes", [("dneigh", 115 + 12 + 2, 0)])
def test_square_tokens_take_under_a_third_of_the_cuts(here, name, rounds, hexes):
    """Of what its tokens alone take when each is cut out on its own."""
    assert Built(name, "--tokens", "square").manifest["cuts"] < (8 * rounds + 6 * hexes) / 3


@pytest.mark.parametrize(
    "name, wanted",
    [
        ("dneigh", {"lab": 6, "monster": 6, "assistant": 2, "brick": 2, "resource": 115, "upgrade": 81}),
        ("big-house", {"guard": 10, "die": 3, "big-house-card": 35, "inmate": 39}),
        ("monster-pups", {"monster": 2, "chip": 12, "player-board": 2, "pups": 12}),
        ("monster-island", {"small-body": 32, "body": 10, "head": 2, "egg": 6, "part": 45}),
        ("killdozer", {"killdozer": 4, "enemy": 31}),
    ],
)
def test_what_two_players_need(here, name, wanted):
    counts = Counter(piece["component"] for piece in Built(name, "--players", 2).fronts)
    assert {component: counts[component] for component in wanted} == wanted


def test_killdozers_enemies_grow_with_their_size(here):
    length = {p["id"]: max(p["width"], p["height"]) for p in Built("killdozer", "--only", "enemy").fronts}
    assert length["s1"] < length["m10"] < length["l22"] < length["overlord"] > 2 * length["s1"]


def footprint(space, size):
    """The box that a full space's pieces cover."""
    room = int(space.values.get("room") or 1)
    across = int(space.values.get("across") or room)
    steps = (float(space.values.get(key) or 0) for key in ("spread", "spread-y"))
    width, height = (side + step * (n - 1) for side, step, n in zip(size, steps, (across, -(-room // across))))
    return space.x - width / 2, space.y - height / 2, space.x + width / 2, space.y + height / 2


def positions(kit, players, seed):
    rng, state = Random(seed), printkit.start(kit, players)
    while state.actor is not None:
        for _ in range(12):
            if state.actor is not None:
                state.play(state.random_move(rng) if state.actor == printkit.CHANCE else greedy_bot(state, rng))
        yield state.scene(None)["pieces"]


@pytest.mark.parametrize("games", [1, pytest.param(12, marks=pytest.mark.slow)])
@pytest.mark.parametrize("name, edition", [each for each in EDITIONS if each[0] != "big-house"])
def test_every_mat_has_room_for_what_simulated_games_put_on_it(name, edition, games):
    kit, largest = kit_of(name, edition=edition), {}
    for seed in range(games if name == "dneigh" else -(-games // 4)):
        for pieces in positions(kit, 2 + seed % 3, seed):
            hosts = (p for p in pieces if p["component"] and kit.components[p["component"]].boards)
            mats = {p["zone"]: kit.components[p["component"]] for p in hosts}
            held = Counter()
            for p in pieces:
                if p["space"] is not None and (mat := mats[p["board"]]).kind != "board":
                    held[p["board"], p["space"]] += 1
                    size = kit.components[p["component"]].size
                    largest[mat, p["space"]] = max(largest.get((mat, p["space"]), size), size)
            for (zone, space), copies in held.items():
                assert copies <= int(mats[zone].spaces[space].values.get("room") or 1), (zone, space)
    boxes = {(mat, space): footprint(mat.spaces[space], size) for (mat, space), size in largest.items()}
    assert boxes
    for (mat, _), (left, top, right, bottom) in boxes.items():
        assert min(left, top, mat.size[0] - right, mat.size[1] - bottom) >= 0
    for (one, a), (other, b) in combinations(boxes.items(), 2):
        overlap = min(a[2], b[2]) - max(a[0], b[0]), min(a[3], b[3]) - max(a[1], b[1])
        # The brick lies in the ninth place of the cage, which is never used.
        assert one[0] is not other[0] or min(overlap) <= 0 or {one[1], other[1]} == {"cage", "build"}, (one, other)


@pytest.mark.parametrize("paper, tokens", [("a4", "shaped"), ("letter", "square")])
def test_check_is_clean_with_a_wide_margin(paper, tokens):
    assert run("check", "--paper", paper, "--margin", 10, "--tokens", tokens).stdout.count("ready to print") == 5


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
    assert float(page.mediabox.width) / 72 * 25.4 == pytest.approx(604, abs=0.1)


def test_killdozers_enemies_outclass_the_players():
    kit = kit_of("killdozer")
    for stat in ("attack", "defense"):
        assert min(row.number(stat) for row in kit.tables["profiles"]) > max(
            row.number(stat) for row in kit.pieces("killdozer").values()
        )


def test_dneighs_raids_count_their_animals_in_the_plural():
    texts = [piece.values["text"] for piece in kit_of("dneigh").components["hostile-card"].pieces.values()]
    assert [text.split("**")[1] for text in texts[:5]] == ["2 sheep", "2 pigs", "2 cows", "1 wolf", "1 horse"]
