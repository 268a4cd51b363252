"""The games of the guides to mechanisms, on the play page and in the archive that a site carries."""

import io
import json
import random
import zipfile

import pytest

import printkit
from printkit.match.saved_game import Log
from printkit.play.archive import engine_archive, pack_game
from printkit.play.referee.startup import session_for
from tests.manual import follow
from tests.play.player import Player, local
from tests.support import edit

GUIDES = {
    "simultaneous": "picnic",
    "money": "fair",
    "effects": "guild",
    "piece-state": "skirmish",
    "tiles": "brooks",
    "routes": "isle",
}


def guide_game(guide):
    follow(f"mechanisms/{guide}.md")
    return printkit.load(GUIDES[guide])


def with_jam():
    """Picnic, with an expansion for a fifth player."""
    follow("mechanisms/simultaneous.md")
    edit("picnic/game.yaml", "faces:", "      - {id: jam, name: Jam, points: 3, count: 3, expansion: sweet}\nfaces:")
    edit("picnic/game.yaml", "components:", "expansions: {sweet: {name: Sweets, players: 2-5}}\ncomponents:")
    return printkit.load("picnic")


def carried(kit):
    with zipfile.ZipFile(io.BytesIO(engine_archive(pack_game([kit])))) as archive:
        return printkit.kit_from_data(json.loads(archive.read("game.json"))["kits"][0])


@pytest.mark.parametrize("guide", GUIDES)
def test_the_browsers_kit_plays_like_the_whole_one(here, guide):
    whole = guide_game(guide)
    if guide == "money":
        # Nothing but the bank then reads the column.
        edit("fair/game.yaml", '{text: "{value}"', '{text: "{id}"')
        whole = printkit.load("fair")
        printkit.start(whole)
    ends = []
    for kit in (whole, carried(whole)):
        match = printkit.Match(kit, ["random"] * 2, seed=1)
        ends.append(([event.text for events in match.advance() for event in events], match.state.scene()))
    assert ends[0] == ends[1]


def test_the_browsers_kit_keeps_an_expansion_apart(here):
    kit = carried(with_jam())
    with pytest.raises(ValueError, match="add the expansion 'sweet'"):
        printkit.start(kit, 5)
    assert ["deal jam" in printkit.start(kit, expansions=names).moves() for names in ([], ["sweet"])] == [False, True]


def test_an_example_is_tried_from_after_a_joint_step(here):
    kit = guide_game("simultaneous")
    state = printkit.start(kit)
    for dish in ("cake", "pie", "bun", "bun", "bun", "bun"):
        state.play(f"deal {dish}")
    session = session_for({1: kit}, {"x": {"title": "X", "start": state.snapshot(), "moves": ["keep cake + keep pie"]}})
    seats = json.loads(session.answer('{"do": "try", "example": "x", "moves": 1}'))["frame"]["seats"]
    assert [seat["score"]["total"] for seat in seats] == [4, 2]


@pytest.mark.slow
@pytest.mark.parametrize("guide", ["simultaneous", "piece-state", "tiles"])
def test_moves_are_made_on_the_table(visit, here, guide):
    kit = guide_game(guide)
    with local(kit) as address:
        player = Player(visit(f"{address}?seats=human,random&seed=2&pace=0", 375), kit)
        rng = random.Random(1)
        for _ in range(3):
            state = player.stored_log().replay(kit)
            player.check_table(state, 0)
            option, count = rng.choice(state.options()), player.count
            player.make(state, option)
            assert player.stored_log().moves[count] == option.move


def test_an_expansion_is_chosen_in_the_dialog_and_scores_are_shown(visit, here):
    kit = with_jam()
    with local(kit) as address:
        page = visit(f"{address}?pace=0", 375)
        page.get_by_label("With Sweets").check()
        page.get_by_label("Players").select_option("5")
        page.get_by_role("button", name="Play", exact=True).click()
        player = Player(page, kit)
        player.press(player.moves[0])
        state = (log := player.stored_log()).replay(kit)
        assert (log.players, log.expansions) == (5, ["sweet"])
        shown = [int(page.locator(f'[data-seat="{seat}"] [data-score]').inner_text()) for seat in range(5)]
        assert shown == [guest.plate[0].points for guest in state.guests]


def frame_after(kit, *moves):
    saved = Log(kit.id, 2, None, ["human", "human"], [*moves]).text()
    return json.loads(session_for({1: kit}).answer(json.dumps({"do": "open", "saved": saved})))["frame"]


def test_each_way_to_lay_a_tile_shows_it_turned(here):
    options = frame_after(guide_game("tiles"), "draw bend")["options"]
    north = {
        each["moves"][0]: (each["laid"]["piece"], each["laid"]["angle"])
        for each in options
        if " n1 " in each["moves"][0]
    }
    assert north == {"lay n1 1": ("bend", 90), "lay n1 2": ("bend", 180)}


def test_a_round_track_is_not_taken_for_the_board(here):
    follow("mechanisms/rounds.md")
    assert frame_after(printkit.load("mills"))["side_boards"] == ["calendar"]
