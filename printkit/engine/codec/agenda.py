"""An entry of the agenda as text, like `discard 1 2`, or `ask trade @1` for a choice of seat 1; and back."""

from typing import TYPE_CHECKING

from printkit.engine.codec.values import Codec
from printkit.engine.compile.requirements import Arguments
from printkit.engine.compile.steps import Choice, Pending, Step
from printkit.engine.compile.type_hints import from_word, word_of

if TYPE_CHECKING:
    from printkit.engine.state.game import Game


class UnknownStep(Step):
    """An entry that could not be read. It does no harm until its turn comes."""

    def __init__(self, text: str, why: str) -> None:
        super().__init__(text, "")
        self.why = why

    def begin(self, game: "Game", arguments: Arguments) -> bool:
        raise ValueError(self.why)


def entry_text(entry: Pending, codec: Codec) -> str:
    step, arguments, seat = entry
    words = ["-" if value is None else word_of(value) for value in codec.words(arguments)]
    if step.waits and (isinstance(step, Choice) or step.name in codec.game._blueprint.tasks):
        return " ".join(["ask", step.name, *words, *_at(seat)])
    return " ".join([step.name, *words, *_at(seat)])


def _at(seat: int | None) -> list[str]:
    return [] if seat is None else [f"@{seat}"]


def read_step(text: str, game: "Game") -> tuple[Step, list[str]]:
    """The step that an entry names, and the words after that."""
    blueprint = game._blueprint
    first, *words = text.split() or [""]
    if first == "ask" and words and words[0] in blueprint.waiting:
        return blueprint.waiting[words[0]], words[1:]
    return blueprint.step_named(first), words


def read_entry(text: str, codec: Codec) -> Pending:
    step, words = read_step(text, codec.game)
    seat = int(words.pop()[1:]) if words and words[-1].startswith("@") else None
    wanted = step.method.hints[: step.method.given] if step.method else []
    if len(words) > len(wanted) or not (seat is None or 0 <= seat < codec.game.players):
        raise ValueError(f"'{step.name}' takes {len(wanted)} words, and a seat that is in the game")
    values = [None if word == "-" else from_word(hint, word, codec.find) for hint, word in zip(wanted, words)]
    defaults = step.method.defaults[len(values) : len(wanted)] if step.method else ()
    return step, (*values, *defaults), seat
