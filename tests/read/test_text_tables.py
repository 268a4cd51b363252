"""Legacy encodings, JSON, YAML, Markdown, and count columns by other names."""

import json
import os
from pathlib import Path

import pytest

import printkit
from printkit.read.options import TableOptions
from printkit.read.text import decode
from tests.support import Built, fails, game, process, run


def write(name, text, encoding="utf-8"):
    Path(name).write_bytes(text.encode(encoding))
    return name


def summary(path):
    return "\n".join(printkit.load(path).notes)


def cards(path, *columns):
    decks = printkit.load(path).components.values()
    return [(piece.count, *(piece[key] for key in columns)) for deck in decks for piece in deck.pieces.values()]


@pytest.mark.parametrize(
    "encoding, name, text",
    [
        ("Windows-1250", "Żółw", "Weź kartę i zadaj trzy obrażenia"),
        ("Windows-1250", "Kočka", "Vezmi si kartu a přidej život"),
        ("Windows-1250", "Tűz", "Húzz egy kártyát a mezőről"),
        ("Windows-1251", "Волк", "Сбросьте две карты"),
        ("koi8-u", "Волк", "Сбросьте две карты"),
        ("Windows-1253", "Γάτα", "Πάρε μια κάρτα"),
        ("Windows-1254", "Kılıç", "Bir kart çek ve ateş et"),
        ("mac-roman", "Épée", "Piochez une carte à côté"),
        ("mac-roman", "Bär", "Ziehe zwölf Karten für dich"),
        ("Windows-932", "猫", "カードを一枚引く"),
        ("Windows-949", "고양이", "카드를 한 장 뽑는다"),
        ("gb18030", "猫", "抽一张牌"),
    ],
)
def test_legacy_encodings_are_detected_and_named(here, encoding, name, text):
    write("t.csv", f"name,text\n{name},{text}\n", encoding.replace("Windows-", "cp"))
    assert cards("t.csv", "name", "text") == [(1, name, text)]
    assert f"  read as {encoding}, which gives '{name}'" in summary("t.csv")


@pytest.mark.parametrize(
    "row",
    [
        *(
            "Café,x",
            "Épée,Piochez une carte à côté",
            "Cœur,Très « fort » — 5 €",
            "Noël,naïve",
            "Mère,Où",
        ),
        *("Bär,Größe", "Straße,Maß", "Öl,Über", "Niño,¡Sí! ¿Qué?", "Maçã,Não", "Bjørn,Træk på"),
        *("Cat,Don’t “go”—ever", "Éowyn,Der König läßt grüßen"),
    ],
)
def test_short_western_files_stay_right_without_a_warning(here, row):
    kit = printkit.load(write("t.csv", f"name,text\n{row}\n", "cp1252"))
    assert [[piece["name"], piece["text"]] for piece in kit.pieces("card").values()] == [row.split(",")]
    assert not kit.warnings


@pytest.mark.parametrize("row", ["Été,À toi", "Città,Più è così", "Half,½ × 2 £3 20°", "Imp,It’s your turn"])
def test_the_summary_shows_each_letter_of_a_doubtful_guess(here, row):
    """These are too short for chardet to tell from other encodings."""
    ((_, *cells),) = cards(write("t.csv", f"name,text\n{row}\n", "cp1252"), "name", "text")
    quoted = summary("t.csv").partition("which gives")[2]
    assert {letter for letter in "".join(cells) if not letter.isascii()} <= set(quoted) and "--encoding" in quoted
    settled = printkit.load("t.csv", TableOptions(encoding="windows-1252")).pieces("card")
    assert [(piece["name"], piece["text"]) for piece in settled.values()] == [tuple(row.split(","))]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32"])
@pytest.mark.parametrize("asked", [None, "windows-1251"])
def test_unicode_stays_unicode_whatever_it_says_or_is_asked(encoding, asked):
    text = '<meta charset="koi8-r">,~{ab~},+AGE-\n' + "a,b,c\n" * 50_000 + "Café\n"
    assert decode(text.encode(encoding), "t.csv", asked) == (text, ())


