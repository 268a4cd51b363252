"""The zones, setup and example with which `new --template table` starts a designer's own cards and rulebook."""

import json
import re
from collections.abc import Sequence
from pathlib import Path

from printkit.engine.plain.parsing.spelling import key, number_in, spellings
from printkit.model.kit import Component
from printkit.model.rows import Row
from printkit.pages.page_parser import parse_page

_PLAYERS = re.compile(r"(?i)\b([1-9])\s*(?:[-–]|to)\s*([1-9]\d?)\s+players|\bplayers\W{1,6}([1-9])\s*[-–]\s*([1-9]\d?)")
_SETUP_HEADING = re.compile(
    r"(?i)#{1,6} .*\b(set[- ]?up|setting up|getting (ready|started)|preparation|vorbereitung|(spiel)?aufbau)\b"
)
_USUAL_PLAYERS = 2, 4
_USUAL_HAND = 3
# The columns that an example is most likely to add up, the best first.
_SCORED = ("point", "vp", "score", "value", "worth", "price", "cost")
# A card or a column with one of these names would be taken for a part of the move.
_GRAMMAR = frozenset(
    ("a", "an", "the", "all", "each", "every", "and", "of", "in", "on", "to", "from", "with", "by", "box", "card")
    + ("plus", "minus", "times", "divided", "total", "count", "number", "turned", "flipped", "piece")
)

_TABLE = """players: {fewest}-{most}  # change this if it is wrong

# A zone is a place for pieces, or a number. These are a guess: rename, delete and add to suit your game.
# With `each-player: true` every player has one, which examples call player1.{own}, player2.{own} and so on.
zones:
{zones}

# The moves that set the table up, in order. The setup picture and every example start from here.
setup:
{setup}
"""
_SETUP_SECTION = "## Setup\n\n{{ setup }}\n"
_EXAMPLE = """\
<!-- An example says what lies where (given), makes some moves (play), and says what must then be true (expect).
     Change this one to fit your rules. An example can stand on any page, such as under the rule that it shows. -->

```example
title: {title}
book: true
{given}play:
{moves}
expect:
{expected}
```
"""


