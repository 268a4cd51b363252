"""`printkit play`: one game at a terminal."""

import re
import textwrap
from collections.abc import Iterator
from html import unescape
from pathlib import Path
from random import Random
from typing import Any

import click

from printkit.cli.console import report, write_file
from printkit.engine import CHANCE, Event, IllegalMove, Kit, start
from printkit.engine.loading import crash
from printkit.model.problems import InputError
from printkit.playtest.bots import make_bot
from printkit.playtest.logs import Log
from printkit.playtest.simulate import MOVE_LIMIT
from printkit.rulebook.book import Library
from printkit.rulebook.macros import Macros
from printkit.rulebook.recording import example_block

_HELP = """Type a move, or its number. Also:
  undo                       take back your last move
  log                        list the moves so far, with their numbers
  rule NUMBER                read a rule
  save FILE                  save the game; go on later with --resume FILE
  example FIRST-LAST [FILE]  write those moves as an example block
  quit"""


class Session:
    def __init__(self, kit: Kit, log: Log, rng: Random) -> None:
        self.kit, self.log, self.rng = kit, log, rng
        self.book = Library([kit]).book_of(kit)
        self.bots = {seat: make_bot(name, kit) for seat, name in enumerate(log.seats) if name != "human"}
        self.people = [seat for seat in range(log.players) if seat not in self.bots]
        self.state = start(kit, log.players, log.variant)
        self.history: list[tuple[int | None, list[Event]]] = []

    def run(self) -> None:
        try:
            self._tell(self.state.last_events)
            self._restore(self.log.moves)
            while self._advance() and self._ask():
                pass
        except (InputError, click.Abort, click.ClickException, BrokenPipeError):
            raise
        except Exception as error:
            raise InputError([crash(self.kit, error)]) from None

    def _restore(self, moves: list[str]) -> None:
        self.state, self.history, self.log.moves = start(self.kit, self.log.players, self.log.variant), [], []
        for move in moves:
            self._play(move)

    def _play(self, move: str) -> list[Event]:
        actor = self.state.actor
        events = self.state.play(move)
        self.history.append((actor, events))
        self.log.moves.append(" ".join(move.split()))
        return events

    def _told(self, event: Event) -> str:
        """Secrets are told only where one person has the terminal alone."""
        return event.told_to(self.people[0] if len(self.people) == 1 else None)

    def _tell(self, events: list[Event]) -> None:
        for event in events:
            rule = self.book.rules.get(event.rule)
            click.echo(f"  {self._told(event)}" + click.style(f" [{rule.number if rule else event.rule}]", dim=True))

    def _advance(self) -> bool:
        """Plays dice and bots until a person must choose. False if there is nobody to ask."""
        while (actor := self.state.actor) is not None and actor not in self.people:
            if len(self.log.moves) >= MOVE_LIMIT or not self.state.moves():
                raise click.ClickException(f"the game is stuck at step '{self.state.step}', move {len(self.log.moves)}")
            self._tell(
                self._play(
                    self.state.random_move(self.rng) if actor == CHANCE else self.bots[actor](self.state, self.rng)
                )
            )
        if actor is None:
            winners = ", ".join(self.state.seat_name(seat) for seat in self.state.winners)
            click.secho(
                f"\nThe game is over after {len(self.log.moves)} moves. Won by: {winners or 'nobody'}.", bold=True
            )
            return bool(self.people)
        self._show(actor)
        return True

    def _show(self, seat: int) -> None:
        name, view = self.state.seat_name(seat), self.state.view(seat)
        if len(self.people) > 1 and any(self.state.view(other) != view for other in self.people):
            click.pause(f"\nOnly {name} should look now. Press any key.")
        click.secho(f"\nMove {len(self.log.moves) + 1}: {name}", bold=True)
        if sketch := self.state.sketch():
            click.echo(sketch)
        for key in ("step", "seat", "winners", "ending"):
            del view[key]
        for line in _position(view):
            click.echo(textwrap.fill(line, 110, initial_indent="  ", subsequent_indent="        "))
        options = [f"{number:>3}. {move}" for number, move in enumerate(self.state.moves(), 1)]
        width = max(map(len, options), default=1) + 2
        across = max(1, 100 // width)
        for first in range(0, len(options), across):
            click.echo("".join(option.ljust(width) for option in options[first : first + across]).rstrip())

    def _ask(self) -> bool:
        """Reads lines until the position changes. False to stop."""
        while True:
            try:
                line = input("> ").strip()
            except EOFError:
                return False
            verb, _, rest = line.partition(" ")
            moves = self.state.moves()
            if verb == "quit":
                return False
            if line.isdecimal() and len(line) < 6 and 1 <= int(line) <= len(moves):
                line = moves[int(line) - 1]
            try:
                if line in moves or not self._command(verb, rest.strip()):
                    self._tell(self._play(line))
                    return True
                if verb == "undo":
                    return True
            except IllegalMove as refusal:
                click.echo(f"Not allowed. {self._rule_text(refusal.rule)}")
            except InputError as error:
                report(error.problems)

    def _command(self, verb: str, rest: str) -> bool:
        if verb == "undo":
            own = [index for index, (actor, _) in enumerate(self.history) if actor in self.people]
            click.echo(f"Took back move {own[-1] + 1}." if own else "There is nothing to take back.")
            self._restore(self.log.moves[: own[-1]] if own else self.log.moves)
        elif verb == "log":
            for number, (_, events) in enumerate(self.history, 1):
                click.echo(f"{number:>4}. {' '.join(map(self._told, events))}")
        elif verb == "rule" and rest:
            slug = next((rule.slug for rule in self.book.rules.values() if rest in (rule.number, rule.slug)), None)
            click.echo(self._rule_text(slug) if slug else f"There is no rule {rest}.")
        elif verb == "save" and rest:
            if Path(rest).exists() and not Path(rest).is_dir() and b'"moves"' not in Path(rest).read_bytes():
                click.echo(f"{rest} exists, and is not a saved game; choose another name.")
            else:
                write_file(rest, self.log.text())
                click.echo(f"Saved {rest}.")
        elif verb == "example":
            self._example(rest)
        elif verb in ("", "help", "?", "save", "rule") or verb.isdecimal():
            click.echo(_HELP)
        else:
            return False
        return True

    def _example(self, rest: str) -> None:
        match = re.fullmatch(r"([0-9]{1,6})[- ]([0-9]{1,6})(?:\s+(.+))?", rest)
        if not match or not 1 <= int(match[1]) <= int(match[2]) <= len(self.log.moves):
            click.echo(f"Give two move numbers from 1 to {len(self.log.moves)}, like: example 3-8")
            return
        block = example_block(self.kit, self.log, int(match[1]), int(match[2]), f"Moves {match[1]} to {match[2]}")
        if not match[3]:
            click.echo(block)
            return
        path = Path(match[3])
        before = path.read_bytes() if path.is_file() else f"---\ngame: {self.kit.id}\n---\n".encode()
        write_file(path, before + f"\n{block}".encode())
        click.echo(f"Added the example to {path}.")

    def _rule_text(self, slug: str) -> str:
        if slug not in self.book.rules:
            return f"Rule: {slug}"
        rule = self.book.rules[slug]
        text = re.sub(r"!?\[([^\]]*)\]\([^)]*\)", r"\1", Macros(self.book).expand(rule.text, rule.page)).replace(
            "*", ""
        )
        return textwrap.fill(f"Rule {rule.number}, {rule.title}: {' '.join(unescape(text).split())}", 100)


def _position(view: dict[str, Any]) -> Iterator[str]:
    for key, value in view.items():
        records = value if isinstance(value, dict) else dict(enumerate(value)) if isinstance(value, list) else {}
        if any(isinstance(record, dict) for record in records.values()):
            yield from (f"{key} {name}: {words}" for name, record in records.items() if (words := _words(record)))
        elif words := _words(value):
            yield f"{key}: {words}"


def _words(value: Any) -> str:
    """Compact, and without what is empty."""
    if isinstance(value, dict):
        parts = ((key, _words(item), isinstance(item, dict | list)) for key, item in value.items())
        return ", ".join(f"{key} ({words})" if nested else f"{key} {words}" for key, words, nested in parts if words)
    if isinstance(value, list):
        return " ".join(f"({_words(item)})" if isinstance(item, dict | list) else _words(item) or "-" for item in value)
    return "" if value is None or value is False else "yes" if value is True else str(value)