def test_the_option_and_the_key_overrule_the_guess(here):
    write("t.csv", "name,cost\nA,1\nКот,2\n", "cp1251")
    assert "read as Windows-1251, which gives 'Кот'; if that is wrong" in run("build", "t.csv").stdout
    greek = Built("t.csv", "--encoding", "windows-1253")
    assert "Κξς" in greek.text(greek.fronts[1]) and not greek.result.stderr
    assert fails("build", "t.csv", "--encoding", "ascii").startswith("t.csv:3: this line is not ascii")
    assert "is not an encoding" in run("build", "t.csv", "--encoding", "rot13", status=2).stderr
    game({"c": {"kind": "card", "front": "f", "table": "t.csv", "encoding": "cp1253"}}, {"f": []})
    Path("t.csv").rename("g/t.csv")
    assert cards("g", "name")[1] == (1, "Κξς")


def test_one_legacy_line_in_utf8_shows_in_the_summary_and_can_be_found(here):
    Path("t.csv").write_bytes("name\nŻółw\nВолк\n".encode() + "Café\n".encode("cp1252"))
    assert f"which gives '{cards('t.csv', 'name')[0][1][:3]}" in summary("t.csv")
    assert fails("build", "t.csv", "--encoding", "utf-8").startswith("t.csv:4: this line is not utf-8")


@pytest.mark.skipif(os.name != "posix", reason="needs the C locale")
def test_a_cyrillic_file_name_under_an_ascii_locale(here):
    write("карты.csv", "name,text\nКот,Мяу\n")
    plain = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    result = process("build", "карты.csv", "-o", "out", env=os.environ | plain)
    assert result.returncode == 0 and not result.stderr and Path("out/карты/карты.pdf").is_file()


DECK = [{"Name": "Imp", "qty": 2, "code": "007", "text": "a | b\nc"}, {"name": "Elf", "code": 1.50, "text": None}]
ROWS = 'name,qty,code,text\nImp,2,007,"a | b\nc"\nElf,,1.5,\n'
PIPES = "| **Name** | Qty | Code | Text |\n|:--|--:|---|---|\n| Imp | 2 | `007` | a \\| b<br>c |\n| Elf | | 1.5 |\n"
YAML = '- {name: Imp, qty: 2, code: 007, text: "a | b\\nc"}\n- name: Elf\n  code: 1.5\n  text: ~\n'
SAVED = {
    "list.json": json.dumps(DECK, indent="\t"),
    "wrapped.json": json.dumps({"title": "Mine", "tags": ["x"], "data": {"cards": DECK}}),
    "keyed.json": json.dumps({"imp": DECK[0], "elf": DECK[1]}),
    "rows.json": json.dumps([["name", "qty", "code", "text"], ["Imp", 2, "007", "a | b\nc"], ["Elf", None, 1.5]]),
    "lines.jsonl": "\n".join(map(json.dumps, DECK)),
    "list.yaml": YAML,
    "named.yml": 'cards:\n  Imp: {qty: 2, code: 007, text: "a | b\\nc"}\n  Elf: {code: 1.5}\n',
    "table.md": f"# Deck\n\nSome words, here.\n\n{PIPES}\nMore words.\n",
    "bare.md": PIPES.replace("\n| ", "\n").removeprefix("| "),
    "table.txt": PIPES,
    "fenced.csv": f"```csv\n{ROWS}```\n",
    "chat.txt": f"Here is your deck:\n\n```\n{ROWS}```\n\nEnjoy, and good luck!\n",
    "fenced.md": f"Cards:\n~~~yaml\n{YAML}~~~\n```sh\nprintkit build\nls\n```\n",
    "fenced.json": f"```json\n{json.dumps(DECK, indent=1)}\n```",
}


@pytest.mark.parametrize("name", SAVED)
@pytest.mark.parametrize("newline, encoding", [("\n", "utf-8"), ("\r\n", "utf-8-sig"), ("\r\n", "utf-16")])
def test_each_format_gives_the_same_cards(here, name, newline, encoding):
    write(name, SAVED[name].replace("\n", newline), encoding)
    assert cards(name, "name", "code", "text") == [(2, "Imp", "007", "a | b\nc"), (1, "Elf", "1.5", "")]


