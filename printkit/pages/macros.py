"""Expands the `{{ macros }}`, `[[slug]]` references and `:icons:` of a rules page into Markdown.

A picture becomes `<img src="printkit:KEY">`, which `diagram.figures` draws for the site and the printed book. What may
stand in a sentence is written as HTML, so that it also works inside the author's own HTML.
"""

import os
import re
from collections import Counter
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING
from urllib.parse import quote

from printkit.draw.pictures.icons import is_material_icon
from printkit.draw.text import markup
from printkit.draw.text.shaping import BOLD, ITALIC
from printkit.model.expansion import COLUMN
from printkit.model.kit import Component, Piece
from printkit.model.parts import coin_values, parts_of
from printkit.model.problems import InputError, Problem, suggest
from printkit.model.rows import Row
from printkit.model.template import column_key, look_up
from printkit.pages.edition_changes import differences
from printkit.pages.examples.captions import CALL_OUT
from printkit.pages.expansion_choice import ExpansionChoice, expansion_choice
from printkit.pages.markdown import escaped, table, without_links
from printkit.pages.page import Page, Rule
from printkit.pages.setup_picture import call_outs, expansion_targets, figure_key, numbered_table
from printkit.read.sources import reload

if TYPE_CHECKING:
    from printkit.pages.rulebook import Rulebook

_MACRO = re.compile(
    r"(?P<code>`+).*?(?P=code)"
    r"|\{\{\s*(?P<call>[^{}]*?)\s*\}\}"
    r"|\[\[(?P<slug>[\w-]+)(?:\\?\|(?P<words>[^\[\]]+))?\]\]"
    r"|(?<![\\\w]):(?P<icon>material-(?P<material>[\w-]+)|[\w-]+):"
)
# How GitHub Pages writes an address from the top of a site.
_JEKYLL_ADDRESS = re.compile(r"""site\.(?:base)?url|["']([^"']*)["']\s*\|\s*(?:relative|absolute)_url""")
# A word is anything without a space, in which a part may be quoted.
_WORD = re.compile(r'(?:"[^"]*"|\S)+')
# What a block's later lines repeat of its first line's start.
_MARGIN = re.compile(r"[ \t>]*(?:(?:[-*+]|\d+[.)])[ \t]+)*")


def card_anchor(component: Component, piece: Piece) -> str:
    name = piece.id if re.fullmatch(r"[\w-]+", piece.id) else list(component.pieces).index(piece.id)
    return f"{component.id}-{name}"


def _marked(name: str, markdown: str, expansion: str = "") -> str:
    more = f' data-expansion="{expansion}"' if expansion else ""
    return f'<div class="{name}"{more}>\n\n{markdown}\n\n</div>'


def _part_line(part: Component) -> str:
    values = coin_values(part)
    note = f" ({escaped(part.note)})" if part.note else ""
    return f"- {part.count} × {escaped(part.name)}{values and ': '}{values}{note}"


