"""One game in several languages: what is printed changes, and what the rules read does not."""

import json
from pathlib import Path

import pytest

import printkit
from printkit.model.translator import Translator
from tests.support import Built, fails, game, pdf_text, run

BOX = [5, 5, 50, 70]
ROWS = [
    {"name": "Pig", "name (de)": "Schwein", "n": 2, "kind": "beast", "text": "Eat {n}.", "text (de)": "Friss {n}."},
    {"name": "Hen", "n": 1, "kind": "bird", "text": "Lay.", "art": "unprinted words"},
]
WORDS = {
    "Hen": "Huhn",
    "Lay.": "Lege.",
    "beast": "Vieh",
    "bird": "Vogel",
    "Worth {n} {n|coin|coins}": "Bringt {n} {n|Münze|Münzen}",
    "Farm": "Hof",
    "Large": "Groß",
    "C": "Karten",
}


def farm(words=WORDS, rows=ROWS):
    deck = {"kind": "card", "front": "f", "rows": rows, "fill": ["text"]}
    deck["derived"] = {"worth": "Worth {n} {n|coin|coins}"}
    face = [
        {"text": "{name}/{kind}/{text}/{worth}/", "box": BOX},
        {"text": "Large", "box": [5, 50, 50, 10], "when": {"kind": "beast"}},
        {"use": "label", "with": {"words": "Farm"}},
    ]
    game({"c": deck}, {"f": face, "label": [{"text": "{words}", "box": [5, 70, 50, 10]}]})
    Path("g/translations").mkdir(exist_ok=True)
    Path("g/translations/de.yaml").write_text(json.dumps(words, indent=1, ensure_ascii=False), "utf-8")
    return "g"


def texts(*source):
    built = Built(*source)
    return [built.text(piece).replace(" ", "") for piece in built.fronts]


GERMAN = ["Schwein/Vieh/Friss2./Bringt2Münzen/GroßHof", "Huhn/Vogel/Lege./Bringt1Münze/Hof"]


def test_columns_and_a_table_of_words(here):
    assert texts(farm()) == ["Pig/beast/Eat2./Worth2coins/LargeFarm", "Hen/bird/Lay./Worth1coin/Farm"]
    assert texts("g", "--lang", "de") == texts("g", "--lang", "de_AT") == GERMAN
    assert "ready to print" in run("check", "g", "--lang", "de").stdout


@pytest.mark.parametrize("name, header", [("translations/de.csv", "English,Deutsch"), ("translations.csv", "en,de,fr")])
def test_the_words_may_be_a_spreadsheet(here, name, header):
    Path(farm(), "translations/de.yaml").unlink()
    Path("g", name).write_text("\n".join([header, *(f"{a},{b}" for a, b in WORDS.items())]), "utf-8")
    assert texts("g", "--lang", "de") == GERMAN


def test_the_rules_read_the_same_cells(here):
    english, german = (printkit.load(farm(), language=code).pieces("c") for code in (None, "de"))
    assert [(key, piece.values) for key, piece in german.items()] == [(k, p.values) for k, p in english.items()]
    assert (german["pig"].name, german["pig"].title, german["pig"]["text"]) == ("Pig", "Schwein", "Eat 2.")


def test_check_lists_each_printed_text_that_is_left_and_nothing_else(here):
    farm({"Hen": "Huhn", "beast": "Vieh", "C": "Karten"})
    problems = json.loads(run("check", "g", "--lang", "de", "--json", status=1).stdout)["problems"]
    left = {problem["message"].removeprefix("no translation into de: ").strip("'"): problem for problem in problems}
    assert left.keys() == {"bird", "Lay.", "Worth {n} {n|coin|coins}", "Large", "Farm"}
    assert "text: Large" in Path("g/game.yaml").read_text("utf-8").splitlines()[left["Large"]["line"] - 1]
    assert "5 texts not translated" in run("build", "g", "--lang", "de").stdout


def test_a_translation_that_overflows_or_names_another_placeholder(here):
    assert "does not fit" in fails("check", farm(WORDS | {"Large": "Riesengroß " * 40}), "--lang", "de")
    run("check", "g")
    farm(WORDS | {"Worth {n} {n|coin|coins}": "Bringt {zahl}"})
    assert "g/translations/de.yaml:6: the original has no placeholder {zahl}" in fails("build", "g", "--lang", "de")
    assert "is not a language code" in run("build", "g", "--lang", "../x", status=2).stderr