def test_nested_keys_lists_and_several_decks(here):
    write("t.yaml", "heroes:\n- {name: A, stats: {hp: 3}, tags: [elf, mage]}\nloot:\n- {name: B}\n")
    kit = printkit.load("t.yaml")
    assert list(kit.components) == ["heroes", "loot"]
    assert (kit.pieces("heroes")["a"].number("stats.hp"), kit.pieces("heroes")["a"].words("tags")) == (
        3,
        ["elf", "mage"],
    )
    write("t.md", "## Heroes\n|name|n|\n|-|-|\n|A|1|\n\n## Loot\n|name|n|\n|-|-|\n|_B_|1|\n")
    assert [piece["id"] for piece in Built("t.md", "--sheet", "loot").fronts] == ["b"]


@pytest.mark.parametrize(
    "typed, text",
    [
        *((same, same) for same in ("2*3*4 & a_b_c", "**Draw** <hot>1</hot>", r"\*not\* C:\art", "[x] (y) {cost}")),
        ("[Fire](2 damage)", "[Fire](2 damage)"),
        ("_a_ __b__ `c_d_ <br>` &lt;", "*a* **b** c_d_ <br> <"),
        ("[the _rules_](https://example.com/a_(b))", "the *rules*"),
        ("![](art/Épée%201.png)", "art/Épée 1.png"),
        ('![An imp](imp.png "Title")', "imp.png"),
        ("![](my imp.png)", "my imp.png"),
        (r"1\. \[a\] <BR/> b", "1. [a]\nb"),
    ],
)
def test_the_text_of_a_markdown_cell(here, typed, text):
    assert cards(write("t.md", f"|name|text|\n|-|-|\n|A|{typed}|\n"), "text") == [(1, text)]


@pytest.mark.parametrize(
    "text, lines",
    [
        ("Cards:\n|name|n|\n|-|-|\n|1. a|1|\n|>b|2|\nSome words.\n", [4, 5]),
        ("name|n\n-|-\n1. a|1\n>b|2", [3, 4]),
        ("- Cards:\n      |name|n|\n      |---|\n      |1. a|1|\n      |-|-|\n      |>b|2|\n", [4, 6]),
        ("<details>\n|name|n|\n|-|-|-|\n|1. a|1|\n|>b|2|\n</details>\n", [4, 5]),
        ("Words.\n\n````markdown\n|name|n|\n|-|-|\n|1. a|1|\n|>b|2|\n````\n", [6, 7]),
        ('```csv title="Deck"\nname,n\n1. a,1\n>b,2', [3, 4]),
        ("```csv,\nname,n\n1. a,1\n>b,2\n```,\n", [3, 4]),
    ],
)
def test_markdown_rows_are_found_with_their_lines(here, text, lines):
    pieces = printkit.load(write("t.md", text)).pieces("card").values()
    assert [(piece["name"], piece.where.line) for piece in pieces] == list(zip(["1. a", ">b"], lines))


def test_a_fence_inside_a_cell_is_text(here):
    assert cards(write("t.csv", 'name,text\nA,"x\n```\ny\n```\nz"\n'), "text") == [(1, "x\n```\ny\n```\nz")]


@pytest.mark.parametrize(
    "name, content, error",
    [
        ("t.json", '[\n{"name": "a"},\n\n{"name": "b", "qty": "x"}]', "t.json:4: the count is 'x'"),
        ("t.json", '[\n{"name": "a"}\n{"name": "b"}]', "t.json:3: this is not valid JSON"),
        ("t.json", '[\n{"a": 1, "a": 2}]', "t.json:2: 'a' is given twice"),
        ("t.json", '{"a": 1}', "t.json:1: there is no list of cards"),
        ("t.yaml", "- name: a\n- name: b\n  qty: x\n", "t.yaml:2: the count is 'x'"),
        ("t.yaml", "format: 1\ncomponents: {}\n", "t.yaml:1: this is a layout"),
        ("t.md", "Just words.\n", "t.md:1: there is no table here"),
        ("t.md", "|a|b|\n|-|-|\n|1|2|3|\n", "t.md:3: this row has 3 cells"),
        ("t.md", "|a|b|\n|-|-|\n|1|2|\n\n|3|4|\n", "t.md:5: this row belongs to no table"),
        ("t.md", "a|b\n-|-\n1|2\n# 3|4\n", "t.md:4: the table ends above this row"),
        ("t.md", "Deck\n\n```csv\nname,qty\na,x\n```\n", "t.md:5: the count is 'x'"),
    ],
)
def test_faults_have_their_lines(here, name, content, error):
    assert fails("build", write(name, content)).startswith(error)