class Macros:
    """Each method `macro_NAME` is the macro NAME, and its docstring is its entry in the manual.

    A macro raises ValueError to report a mistake, or TypeError to show its usage.
    """

    def __init__(self, book: "Rulebook") -> None:
        self.book = book
        self.kit = book.kit.whole
        self.problems: list[Problem] = []
        self.warnings: list[Problem] = []
        self.figures: set[str] = set()
        self.page: Page | None = None
        self.line = 0
        self.calls = 0

    @classmethod
    def names(cls) -> dict[str, Callable[..., str]]:
        return {name.removeprefix("macro_"): macro for name, macro in vars(cls).items() if name.startswith("macro_")}

    def expand_page(self, page: Page) -> list[str]:
        """Returns one entry for each line of the source. An entry may itself hold several lines."""
        return [
            line if index < page.body or index in page.code_lines else self.expand(line, page, index)
            for index, line in enumerate(page.lines)
        ]

    def expand(self, text: str, page: Page, line: int = 0) -> str:
        def replace(match: re.Match[str]) -> str:
            if match["icon"] and match["icon"].lower() in self.kit.icons:
                return self._cell_markdown(match[0])
            if match["material"] and is_material_icon(match["material"]):
                return self._figure(f"icon/{match['material']}", match["material"])
            if match["code"] or match["icon"]:
                return match[0]
            if address := _JEKYLL_ADDRESS.fullmatch(match["call"] or ""):
                return address[1] or ""
            self.page = page
            self.line = line
            try:
                if match["slug"]:
                    rule = self._rule(match["slug"])
                    words = self.expand(match["words"] or "", page, line) or self._said(f"rule {rule.number}")
                    return words if rule.hidden else self.link(rule, words, "pk-cite")
                self.calls += 1
                result = self._call([word.replace('"', "") for word in _WORD.findall(match["call"])])
            except (ValueError, InputError) as error:
                self._report(match, error.problems[0].message if isinstance(error, InputError) else str(error))
                return match[0]
            if "\n" not in result:
                return result
            margin = re.sub(r"[^\t>]", " ", next(_MARGIN.finditer(text))[0])
            before = "\n\n" if text[len(margin) : match.start()].strip() or not margin else ""
            return f"{before}{result}\n\n".replace("\n", f"\n{margin}")

        if "(@" in text and any(index == line for index, _, _ in call_outs(page, line)):
            text = re.sub(rf" *{CALL_OUT.pattern}", "", text)
        return _MACRO.sub(replace, text)

    def _report(self, match: re.Match[str], message: str) -> None:
        """On a page that was not written for printkit, braces and brackets may be another tool's, or the game's."""
        assert self.page
        where = self.page.where(self.line)
        name = (match["call"] or "").partition(" ")[0]
        is_ours = self.book.rules if match["slug"] else suggest(name, Macros.names()).startswith("did you")
        if is_ours or name in Macros.names() or not self.page.is_plain:
            self.problems.append(Problem(where, f"{match[0]}: {message}"))
        else:
            advice = "put it in `backticks` if that is right"
            self.warnings.append(Problem(where, f"{match[0]} is shown as it was typed; {advice}", warning=True))

    def _call(self, words: list[str]) -> str:
        name, *arguments = words or [""]
        macro = Macros.names().get(name)
        if macro is None:
            raise ValueError(f"there is no macro '{name}'; {suggest(name, Macros.names())}")
        try:
            return getattr(self, f"macro_{name}")(*arguments)
        except TypeError:
            raise ValueError(f"wrong arguments; write {(macro.__doc__ or '').split('`')[1]}") from None

    def _figure(self, key: str, words: str, classes: str = "") -> str:
        """`words` are escaped already."""
        self.figures.add(key)
        marks = f' class="{classes}"' if classes else ""
        return f'<img src="printkit:{key}" alt="{words.replace("<br>", " ")}"{marks}>'

    def _said(self, words: str) -> str:
        return escaped(self.kit.say(words))

    def _cell(self, row: Row, column: str) -> str:
        return self._cell_markdown(row.text(column_key(column)))

    def _rule(self, slug: str) -> Rule:
        if slug not in self.book.rules:
            raise ValueError(f"there is no rule '{slug}'; {suggest(slug, self.book.rules)}")
        return self.book.rules[slug]

    def link(self, rule: Rule, words: str, classes: str = "") -> str:
        assert self.page
        target = Path(os.path.relpath(rule.page.path, self.page.path.parent)).as_posix()
        marks = f' class="{classes}"' if classes else ""
        return f'<a href="{quote(target)}#{rule.slug}"{marks}>{words}</a>'

    def _columns(self, name: str, words: Sequence[str]) -> list[str]:
        """Joins words that together name a column, so that a name with spaces needs no quotes."""
        known = {key for row in self._rows(name) for key in row.values}
        columns = []
        start = 0
        while start < len(words):
            ends = (end for end in range(start + 1, len(words) + 1) if column_key(" ".join(words[start:end])) in known)
            end = next(ends, start + 1)
            columns.append(" ".join(words[start:end]))
            start = end
        return columns

    def reason(self, rule: Rule) -> str:
        """Returns the rule's paragraph that starts with "Why:", in English or in the kit's language."""
        translated = re.search(rf"(?m)^\**{re.escape(self._said('Why'))}:?\**:?\s+((?:.+\n?)+)", rule.text)
        return rule.reason or (translated[1].strip() if translated else "")

    def _cell_markdown(self, text: str) -> str:
        """Converts a table cell, with its bold, italics and icons, to Markdown."""
        parts = []
        for span in markup.parse(text, self.kit.icons):
            words = self._figure(f"icon/{span.text}", escaped(span.text)) if span.is_icon else escaped(span.text)
            for style, tag in ((ITALIC, "em"), (BOLD, "strong")):
                words = f"<{tag}>{words}</{tag}>" if span.style & style and not span.is_icon else words
            parts.append(words)
        return "".join(parts)

    def _rows(self, name: str) -> tuple[Row, ...]:
        if (rows := self.kit.rows(name)) is None:
            known = [*self.kit.components, *self.kit.tables, *self.kit.boards]
            raise ValueError(f"there is no component, table or board '{name}'; {suggest(name, known)}")
        return rows

    def _row(self, path: str) -> Row:
        name, _, wanted = path.partition("/")
        rows = {row.id: row for row in self._rows(name)}
        if wanted not in rows:
            raise ValueError(f"'{name}' has no row '{wanted}'; {suggest(wanted, rows)}")
        return rows[wanted]

    def _picture(self, component: Component, piece: Piece, side: str = "front", classes: str = "") -> str:
        words = f"{component.name}: {piece.title}" if piece.name != component.id else component.name
        if side == "back":
            words += f", {self.kit.say('back')}"
        index = list(component.pieces).index(piece.id)
        return self._figure(f"piece/{component.id}/{index}/{side}", escaped(words), classes)

    def _tile(self, component: Component, piece: Piece) -> str:
        name = f"<span>{escaped(piece.title)}</span>" if piece.values.get("name") else ""
        picture = self._picture(component, piece, classes="pk-large")
        return f'<span class="pk-tile" id="piece-{card_anchor(component, piece)}">{picture}{name}</span>'

    def macro_value(self, first: str, *more: str) -> str:
        """`{{ value NAME }}` inserts an entry of `values`."""
        return escaped(self.kit.values.text(column_key(" ".join((first, *more)))))

    def macro_cell(self, path: str, *column: str) -> str:
        """`{{ cell NAME/ROW COLUMN }}` inserts one cell of a component, table or board."""
        return self._cell(self._row(path), " ".join(column))

    def macro_count(self, name: str, *words: str) -> str:
        """`{{ count NAME [COLUMN=VALUE] }}` inserts the number of pieces, rows or spaces that match."""
        choice = expansion_choice(self.kit, words)
        column, test, wanted = " ".join(choice.rest).partition("=")
        if choice.rest and not test:
            raise TypeError
        rows = [
            row
            for row in choice.rows(self._rows(name))
            if not test or f" {wanted} " in f" {' '.join(look_up(column_key(column), row.values).split())} "
        ]
        if test and not rows and self.page:
            values = {look_up(column_key(column), row.values) for row in self._rows(name)} - {""}
            advice = f"no row of '{name}' has {column}={wanted}, so this count is 0; {suggest(wanted, sorted(values))}"
            self.warnings.append(Problem(self.page.where(self.line), advice, warning=True))
        if not choice.chosen:
            # The base game's, unless only expansions have such rows.
            rows = [row for row in rows if not self.kit.expansion_of(row)] or rows
        return str(sum(row.count if isinstance(row, Piece) else 1 for row in rows))

    def macro_about(self) -> str:
        """`{{ about }}` inserts the game's summary, player count, playing time, age and credit."""
        kit = self.kit
        facts = " · ".join(f"**{self._said(fact)}**" for fact in kit.facts)
        return f"{escaped(kit.summary)}\n\n{facts}\n\n{escaped(kit.credit)}"

    def macro_table(self, name: str, first: str, *others: str) -> str:
        """`{{ table NAME COLUMN... }}` shows those columns as a table. Identical rows appear once."""
        choice = expansion_choice(self.kit, others)
        columns = self._columns(name, (first, *choice.rest))
        rows = choice.rows(self._rows(name))
        if len({*map(self.kit.expansion_of, rows)}) > 1 and COLUMN not in map(column_key, columns):
            columns.append(COLUMN)
        cells = ([self._cell(row, key) for key in columns] for row in rows)
        head = [self._said(column.replace("-", " ").capitalize()) for column in columns]
        return table(head, cells)

    def _card_line(self, piece: Piece, column: str) -> str:
        """Returns one cell of a card. A bare number is labelled with its column's name."""
        cell = self._cell(piece, column)
        return f"*{self._said(column.replace('-', ' ').capitalize())}\xa0{cell}*" if cell.isdecimal() else cell

    def _card_entries(self, name: str, choice: ExpansionChoice) -> list[tuple[Piece, int, str]]:
        """Groups pieces that read the same, and returns each group's first piece, count and text."""
        alike: dict[tuple[str, str], list[Piece]] = {}
        columns = self._columns(name, choice.rest) or ["text"]
        for piece in choice.rows(self.kit.pieces(name).values()):
            texts = [self._card_line(piece, column) for column in columns]
            if self.kit.expansion_of(piece) and len(choice.or_all) > 1 and COLUMN not in map(column_key, columns):
                texts.append(f"<em>{self._said('Expansion')}: {escaped(piece.text(COLUMN))}</em>")
            alike.setdefault((piece.title, "<br>".join(filter(None, texts))), []).append(piece)
        return [(pieces[0], sum(piece.count for piece in pieces), text) for (_, text), pieces in alike.items()]

    def macro_cards(self, name: str, *columns: str) -> str:
        """`{{ cards COMPONENT [COLUMN...] }}` lists each piece with its picture and text."""
        entries = []
        for piece, count, text in self._card_entries(name, expansion_choice(self.kit, columns)):
            component = self.kit.components[name]
            copies = f" ({self._said(f'{count} copies')})" if count > 1 else ""
            anchor = card_anchor(component, piece)
            heading = f"### [{escaped(piece.title)}](#{anchor}){copies} {{#{anchor} .pk-card}}"
            entries.append(f"{heading}\n\n{self._picture(component, piece, classes='pk-large')} {text}")
        return _marked("pk-cards", "\n\n".join(entries))

    def macro_piece(self, path: str, side: str = "front") -> str:
        """`{{ piece COMPONENT[/ROW] [back] }}` shows a picture of one piece."""
        pieces = self.kit.pieces(path.partition("/")[0])
        piece = self._row(path) if "/" in path else next(iter(pieces.values()), None)
        if not isinstance(piece, Piece) or side not in ("front", "back"):
            raise TypeError
        return self._picture(self.kit.components[path.partition("/")[0]], piece, side)

    def macro_face(self, name: str, *words: str) -> str:
        """`{{ face NAME WORDS... }}` shows a face that has a `size`. The words are its alternative text."""
        sized = [face.id for face in self.kit.faces.values() if face.size]
        if name not in sized:
            raise ValueError(f"there is no face '{name}' with a size; {suggest(name, sized)}")
        return self._figure(f"face/{name}", escaped(" ".join(words) or name))

    def macro_setup(self, *given: str) -> str:
        """`{{ setup [PLAYERS] }}` shows the table as the engine sets it up, numbered to match a list of steps."""
        choice = expansion_choice(self.kit, given)
        if len(choice.rest) > 1:
            raise TypeError
        players = "".join(choice.rest)
        kit = self.kit.including(filter(None, choice.chosen))
        low, high = kit.players
        if kit.rules is None and not kit.zones:
            raise ValueError("this needs 'zones' and a 'setup' in game.yaml, or a rules.py; add them")
        if players and players not in map(str, range(low, high + 1)):
            raise ValueError(f"the game is for {kit.player_range} players; correct the number")
        words = self._said(f"The table, set up for {players or low} players")
        assert self.page
        targets = [(number, target) for _, number, target in call_outs(self.page, self.line)]
        targets += expansion_targets(kit.included or ())
        if targets:
            numbered_table(self.kit, int(players or low), targets)
        return self._figure(figure_key(int(players or low), targets), words)

    def macro_parts(self, *words: str) -> str:
        """`{{ parts }}` inserts the parts list, what else players need, and then each expansion's parts."""
        choice = expansion_choice(self.kit, words)
        if choice.rest:
            raise TypeError
        blocks = []
        for name in choice.or_all:
            parts = parts_of(self.kit, name)
            if name and parts and len(choice.or_all) > 1:
                blocks.append(self._expansion_title(name))
            if parts or not name:
                blocks.append(_marked("pk-parts", "\n".join(map(_part_line, parts)), name))
            if self.kit.needs and not name:
                blocks += [
                    f"{self._said('You also need')}:",
                    "\n".join(f"- {escaped(need)}" for need in self.kit.needs),
                ]
        return "\n\n".join(blocks)

    def _expansion_title(self, name: str) -> str:
        kit = self.kit.including([name])
        players = f" ({self._said(f'{kit.player_range} players')})" if kit.players != self.kit.players else ""
        return f"**{self._said('Expansion')}: {escaped(kit.expansions[name])}**{players}"

    def macro_gallery(self, *names: str) -> str:
        """`{{ gallery [COMPONENT...] }}` shows a picture of every piece."""
        sections = []
        for name in names or self.kit.components:
            pieces = self.kit.pieces(name).values()
            component = self.kit.components[name]
            backs = {piece.back: piece for piece in list(pieces)[::-1] if piece.back}
            pictures = [self._tile(component, piece) for piece in pieces]
            pictures += [self._picture(component, piece, "back", "pk-large") for piece in backs.values()]
            size = "{:.4g} × {:.4g} mm".format(*component.size)
            counts = Counter[str]()
            for piece in pieces:
                counts[self.kit.expansion_of(piece)] += piece.count
            facts = self._said(f"{counts.pop('', 0)} in the kit, {size}.") if counts[""] or not counts else f"{size}."
            facts += "".join(f" {escaped(self.kit.expansions[each])}: {count}." for each, count in counts.items())
            sections.append(f"## {escaped(component.name)}\n\n{facts}\n\n{' '.join(pictures)}")
        return "\n\n".join(sections)

    def macro_rulings(self) -> str:
        """`{{ rulings }}` lists every ruling and addition, with its reason."""
        page = self.page
        entries = []
        # A rule's own page reports the mistakes in its text.
        quoting = Macros(self.book)
        quoting.figures = self.figures
        assert page
        for rule in self.book.rules.values():
            if rule.origin != "original" and not rule.hidden:
                why = self._said("Why")
                reason = self.reason(rule)
                gist = rule.text.partition("\n\n")[0] + (f" *{why}:* {reason}" if reason else "")
                # A ruling that contains this macro must not expand it again.
                gist = re.sub(r"\{\{\s*rulings\s*\}\}", "", without_links(gist))
                words = " ".join(quoting.expand(gist, page).split())
                entries.append(
                    f"- **{self.link(rule, f'{rule.number} {rule.title}')}** ({self._said(rule.origin)}). {words}"
                )
        return _marked("pk-rulings", "\n".join(entries)) if entries else ""

    def macro_changes(self, name: str, *columns: str) -> str:
        """`{{ changes NAME [COLUMN...] }}` shows what this edition changed in `values`, a component, table or board."""
        earlier = [number for number in self.kit.editions if number < self.kit.edition]
        if not earlier:
            raise ValueError("there is no earlier edition to compare with; remove this")
        if name != "values":
            self._rows(name)
        old = reload(self.kit, earlier[-1], self.kit.language if self.kit.translated else None)
        head = ["", *(self._said(f"Edition {kit.edition}") for kit in (old, self.kit))]
        body = (
            [*map(self._cell_markdown, cells)]
            for cells in differences(old, self.kit, name, columns if name == "values" else self._columns(name, columns))
        )
        return table(head, body)

    def macro_downloads(self) -> str:
        """`{{ downloads }}` lets the reader choose a PDF of the kit, and says what it needs, on the site only."""
        return _marked("pk-downloads", "")