class FirstTable:
    """A deck for each of `decks`, with hands dealt from the first. A game without cards gets dice."""

    def __init__(self, decks: Sequence[Component], rulebook: str) -> None:
        self.decks = {"deck" if len(decks) == 1 else _deck_name(deck, n): deck for n, deck in enumerate(decks, 1)}
        found = _PLAYERS.search(rulebook)
        fewest, most = sorted(int(number) for number in found.groups() if number) if found else _USUAL_PLAYERS
        self.players = fewest, most

    def layout(self) -> str:
        """Returns the lines of game.yaml, with their comments."""
        fewest, most = self.players
        zones = self._zones() | {"score: {kind: number, each-player: true}": "a number that starts at 0"}
        setup = {f"- {move}": "" for move in self._setup()}
        if self.decks:
            zones["# market: {kind: market, places: 4}"] = "a row of face-up cards"
            setup[f"# - fill market from {next(iter(self.decks))}"] = ""
        own = "hand" if self.decks else "score"
        return _TABLE.format(fewest=fewest, most=most, own=own, zones=_commented(zones), setup=_commented(setup))

    def page(self, is_rulebook: bool, shows_setup: bool) -> str:
        """Returns a page with an example. It comes after the designer's own pages, unless it is all their rulebook."""
        heading = "# Rules\n\n" if is_rulebook else "---\norder: 101\n---\n# Examples\n\n"
        setup = f"{_SETUP_SECTION}\n" * shows_setup
        return f"{heading}{setup}## {'Playing' if is_rulebook else 'A first turn'}\n\n{self._example()}"

    def _zones(self) -> dict[str, str]:
        if not self.decks:
            return {"dice: {kind: dice, count: 2}": "two ordinary dice"}
        holds = {name: f", holds: {_scalar(deck.id)}" * (len(self.decks) > 1) for name, deck in self.decks.items()}
        note = "shuffled and face down; the cards start here"
        decks = {f"{name}: {{kind: deck{held}}}": note for name, held in holds.items()}
        return decks | {
            "discards: {kind: pile, room: 1}": "face up, in one heap",
            "hand: {kind: hand, each-player: true}": "only its owner sees it",
            "tableau: {kind: pile, each-player: true}": "face up, in front of a player",
        }

    def _setup(self) -> list[str]:
        """A small deck gives smaller hands, so that there are enough cards for the most players."""
        if not self.decks:
            return ["roll dice"]
        name, deck = next(iter(self.decks.items()))
        hand = min(_USUAL_HAND, deck.count // self.players[1])
        return [f"deal {hand or 1} from {name} to {'each hand' if hand else 'player1.hand'}"]

    def _example(self) -> str:
        if not self.decks:
            moves = ["roll 3 and 5", "add total of dice to player1.score"]
            return _example("Scoring a roll", "", moves, ["player1.score: 8"])
        deck = next(iter(self.decks.values()))
        cards = [card for card in deck.pieces.values() if card.count]
        card = min(cards, key=lambda card: (not self._is_clear(card), not _scored_column(card)))
        name = card.id if self._is_clear(card) else f"{deck.id} {key(card.id)}"
        moves = [f"move {name} from player1.hand to player1.tableau"]
        expected = [f"player1.tableau: [{_scalar(name)}]"]
        if column := _scored_column(card):
            moves.append(f"add total {key(column)} of player1.tableau to player1.score")
            expected.append(f"player1.score: {card.number(column)}")
        return _example("Playing a card", f"given:\n  player1.hand: [{_scalar(name)}]\n", moves, expected)

    def _is_clear(self, card: Row) -> bool:
        """Whether a move can name it by its id alone."""
        taken = {*_GRAMMAR, *self.decks, "discards", "hand", "tableau", "score", "market"}
        namesakes = sum(card.id in deck.pieces for deck in self.decks.values())
        is_word = card.id == key(card.id) and not card.id.startswith("player")
        return is_word and namesakes == 1 and number_in(card.id) is None and taken.isdisjoint(spellings(card.id))


def with_setup_picture(rules: str) -> str:
    """Returns a page with the picture under its heading on setup, or else under a new one at the end."""
    page = parse_page(rules, Path("rules.md"))
    lines = rules.split("\n")
    for index, line in enumerate(page.lines):
        if index >= page.body and index not in page.code_lines and _SETUP_HEADING.match(line):
            gap = [""] * any(map(str.strip, lines[index + 1 : index + 2]))
            return "\n".join([*lines[: index + 1], "", "{{ setup }}", *gap, *lines[index + 1 :]])
    return f"{rules.rstrip()}\n\n{_SETUP_SECTION}"


def _deck_name(deck: Component, number: int) -> str:
    return f"{deck.id}-deck" if re.fullmatch(r"[a-z][a-z0-9-]*", deck.id) else f"deck{number}"


def _scored_column(card: Row) -> str:
    """A column in which the card has a whole number above 0, and whose name suggests points or a price."""
    numbers = [name for name, cell in card.values.items() if re.fullmatch("[1-9][0-9]{0,5}", cell)]
    return next((name for word in _SCORED for name in numbers if word in name), "")


def _example(title: str, given: str, moves: list[str], expected: list[str]) -> str:
    played = "\n".join(f"  - {_scalar(move)}" for move in moves)
    return _EXAMPLE.format(title=title, given=given, moves=played, expected="\n".join(f"  {line}" for line in expected))


def _commented(lines: dict[str, str]) -> str:
    width = max(map(len, lines))
    return "\n".join(f"  {line:{width}}  # {note}" if note else f"  {line}" for line, note in lines.items())


def _scalar(text: str) -> str:
    is_plain = re.fullmatch(r"[^\W\d][\w .-]*", text) and text.lower() not in ("true", "false", "null")
    return text if is_plain else json.dumps(text, ensure_ascii=False)