def test_a_table_on_its_own_prints_one_language(here):
    Path("t.csv").write_text("Name (en),Name (de),Text,Text (de),Weight (kg)\nPig,Schwein,Eat.,Friss.,\n", "utf-8")
    assert (texts("t.csv"), texts("t.csv", "--lang", "de")) == (["PigEat."], ["SchweinFriss."])
    assert "translations, printed with --lang: de, en" in run("build", "t.csv").stdout
    run("export", "tts", "t.csv", "--lang", "de")
    assert '"Schwein"' in next(Path("build/t-de/tts").glob("*.json")).read_text("utf-8")


def test_the_toolkits_words(here):
    cover = pdf_text(Built(farm(), "--lang", "de").pdf)[0]
    assert "In diesem Bausatz" in cover and "2 × Karten" in cover and "In this kit" not in cover
    Path("g/translations/fr.yaml").write_text('In this kit: Dans ce kit\n"page {number}": "feuille {number}"\n')
    pages = pdf_text(Built("g", "--lang", "fr").pdf)
    assert "Dans ce kit" in pages[0] and "feuille 2" in pages[1]
    hints = run("check", "g", "--lang", "fr", status=1).stderr
    assert "not in fr yet: 'Time to build'" in hints and "not in fr yet: 'In this kit'" not in hints


@pytest.mark.parametrize(
    "english, german",
    [
        ("Ann rolls red.", "Ann würfelt Rot."),
        ("Ann rolls red. Bob rolls 6.", "Ann würfelt Rot. Bob würfelt 6."),
        ("The pig, Ann and Bob win.", "Das Schwein, Ann und Bob gewinnen."),
        ("• **Ann rolls red.**\nUnknown words.", "• **Ann würfelt Rot.**\nUnknown words."),
        ("Ann takes 1.", "Ann nimmt 1 Karte."),
        ("Ann takes 3.", "Ann nimmt 3 Karten."),
        ("Nobody knows why the old cart rolls red.", "Nobody knows why the old cart rolls red."),
    ],
)
def test_sentences(english, german):
    words = {
        "{name} rolls {what}.": "{name} würfelt {what}.",
        "{names} win.": "{names} gewinnen.",
        "{name} takes {n}.": "{name} nimmt {n} {n|Karte|Karten}.",
        "red": "Rot",
        "the pig": "das Schwein",
        "and": "und",
    }
    assert Translator(words, "de").say(english) == german


@pytest.mark.parametrize(
    "name, header, row",
    [
        ("translations/de.csv", "Deutsch,English", "{1},{0}"),
        ("translations/de.csv", "de,Original", "{1},{0}"),
        ("translations/de.csv", "Where,English,Notes,German", "card,{0},check,{1}"),
        ("translations.csv", "Français,Text (de),English", "mot,{1},{0}"),
        ("translations/de.csv", "", "{0},{1}"),
    ],
)
def test_the_languages_columns_may_stand_anywhere_or_lack_a_header(here, name, header, row):
    Path(farm(), "translations/de.yaml").unlink()
    Path("g", name).write_text("\n".join([header, *(row.format(*entry) for entry in WORDS.items())]), "utf-8")
    assert texts("g", "--lang", "de") == GERMAN


@pytest.mark.parametrize("has_folder", [False, True])
def test_check_asks_only_for_the_pages_that_are_published(here, has_folder):
    private = ("private: true", "published: false", "status: draft", "hidden: yes", "Draft: true")
    pages = {f"page-{number}.md": f"---\n{line}\n---\n" for number, line in enumerate(private)}
    pages |= dict.fromkeys(("rules.md", "rules copy.md", "rules.bak.md", "todo.md"), "")
    pages["shown.md"] = "---\nhidden: false\n---\n"
    Path(farm(), "docs").mkdir()
    for name, front_matter in pages.items():
        Path("g/docs", name).write_text(f"{front_matter}# Title\n")
    if has_folder:
        Path("g/docs/de").mkdir()
        Path("g/docs/de/shown.md").write_text("# Titel\n")
    problems = json.loads(run("check", "g", "--lang", "de", "--json", status=1).stdout)["problems"]
    assert [Path(problem["file"]).name for problem in problems] == ["rules.md"] + ["shown.md"] * (not has_folder)


@pytest.mark.parametrize("name, separator", [("de.yaml", ": "), ("de.csv", ",")])
def test_a_translations_encoding_is_named_and_can_be_given(here, name, separator):
    Path(farm(), "translations/de.yaml").unlink()
    Path("g/translations", name).write_bytes(f"Farm{separator}Hof\nLarge{separator}Größer\n".encode("cp850"))
    summary = run("build", "g", "--lang", "de", "--encoding", "cp850", "--format", "pdf").stdout
    assert f"{name}: read as cp850, which gives 'Größer'" in summary
