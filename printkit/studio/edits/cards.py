"""Changes what one card says, and adds or deletes cards and columns."""

import re

from printkit.model.kit import Component
from printkit.model.template import column_key
from printkit.studio import Refusal
from printkit.studio.counts import counted_by, is_zero
from printkit.studio.design import Design
from printkit.studio.edits.icons import list_icons
from printkit.studio.edits.names import unused
from printkit.studio.rows import InlineRows, Rows, component_rows, index_of, not_editable
from printkit.studio.sides import piece_at


def set_cell(design: Design, component: str, card: int, column: str, text: str) -> dict[str, str]:
    """If the column is derived `by` another, this sets the case of all the cards that are like this one."""
    deck = design.kit.components[component]
    list_icons(design, text)
    rule = design.component(component).field("derived").cell(column)
    if rule.field("by").exists:
        case = piece_at(deck, card).values[column_key(rule.field("by").text)]
        rule.field("cases").cell(column_key(case)).set(text)
    elif rule.exists:
        raise Refusal(f"'{column}' is worked out from other columns; change those")
    else:
        table, index = _row(design, deck, card)
        if column not in table.headers:
            raise Refusal(f"these cards have no column '{column}'; add it first")
        table.set(index, column, text)
        if column == counted_by(design.component(component), table) and is_zero(text):
            _refuse_if_last(deck)
            return {"leftOut": piece_at(deck, card).title}
    return {}


def restore_card(design: Design, component: str, row: int) -> dict[str, int]:
    """Gives one copy to a row that its count leaves out."""
    deck = design.kit.components[component]
    table = _row(design, deck, 0)[0]
    table.set(row, counted_by(design.component(component), table) or "", "1")
    return {"card": sum((index_of(piece, table) or 0) < row for piece in deck.pieces.values())}


def add_column(design: Design, component: str, header: str) -> None:
    """A workbook is never rewritten, so its new column is derived, in the layout, from each card's name."""
    deck = design.kit.components[component]
    first = piece_at(deck, 0)
    header = " ".join(header.split())
    if not header or re.search(r"[{}|]", header):
        raise Refusal("give the column a name, without braces or bars")
    if column_key(header) in first.values:
        raise Refusal(f"there is already a column '{header}'")
    if component_rows(design, deck) is None:
        by = first.title_column or next(iter(first.values))
        design.component(component).field("derived")[header].set({"by": by, "cases": {}, "otherwise": ""})
    else:
        _row(design, deck, 0)[0].add_column(header)


def add_card(design: Design, component: str, card: int) -> dict[str, int]:
    """The new card is a copy of this one, since an empty row may name no face or colour."""
    deck = design.kit.components[component]
    table, index = _row(design, deck, card)
    values = dict(table.rows[index].values)
    if (title := piece_at(deck, card).title_column or "") in values:
        values[title] = unused(f"New {deck.kind}", {row.values[title] for row in table.rows}, " ")
    if values.get("id"):
        values["id"] = unused(values["id"], {row.values["id"] for row in table.rows})
    if (count := counted_by(design.component(component), table)) and values[count]:
        values[count] = "1"
    table.insert(index + 1, values)
    return {"card": card + 1}


def delete_card(design: Design, component: str, card: int) -> None:
    deck = design.kit.components[component]
    _refuse_if_last(deck)
    table, index = _row(design, deck, card)
    table.remove(index)


def _refuse_if_last(deck: Component) -> None:
    if len(deck.pieces) == 1:
        raise Refusal(f"this is the only {deck.kind} of its kind; delete the whole component instead")


def _row(design: Design, deck: Component, card: int) -> tuple[Rows, int]:
    """A component that has no rows is given one."""
    table = component_rows(design, deck)
    if table is None:
        raise not_editable(design, design.component(deck.id))
    if isinstance(table, InlineRows) and not table.rows:
        table.insert(0, {"id": deck.id})
    return table, index_of(piece_at(deck, card), table) or 0
