"""Which column gives the number of copies."""

import re
import unicodedata

from printkit.model import limits, units
from printkit.model.problems import fault, suggest
from printkit.model.rows import Row
from printkit.model.template import column_key
from printkit.read.tables.grid import Table
from printkit.read.tables.headers import COUNT_COLUMNS

_COUNT = re.compile(
    r"(?:(?:card|deck|print|total|no of|nr of|num of|num|number of|of|how many) )?(?:cop(?:y|ies)|cards)"
    r"|(?:card|deck|print) (?:count|qty|quantity|amount)|count|qty|quantity|how many|in deck|numcopies|qnty|qnt"
    r"|(?:count|copies|qty|quantity|amount|number|num|anzahl|quantite|nombre|nb|cantidad|ilosc|liczba|aantal|pocet)"
    r" (?:in|per|im|en|dans|w|v|de|d|der)(?: (?:the|le|el|het))?"
    r" (?:deck|stapel|paquet|mazo|talii|balicku|cartes|cartas|karten|copies|copias|exemplaires)"
    r"|anzahl|anzahl karten|kartenanzahl|stuck|stuckzahl|kopien|exemplare|quantite|qte|exemplaires|nb cartes"
    r"|nb exemplaires|cantidad|copias|ejemplares|quantita|qta|copie|quantidade|qtd|qtde|quantitat|aantal|kopieen"
    r"|antal|antall|kopior|kopier|maara|lukumaara|kpl|ilosc|(?:ilosc|liczba) (?:kart|kopii|sztuk)|kopie|sztuk"
    r"|pocet|pocet (?:karet|kusu|kopii)|darab|darabszam|cantitate|kolicina|adet|kiekis|kogus"
    r"|количество|кол во|копии|копіи|кількість|брои|ποσοτητα|αντιτυπα|枚数|数量"
)
# Each of these may as well be a card's number, or how much it gives.
_VAGUE = ("num", "amount", "amt", "number", "nb", "nombre", "menge", "liczba", "n", "x", "#", "frequency", "freq")
_USUALLY_COUNTS = ("num", "amount", "amt", "nb")
_MEASURED = re.compile(r"\b(?:effect|resource|currency|unit|action|stat|bonus|reward|suit|rank|colou?r|set|series)s?\b")
_MOST_COPIES_OF_A_VAGUE_COLUMN = 20


def folded(header: str) -> str:
    """A header without its accents, case and punctuation."""
    text = unicodedata.normalize("NFKD", header.lower().replace("ł", "l"))
    plain = "".join(letter for letter in text if not unicodedata.combining(letter))
    return " ".join(re.sub(r"[\W_]+", " ", plain).split()) or header


def count_column(table: Table, asked: str | None) -> str | None:
    """Returns the key of the column that was asked for, or else of one with a standard name such as `count`."""
    if asked is not None:
        if column_key(asked) == "none" and "none" not in table.headers:
            return None
        if column_key(asked) not in table.headers:
            raise fault(table.where, f"there is no column '{asked}' to count by; {suggest(asked, table.headers)}")
        return column_key(asked)
    found = [key for key in table.headers if key.rstrip(".:") in COUNT_COLUMNS]
    if len(found) > 1:
        raise fault(table.where, f"'{found[0]}' and '{found[1]}' could both be the count; name one as the count column")
    return found[0] if found else None


def guess_count_column(table: Table, asked: str | None) -> tuple[str | None, list[str]]:
    """For a table without a layout, returns the count column, or None and the columns that might be it."""
    if (certain := count_column(table, asked)) or asked is not None:
        return certain, []
    numbers = {key: found for key in table.headers if (found := _numbers(table, key))}
    named = [key for key in table.headers if _COUNT.fullmatch(folded(key))]
    # A column called Cards or Copy is as often a list or a text, or how many cards to draw.
    loose = [key for key in named if folded(key) in ("cards", "copy")]
    named = [key for key in named if key not in loose and _mostly_numbers(table, key)]
    if len(named) == 1:
        return named[0], []
    vague = [key for key in numbers if folded(key) in _VAGUE or key in loose]
    vague = [key for key in vague if len(numbers[key]) <= 3 or not _is_consecutive(numbers[key])]
    if not named and len(vague) == 1 and _can_only_count(table, vague[0], numbers[vague[0]]):
        return vague[0], []
    return None, named + vague + [key for key in numbers if _is_nameless_count(table, key, numbers[key])]


def _is_nameless(header: str) -> bool:
    return bool(re.fullmatch(r"(?i)column [a-z]+|unnamed: [0-9]+", header))


def is_index(table: Table, key: str) -> bool:
    """Whether a nameless column only numbers the rows, as the index that pandas writes does."""
    numbers = _numbers(table, key) if _is_nameless(key) and key in table.headers else []
    return len(numbers) == len(table.rows) > 2 and _is_consecutive(numbers)


def _is_nameless_count(table: Table, key: str, numbers: list[int]) -> bool:
    is_at_an_end = key in (next(iter(table.headers)), next(reversed(table.headers)))
    return _is_nameless(key) and is_at_an_end and len(numbers) == len(table.rows) and not _is_consecutive(numbers)


def _numbers(table: Table, key: str) -> list[int]:
    """The column's cells, if all that are filled are whole and not negative."""
    try:
        numbers = [units.whole(row.values[key]) for row in table.rows if row.values[key]]
    except ValueError:
        return []
    return numbers if min(numbers, default=0) >= 0 else []


def _mostly_numbers(table: Table, key: str) -> bool:
    cells = [row.values[key] for row in table.rows if row.values[key]]
    return 2 * sum(cell[0].isdigit() for cell in cells) >= len(cells) > 0


def _is_consecutive(numbers: list[int]) -> bool:
    return len(numbers) > 1 and all(later == earlier + 1 for earlier, later in zip(numbers, numbers[1:]))


def _can_only_count(table: Table, key: str, numbers: list[int]) -> bool:
    """Whether every row has a small number that is not a serial number, a measure of something, or quoted in text."""
    if folded(key) not in _USUALLY_COUNTS or len(numbers) < len(table.rows):
        return False
    others = [[cell.lower() for column, cell in row.values.items() if column != key] for row in table.rows]
    placeholder = any(f"{{{key}}}" in cell for cells in others for cell in cells)
    quoting = sum(any(re.search(rf"\b{n}\b", c) for c in cells if not c.isdigit()) for n, cells in zip(numbers, others))
    measured = any(
        _MEASURED.search(folded(column)) and max(len(row.values[column]) for row in table.rows) <= 12
        for column in table.headers
    )
    small = max(numbers) <= _MOST_COPIES_OF_A_VAGUE_COLUMN
    return small and not (_is_consecutive(numbers) or placeholder or measured) and quoting <= len(numbers) / 2


def copies(row: Row, column: str | None, default: int) -> int:
    text = row.values.get(column, "") if column else ""
    try:
        count = units.whole(text) if text else default
    except ValueError:
        count = -1
    if not 0 <= count <= limits.COPIES:
        raise fault(
            row.where, f"the count is '{text or default}'; use a whole number from 0 to the limit of {limits.COPIES:,}"
        )
    return count
