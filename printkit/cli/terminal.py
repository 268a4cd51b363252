"""`printkit play`: one game at a terminal."""

import os
import re
import textwrap
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

import click

from printkit.cli.console import report
from printkit.engine import Event, IllegalMove, Kit, UnknownMove
from printkit.engine.state.crashes import crash
from printkit.engine.state.simultaneous import SEALED
from printkit.match.match import Match, Stuck
from printkit.match.recording import NothingToRecord, example_block
from printkit.model.problems import InputError
from printkit.pages.library import Library
from printkit.pages.page_parser import read_page
from printkit.pages.plain_text import plain_text
from printkit.playtest.save_files import Saver
from printkit.write.output.single_file import replace_file

_HELP = """Type a move, or its number. Also:
  undo, redo                 take back your last move, or play it again
  log                        list the moves so far, with their numbers
  rule NUMBER                read a rule
  save FILE                  save the game; go on later with --resume FILE
  example FIRST-LAST [FILE]  write those moves as an example block
  quit"""
_MOST_LABELS = 16


def play_at_terminal(kit: Kit, begin: Callable[[], Match], saver: Saver) -> None:
    try:
        _Terminal(begin(), saver).run()
    except Stuck as error:
        raise click.ClickException(str(error)) from None
    except (InputError, click.Abort, click.ClickException, BrokenPipeError):
        raise
    except (Exception, SystemExit) as error:
        raise InputError([crash(kit, error)]) from None


class _Terminal:
    def __init__(self, match: Match, saver: Saver) -> None:
        self.match = match
        self.kit = match.kit
        self.saver = saver
        self.book = Library([match.kit.whole]).book_of(match.kit.whole)

    def run(self) -> None:
        if self.kit.editions[1:]:
            click.secho(f"{self.kit.name}: {self.kit.say(f'Edition {self.kit.edition}')}", bold=True)
        self._tell(self.match.opening)
        while self._advance() and self._ask():
            pass

    def _tell(self, events: list[Event]) -> None:
        for event, text in zip(events, self.match.told(events)):
            rule = self.book.rules.get(event.rule)
            click.echo(f"  {self.kit.say(text)}" + click.style(f" [{rule.number if rule else event.rule}]", dim=True))

    def _advance(self) -> bool:
        """Plays dice and bots until a person must choose. False if there is nobody to ask."""
        for events in self.match.advance():
            self._tell(events)
        state = self.match.state
        moves = len(self.match.history)
        if state.actor is None:
            winners = ", ".join(state.seat_name(seat) for seat in state.winners)
            click.secho(f"\nThe game is over after {moves} moves. Won by: {winners or 'nobody'}.", bold=True)
            return bool(self.match.people)
        self._show(state.seat)
        return True

    def _show(self, seat: int) -> None:
        state = self.match.state
        name = state.seat_name(seat)
        view = state.view(seat)
        if self.match.is_private:
            click.pause(f"\nOnly {name} should look now. Press any key.")
        click.secho(f"\nMove {len(self.match.history) + 1}: {name}", bold=True)
        if sketch := state.sketch():
            click.echo(sketch)
        for key in ("step", "seat", "winners", "ending", "mover", "agenda", SEALED):
            view.pop(key, None)
        for line in _position(view):
            click.echo(textwrap.fill(line, 110, initial_indent="  ", subsequent_indent="        "))
        options = state.options()
        entries = [f"{number:>3}. {option.move}" for number, option in enumerate(options, 1)]
        width = max(map(len, entries), default=1) + 2
        if len(options) <= _MOST_LABELS:
            for entry, option in zip(entries, options):
                click.echo(entry.ljust(width) + click.style(self.kit.say(option.label), dim=True))
            return
        across = max(1, 100 // width)
        for first in range(0, len(entries), across):
            click.echo("".join(entry.ljust(width) for entry in entries[first : first + across]).rstrip())

    def _ask(self) -> bool:
        """Reads lines until the position changes. False to stop."""
        while True:
            try:
                line = input("> ").strip()
            except EOFError:
                return False
            verb, _, rest = line.partition(" ")
            moves = self.match.state.moves()
            if verb == "quit":
                return False
            if line.isdecimal() and len(line) < 6 and 1 <= int(line) <= len(moves):
                line = moves[int(line) - 1]
            try:
                if line in moves or not self._command(verb, rest.strip()):
                    self._tell(self.match.play(line))
                    return True
                if verb in ("undo", "redo"):
                    return True
            except IllegalMove as refusal:
                click.echo(self.kit.say(refusal.reason))
                if not isinstance(refusal, UnknownMove) or any(move.split()[0] == verb for move in moves):
                    click.echo(f"Not allowed. {self._rule_text(refusal.rule)}")
            except InputError as error:
                report(error.problems)

    def _command(self, verb: str, rest: str) -> bool:
        if verb == "undo":
            took = self.match.undo()
            click.echo(f"Took back move {len(self.match.history) + 1}." if took else "There is nothing to take back.")
        elif verb == "redo":
            click.echo("Played it again." if self.match.redo() else "There is nothing to play again.")
        elif verb == "log":
            for number, played in enumerate(self.match.history, 1):
                click.echo(f"{number:>4}. {' '.join(map(self.kit.say, self.match.told(played.events)))}")
        elif verb == "rule" and rest:
            slug = next((rule.slug for rule in self.book.rules.values() if rest in (rule.number, rule.slug)), None)
            click.echo(self._rule_text(slug) if slug else f"There is no rule {rest}.")
        elif verb == "save" and rest:
            # Path.expanduser raises for a name like ~old.json, which would end the game unsaved.
            self.saver.save(Path(os.path.expanduser(rest)), self.match.log)
            click.echo(f"Saved {rest}.")
        elif verb == "example":
            self._example(rest)
        elif verb in ("", "help", "?", "save", "rule") or verb.isdecimal():
            click.echo(_HELP)
        else:
            return False
        return True

    def _example(self, rest: str) -> None:
        found = re.fullmatch(r"([0-9]{1,6})[- ]([0-9]{1,6})(?:\s+(.+))?", rest)
        if not found or not 1 <= int(found[1]) <= int(found[2]) <= len(self.match.history):
            click.echo(f"Give two move numbers from 1 to {len(self.match.history)}, like: example 3-8")
            return
        try:
            block = example_block(
                self.kit, self.match.log, int(found[1]), int(found[2]), f"Moves {found[1]} to {found[2]}"
            )
        except NothingToRecord as error:
            click.echo(error)
            return
        if not found[3]:
            click.echo(block)
            return
        path = Path(found[3])
        front = f"---\ngame: {self.kit.id}\nedition: {self.kit.edition}\n---\n"
        if path.is_file() and (edition := read_page(path).edition or 1) != self.kit.edition:
            click.echo(f"{path} is of edition {edition}, and this game of edition {self.kit.edition}; name another.")
            return
        before = path.read_bytes() if path.is_file() else front.encode()
        replace_file(path, before + f"\n{block}".encode())
        click.echo(f"Added the example to {path}.")

    def _rule_text(self, slug: str) -> str:
        if slug not in self.book.rules:
            return f"Rule: {slug}"
        rule = self.book.rules[slug]
        text = plain_text(self.book.document(rule.page).rule_text(rule))
        return textwrap.fill(f"Rule {rule.number}, {rule.plain_title}: {' '.join(text.split())}", 100)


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
