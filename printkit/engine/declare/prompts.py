"""What a game asks of its players, in its own words."""

from collections.abc import Callable, Mapping
from typing import Any

Sentence = str | Callable[[Any], str]


class Prompts:
    """What the play page says at each step: `prompts = Prompts({"trade": "{name}: take a card, or sell."})`.

    A sentence has placeholders for the game's attributes, or is a function of the game. That of a roll or a draw is
    shown to people who play on paper. The attribute may have any name, and a subclass's prompts add to these.
    """

    def __init__(self, sentences: Mapping[str, Sentence]) -> None:
        if not isinstance(sentences, Mapping) or not all(
            isinstance(sentence, str) or callable(sentence) for sentence in sentences.values()
        ):
            raise TypeError('Prompts() takes a sentence for each step, as in Prompts({"trade": "Take a card."})')
        self.sentences = dict(sentences)