@pytest.mark.parametrize(
    "header",
    ["Quantite", "Quantité", "Ilość w talii", "Anzahl", "Cantidad", "Quantità", "Aantal", "Počet", "Количество"]
    + ["Кількість", "Nombre d'exemplaires", "# of copies", "Card count", "num", "Amount"],
)
def test_count_columns_of_a_table_on_its_own(here, header):
    assert cards(write("t.csv", f"name,{header},text\na,3,Go\nb,1,Stop\nc,3,Wait\n")) == [(3,), (1,), (3,)]


@pytest.mark.parametrize(
    "content, column",
    [
        ("name,effect,amount\na,heal,3\nb,draw,1\n", "amount"),
        ("name,amount,text\na,3,Gain 3 gold.\nb,1,Lose 1 gold.\n", "amount"),
        ("name,amount\na,300\nb,100\n", "amount"),
        ("suit,num\nhearts,3\nclubs,1\n", "num"),
        ("name,Number\na,3\nb,1\n", "Number"),
    ],
)
def test_a_column_that_only_might_count_is_pointed_out(here, content, column):
    built = Built(write("t.csv", content))
    assert len(built.fronts) == 2 and f"might be the count; if so, add --count-column {column}" in built.result.stdout


def test_serial_numbers_and_layouts_are_not_guessed_at(here):
    serial = Built(write("t.csv", "num,name\n1,a\n2,b\n3,c\n4,d\n"))
    assert len(serial.fronts) == 4 and "might" not in serial.result.stdout
    assert len(Built(write("t.csv", "name,Anzahl\na,3\n"), "--count-column", "none").fronts) == 1
    assert cards(game({"c": {"kind": "card", "front": "f", "rows": [{"anzahl": 3}]}}, {"f": []})) == [(1,)]


def test_a_value_cut_short_by_a_comment(here):
    game({}, {})
    layout = "format: 1 # the first\nname: Hoard #2\nminutes: 5 #10\ncredit: Me #todo\n"
    write("g/game.yaml", layout + "components: {c: {kind: card, front: f}}\nfaces: {f: []}\n")
    (warning,) = run("build", "g").stderr.splitlines()
    assert warning.startswith("g/game.yaml:2: warning:") and 'write "Hoard #2"' in warning
    assert "g/game.yaml:2:" in fails("check", "g")


@pytest.mark.parametrize(
    "text",
    [
        '```json\n[{"name": "Imp", "text": "a, ] // b"}]\n```\n',
        '```\n[{"name": "Imp", "text": "a, ] // b"}]\n```\n',
        '// The "deck\n[\n/* one,\n two */ {"name": "Imp", "text": "a, ] // b",}, // last\n]\n',
    ],
)
def test_json_as_it_is_pasted_and_typed(here, text):
    write("c.json", text)
    assert cards("c.json", "name", "text") == [(1, "Imp", "a, ] // b")]


def test_a_comment_in_json_keeps_the_line_numbers_and_must_end(here):
    write("c.json", '/* a\nb */\n[{"name": "Imp"},\n{name}]')
    assert "c.json:4: this is not valid JSON" in fails("build", "c.json")
    write("c.json", '[{"name": "Imp"}]\n/* a\n[{"name": "Elf"}]')
    assert "c.json:2: this is not valid JSON" in fails("build", "c.json")


@pytest.mark.parametrize(
    "text, advice", [("```yaml\nformat: 1\n```\n", "remove the ```"), ("format:\xa01\nname: A\n", "no-break spaces")]
)
def test_a_pasted_layout_is_told_what_came_with_it(here, text, advice):
    write("game.yaml", text)
    assert advice in fails("build", ".")
