from pathlib import Path
from random import Random

import pytest

import printkit
from printkit.engine import distances
from printkit.engine.state.starting import fresh_setup
from printkit.games.killdozer.table import PowerUp
from tests.support import Built, edit, fails, kit_of, run


@pytest.mark.slow
def test_one_cell_changes_the_card_and_breaks_the_example(here):
    run("new", "house", "--from", "killdozer")
    run("verify", "house")

    def stats():
        built = Built("house", "--only", "stat-card")
        return built.text(next(piece for piece in built.fronts if piece["id"] == "buzzsaw"))

    assert "65349" in stats()
    edit("house/killdozers.csv", "red,6,5", "red,5,5")
    assert "55349" in stats()
    lines = Path("house/docs/rules.md").read_text("utf-8").split("\n")
    error = fails("verify", "house").splitlines()[0]
    title = [line for line in lines[: int(error.split(":")[1])] if line.startswith("title:")][-1]
    assert title == "title: A roll of 2 and an attack of 6 make 8"


@pytest.mark.parametrize("edition, movement", [(1, 3), (2, 6)])
def test_enemies_do_what_the_player_aid_says(edition, movement):
    """The aid's words, followed square by square, on random crowded boards."""
    fresh, _ = fresh_setup(kit_of("killdozer", edition=edition))
    spaces, rng = fresh.kit.boards["field"].spaces, Random(0)
    links = {name: space.links for name, space in spaces.items()}
    walls = {name for name, space in spaces.items() if "rock" in space.tags or space["spawn"]}

    def reading_order(square):
        return int(square[1:]), square[0]

    retreats = 0
    for _ in range(300):
        fields, squares = fresh.fields(), rng.sample(sorted(set(spaces) - walls), 30)
        for dozer in fields["killdozers"].values():
            dozer.update(at=squares.pop(), health=rng.randint(1, 2))
        pawns = fresh.kit.pieces("enemy")
        fields["enemies"] = {name: {"at": square, "health": 1} for name, square in zip(pawns, squares)}
        here, dozers = fields["enemies"]["s1"]["at"], list(fields["killdozers"].items())
        state, fleeing = fresh.with_fields(fields), fresh.with_fields(fields)
        blocked = (walls | set(squares) | {dozer["at"] for _, dozer in dozers}) - {here}
        steps = distances(links, [here], blocked)
        options = [
            (steps[s], dozer["health"] * (edition == 1), n)
            for n, (_, dozer) in enumerate(dozers)
            for s in links[dozer["at"]]
            if s in steps
        ]
        state.advance(state.enemies["s1"])
        fleeing.retreat(fleeing.enemies["s1"])
        if not options:
            assert state.target is None and state.enemies["s1"].at.id == here
            continue
        needed, _, index = min(options)
        left = distances(links, [s for s in links[dozers[index][1]["at"]] if s in steps], blocked)
        on_the_way = [s for s in steps if steps[s] == min(needed, 2 * movement) and steps[s] + left[s] == needed]
        assert state.target.id == dozers[index][0]
        assert state.enemies["s1"].at.id == min(on_the_way, key=reading_order)
        danger = distances(links, [dozer["at"] for _, dozer in dozers], blocked if edition == 1 else ())
        assert fleeing.enemies["s1"].at.id == min(
            (s for s in steps if steps[s] <= movement), key=lambda s: (-danger[s], reading_order(s))
        )
        retreats += 1
    assert retreats > 250


def test_every_enemy_can_hit_every_killdozer_and_be_hit():
    kit = kit_of("killdozer", edition=2)
    armour = sum(
        card.number("amount") for card in kit.pieces("power-up").values() if card["effect"] in ("defense", "cover")
    )
    for enemy in kit.tables["profiles"]:
        for dozer in kit.pieces("killdozer").values():
            assert enemy.number("attack") >= 1 + dozer.number("defense") + armour
            assert 6 + dozer.number("attack") >= enemy.number("defense")
            assert min(enemy.number("attack"), enemy.number("defense")) > max(
                dozer.number("attack"), dozer.number("defense")
            )


def test_every_seat_has_a_turn_in_every_round_and_every_enemy_move_is_told_and_goes_square_by_square():
    state, rng = printkit.start(kit_of("killdozer", edition=2), 4), Random(2)
    seats, wrecks, moves = {}, 0, 0
    while state.actor is not None:
        if state.step == "act":
            seats.setdefault(state.round, set()).add(state.actor)
        for event in state.play(state.random_move(rng)):
            wrecks += event.rule == "wrecked"
            steps = [each for each in event.transfers if each.component == "enemy" and each.to_zone.endswith(".at")]
            if steps:
                moves += 1
                assert state.enemies[steps[-1].piece].name in event.text and steps[-1].to_space in event.text
            field = state.board("field")
            assert all(field[each.from_space].distance(field[each.to_space]) == 1 for each in steps if each.from_space)
    assert wrecks == 4 and moves > 20 and all(own == {0, 1, 2, 3} for own in seats.values())


@pytest.mark.parametrize(
    ("equipped", "move", "reason"),
    [
        (["sandbags", "nitro-tank"], "equip sonic-horn", "already has 2 power-ups equipped"),
        (["sandbags", "nitro-tank"], "equip sonic-horn dynamite", "must replace one of them"),
        (["sandbags", "nitro-tank"], "equip dynamite sandbags", "without replacing"),
        (["sandbags"], "equip sonic-horn sandbags", "without replacing"),
    ],
)
def test_a_refusal_to_equip_gives_the_true_reason(equipped, move, reason):
    state, rng = printkit.start(kit_of("killdozer", edition=2), 1), Random(0)
    while state.step != "act":
        state.play(state.random_move(rng))
    for zone, cards in ((state.dozer.equipped, equipped), (state.dozer.carried, ["sonic-horn", "dynamite"])):
        for card in cards:
            zone.add(state.all(PowerUp)[card])
    with pytest.raises(printkit.IllegalMove) as refusal:
        state.play(move)
    assert reason in refusal.value.reason
