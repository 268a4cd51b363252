import csv
import io

import pytest
from hypothesis import given
from hypothesis import strategies as st

from printkit.studio import Refusal
from printkit.studio.files.csv_editor import CsvEditor
from printkit.studio.files.text_file import TextFile


def edited(text, edit, *arguments, encoding="utf-8"):
    editor = CsvEditor(TextFile("cards.csv", text.encode(encoding)))
    getattr(editor, edit)(*arguments)
    return editor.file.data.decode(encoding)


@pytest.mark.parametrize(
    ("before", "row", "text", "after"),
    [
        ("name,text\nA,x\nB,y\n", 1, "z", "name,text\nA,x\nB,z\n"),
        ('"name","text"\r\n"A","x"\r\n', 0, "z", '"name","text"\r\n"A","z"\r\n'),
        ("name, text\nA,   x  \n", 0, "z", "name, text\nA,   z  \n"),
        ("name,text\nA,x", 0, 'a, "b"', 'name,text\nA,"a, ""b"""'),
        ("name;text\nA;x\n", 0, "1,5", "name;text\nA;1,5\n"),
        ("sep=;\nname;text\nA;x\n", 0, "a;b", 'sep=;\nname;text\nA;"a;b"\n'),
        ('name,text\r\nA,"x\r\ny"\r\n\r\nB,y\r\n', 1, "p\nq", 'name,text\r\nA,"x\r\ny"\r\n\r\nB,"p\r\nq"\r\n'),
        ("name,cost,text\nA\nB,1,y\n", 0, "z", "name,cost,text\nA,,z\nB,1,y\n"),
        ("My cards,,\n\nname,cost,text\nA,1,x\nB,2,y\n", 0, "z", "My cards,,\n\nname,cost,text\nA,1,z\nB,2,y\n"),
        ('name,text\n"Boo!" he said,x\n', 0, "z", 'name,text\n"Boo!" he said,z\n'),
        ("\ufefftext\tname\nx\tA\n", 0, "", "\ufefftext\tname\n\tA\n"),
    ],
)
def test_a_cell(before, row, text, after):
    assert edited(before, "set", row, "text", text) == after


def test_rows_and_columns():
    before = 'name,text\r\nA,"x\r\ny"\r\nB\r\n'
    assert edited(before, "add_column", "Art, big") == 'name,text,"Art, big"\r\nA,"x\r\ny",\r\nB,,\r\n'
    assert edited(before, "insert", 1, {"name": "C"}) == 'name,text\r\nA,"x\r\ny"\r\nC,\r\nB\r\n'
    assert edited(before, "remove", 0) == "name,text\r\nB\r\n"


def test_totals_follow_and_so_do_not_become_cards():
    before = "name,count,cost\nA,1,9\nB,2,9\nSubtotal,3,\nC,4,9\nD,5,9\nSubtotal,9,\nTotal,12,36\n"
    assert edited(before, "set", 2, "count", "6") == before.replace("C,4", "C,6").replace(",9,", ",11,").replace(
        "12", "14"
    )
    assert edited(before, "remove", 3).endswith("Subtotal,3,\nC,4,9\nSubtotal,4,\nTotal,7,27\n")
    assert edited(before, "insert", 2, {"name": "E", "count": "10"}) == before.replace(
        "Subtotal,3", "E,10,\nSubtotal,13"
    ).replace("12", "22")


def test_a_cell_cannot_change_which_separator_is_guessed():
    with pytest.raises(Refusal):
        edited("name\nA\n", "set", 0, "name", "x;y")


def test_a_card_is_not_turned_into_a_total():
    with pytest.raises(Refusal, match="which lines of cards.csv are read as rows"):
        edited("name,count\nA,1\nB,2\nC,3\n", "set", 2, "name", "Total")


def test_excels_own_encodings_stay():
    text = "name\ttext\r\nBär\tDer große Bär schläft\r\n"
    for encoding in ("cp1252", "utf-16"):
        assert edited(text, "set", 0, "name", "Löwe", encoding=encoding) == text.replace("Bär\t", "Löwe\t")


@given(st.text(st.sampled_from(' \n\t,;|"aé'), max_size=8))
def test_any_text_stays_in_its_cell(text):
    after = edited("name,text,cost\nA,x,1\nB,y,2\n", "set", 0, "text", text)
    assert list(csv.reader(io.StringIO(after))) == [["name", "text", "cost"], ["A", text.strip(), "1"], ["B", "y", "2"]]
