"""Rules in another language: the German Monster-Pups, and a designer's own game."""

import json
import random
import re
from pathlib import Path

import pytest

import printkit
from printkit.model.translator import Translator
from tests.site.designer import drop_pdfs
from tests.support import ROOT, Built, edit, fails, pdf_text, run

ENGLISH = re.compile(r"\b(?:the|and|with|of|is|to|on|your|for|page|rule|players?|before|after|example)\b", re.I)


def test_it_is_the_same_game_and_every_sentence_is_told_in_german():
    english, german = (printkit.load("monster-pups", language=code) for code in (None, "de"))
    translator, told = Translator(german.words, "de"), set()
    for seed in range(30):
        one, other, dice = printkit.start(english, 4), printkit.start(german, 4), random.Random(seed)
        while moves := one.moves():
            assert other.moves() == moves
            told.add(translator.say(printkit.engine.prompt_of(other)))
            one.play(move := dice.choice(moves))
            told |= {translator.say(event.text) for event in other.play(move)}
        assert one.to_data() == other.to_data()
    assert not translator.missed and not ENGLISH.findall(" ".join(told))
    assert {"Gurgel würfelt Rot und einen Pfeil.", "Plopp setzt sich auf das innere blaue Klo."} <= told


@pytest.mark.parametrize("sides", ["duplex", pytest.param("fold", marks=pytest.mark.slow)])
def test_the_kit_is_german_throughout(here, sides):
    assert "ready to print" in run("check", "monster-pups", "--lang", "de", "--sides", sides).stdout
    text = " ".join(pdf_text(Built("monster-pups", "--lang", "de", "--sides", sides).pdf))
    assert not ENGLISH.findall(text) and all(words in text for words in ("Pömpel", "Finde alle", "model-translated"))


def test_the_rulebook_is_german_throughout(here):
    assert not run("rulebook", "monster-pups", "--lang", "de", "--full").stderr
    text = " ".join(pdf_text("build/monster-pups-de/monster-pups-de-rules.pdf"))
    assert "2.11 Schubsen ist erlaubt" in text and "Anhang: die Gründe" in text
    assert not ENGLISH.findall(text) and "Spielertafel von Plopp" in text and "'s " not in text


@pytest.fixture
def translated(here):
    run("new", "g")
    Path("g/docs/de").mkdir(), Path("g/translations").mkdir()
    rules = Path("g/docs/rules.md").read_text("utf-8")
    Path("g/docs/de/rules.md").write_text(re.sub(r"(?m)^# .*", "# Spielregeln", rules, count=1), "utf-8")
    words = '"{name} leaves with {n} gold.": "{name} geht mit {n} Gold."\nHoard: Hort\n'
    Path("g/translations/de.yaml").write_text(words, "utf-8")
    return "g"


def test_a_site_has_one_language_unless_more_are_asked_for(translated):
    warnings = run("site", "build", translated, "--lang", "de", "-o", "de").stderr
    drop_pdfs()
    run("site", "build", translated, "-o", "en")
    english, german = (Path(code, "rules/index.html").read_text("utf-8") for code in ("en", "de"))
    assert "Player 1 leaves with 5 gold." in english and "Spielregeln" not in english and not Path("en/de").exists()
    assert all(
        words in german for words in ("Spieler 1 geht mit 5 Gold.", "Spielregeln", '<html lang="de"', "Regel 2.")
    )
    assert "In diesem Bausatz" in pdf_text("de/downloads/g-a4.pdf")[0]
    assert "g/docs/de/rules.md" in warnings and "no translation into de" in warnings and "leaves with" not in warnings


def test_a_translation_is_published_beside_the_site_with_a_switch_each_way(translated):
    drop_pdfs()
    run("site", "build", translated, "--also-lang", "de", "-o", "both")
    english, german = Path("both/rules/index.html"), Path("both/de/rules/index.html")
    assert "Player 1 leaves with 5 gold." in english.read_text("utf-8")
    assert "Spieler 1 geht mit 5 Gold." in german.read_text("utf-8")
    for page, code, other in ((english, "de", german), (german, "en", english)):
        link = re.search(rf'<a[^>]*hreflang="{code}"[^>]*>', page.read_text("utf-8"))[0]
        target = (page.parent / re.search(r'href="([^"]*)"', link)[1]).resolve()
        assert other.resolve() in (target, target / "index.html")


def test_translated_pages_are_verified_and_missing_ones_listed(translated):
    assert json.loads(run("verify", translated, "--json").stdout)["problems"] == []
    edit("g/docs/de/rules.md", "gold: [5, 0]", "gold: [9, 0]")
    assert fails("verify", translated).startswith("g/docs/de/rules.md:")
    Path("g/docs/more.md").write_text("# More\n")
    Path("g/docs/checks.md").write_text("---\nhidden: true\n---\n# Checks\n")
    listed = fails("check", translated, "--lang", "de")
    assert "checks.md" not in listed
    assert "g/docs/more.md:1: no translation into de of this page" in listed and "docs/rules.md" not in listed


def test_the_play_page_has_all_its_words_in_german():
    page = "".join(file.read_text("utf-8") for file in (ROOT / "printkit/play/page").rglob("*.*"))
    phrases = {one or other for one, other in re.findall(r'\bsay\("([^"]+)"|«([^»]+)»', page)}
    translator = Translator(printkit.load("monster-pups", language="de").words, "de")
    assert len(phrases) > 100 and [*map(translator.say, phrases)] and not translator.missed
