"""Simulations for people to read: one list of sections, as text or as an HTML file that needs no other."""

import textwrap
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from printkit.engine import Data, listing
from printkit.playtest.statistics import STALL

_MOST_BARS = 30
_MOST_CARDS_AS_TEXT = 25
_WIDTH = 120
_UNDECLARED = "The game declares no scores, so they were taken from summary()."


@dataclass
class Share:
    """A cell that is drawn as a bar too."""

    value: float
    interval: Sequence[float] = ()

    def __str__(self) -> str:
        return f"{self.value:.0%}" + (" ({:.0%} to {:.0%})".format(*self.interval) if self.interval else "")


@dataclass
class Spread:
    """A cell that is drawn as a box plot too. `scale` is the range of all those beside it."""

    score: Data
    scale: tuple[float, float]

    def __str__(self) -> str:
        low, high = self.score["quartiles"]
        return (
            f"{self.score['mean']:.1f} ({self.score['low']:g} to {self.score['high']:g}; half are {low:g} to {high:g})"
        )

    def at(self, points: float) -> float:
        """Where this score lies on the scale, from 0 to 100."""
        return 100 * (points - self.scale[0]) / (self.scale[1] - self.scale[0] or 1)


@dataclass
class Section:
    """`findings` are each a heading and some sentences. One that `is_long` is cut short in the terminal."""

    title: str
    note: str
    head: list[str] = field(default_factory=list)
    rows: list[list[Any]] = field(default_factory=list)
    findings: list[tuple[str, str]] = field(default_factory=list)
    is_long: bool = False


def sections(results: Sequence[Data]) -> Iterator[Section]:
    """Of one simulation, or of several side by side."""
    labels = [_label(result) if results[1:] else "" for result in results]

    def beside(title: str, note: str, cells: Callable[[Data], Data]) -> Section:
        columns = [cells(result) for result in results]
        names = dict.fromkeys(name for column in columns for name in column)
        rows = [[name, *(column.get(name, "–") for column in columns)] for name in names]
        return Section(title, note, ["", *labels] if results[1:] else [], rows)

    def each(make: Callable[[Data], Section]) -> Iterator[Section]:
        for result, label in zip(results, labels):
            section = make(result)
            if label:
                section.title += f": {label}"
            yield section

    if not any(result["finished"] for result in results):
        return
    if any(result["cards"] for result in results):
        yield from each(_outliers)
    if all("probes" in result for result in results):
        yield from each(_probes)
        yield from (section for section in each(_needed) if section.rows)
    yield beside("Wins", "With 95% intervals. A shared win counts for each winner.", _wins)
    if scores := [score for result in results for score in result["scores"]]:
        scale = min(score["low"] for score in scores), max(score["high"] for score in scores)
        yield beside("Scores", _scores_note(results), lambda result: _scores(result, scale))
        yield from (section for section in each(_score_parts) if section.rows[1:])
    yield beside("Endings", "The share of the games that ended in each way, and who won those.", _endings)
    yield beside(
        "Pace", "A real choice has two or more legal moves. In a stall, a seat moves nothing on the board.", _pace
    )
    yield from each(_seats)
    yield beside("Never in play", "", _unused)
    yield from (section for section in each(_worth) if section.rows)
    yield from (section for section in each(_cards) if section.rows)
    yield beside("Components", "The most that were in play at the end of any turn, of the number printed.", _peaks)


def _label(result: Data) -> str:
    label = f"Edition {result['edition']}" + (f", {result['variant']}" if result["variant"] else "")
    return label + (f", with {listing(result['expansions'].values())}" if result["expansions"] else "")


def _outliers(result: Data) -> Section:
    names = {(card["component"], card["id"]): name for name, card in _named_cards(result)}
    findings = [
        (f"{names.get((each['component'], each['id']), each['name'])} is far too {each['kind']}", each["why"])
        for each in result["outliers"]
    ]
    suspects = _suspects(result)
    doubt = f" The probes below cast doubt on {listing(suspects)}." if suspects else ""
    unmeasured = sum(card["lead"] is None and card["use_points"] is None for card in result["cards"])
    if unmeasured == len(result["cards"]):
        return Section("Broken cards", f"These games are too few, or too much alike, to measure any card.{doubt}")
    if findings:
        note = f"As these bots play them.{doubt}"
    elif suspects:
        note = f"The ordinary games single out no card.{doubt}"
    else:
        note = "No card was found to be far too strong or too weak."
    if unmeasured:
        note += f" Of {len(result['cards'])} cards, {unmeasured} came up too seldom or too evenly to be measured."
    if not result["scores"]:
        note += " The game has no score, so only a card that decides who wins can be found."
    elif not result["scores_declared"]:
        note += f" {_UNDECLARED}"
    return Section("Broken cards", note, findings=findings)


def _suspects(result: Data) -> list[str]:
    """The cards, not named already, by which a strategy surely wins more than its share, or under half of it."""
    if "probes" not in result:
        return []
    fair = result["probing"]["fair_share"]
    probes = [*result["probes"], *result["needed_cards"]]
    telling = [each for each in probes if each["interval"][0] > fair or each["interval"][1] < fair / 2]
    named = {each["name"] for each in result["outliers"]}
    return [*dict.fromkeys(name for each in telling for name in each["cards"] if name not in named)]


def _scores_note(results: Sequence[Data]) -> str:
    note = "The mean, and the lowest and highest of all games."
    if any(result["lowest_wins"] for result in results):
        note += " The lowest score wins."
    if any(result["scores"] and not result["scores_declared"] for result in results):
        note += f" {_UNDECLARED} Declare them with @score."
    return note


def _scores(result: Data, scale: tuple[float, float]) -> Data:
    return {seat["name"]: Spread(score, scale) for seat, score in zip(result["seats"], result["scores"])}


def _score_parts(result: Data) -> Section:
    rows = [[label, *(f"{mean:.1f}" for mean in means)] for label, means in result["score_parts"].items()]
    return Section("Score sheet", "Averages for one game.", ["", *(seat["name"] for seat in result["seats"])], rows)


def _probes(result: Data) -> Section:
    probing = result["probing"]
    probes = result["probes"]
    fair = probing["fair_share"]
    note = f"{probing['strategies']} tried in {probing['games']:,} games, by one seat against ordinary bots. "
    note += f"A fair share of the wins is {fair:.0%}."
    if probing["strategies"] and not probes:
        note += " None won more."
    if probing["untried"]:
        note += f" Another {probing['untried']} need more --probe-games."
    note += "".join(f" No seat can follow {key} here." for key in probing["unknown"])
    rows = []
    for each in probes:
        low, high = each["interval"]
        verdict = "Beats its share" if low > fair else "Falls short" if high < fair else "May be chance"
        rows.append([each["strategy"], Share(each["wins"], each["interval"]), each["games"], verdict, each["key"]])
    return Section("Strategies", note, ["", "Wins", "Games", "Verdict", "Key for --strategy"] if rows else [], rows)


def _needed(result: Data) -> Section:
    note = "A seat that goes without one of these wins under half its share, so the game turns on that card."
    rows = [
        [each["strategy"], Share(each["wins"], each["interval"]), each["games"], each["key"]]
        for each in result["needed_cards"]
    ]
    return Section("Hard to win without", note, ["", "Wins", "Games", "Key for --strategy"], rows)


def _wins(result: Data) -> Data:
    seats = zip(result["seats"], result["bots"], result["wins"], result["win_intervals"])
    shares = {f"{seat['name']} ({bot})": Share(share, interval) for seat, bot, share, interval in seats}
    return shares | {"Several winners": Share(result["shared_wins"])}


def _endings(result: Data) -> Data:
    cells: Data = {}
    for ending, share in result["endings"].items():
        cells[name := ending[:1].upper() + ending[1:]] = Share(share)
        cells[f"{name}: wins by seat"] = ", ".join(f"{own:.0%}" for own in result["wins_by_ending"][ending])
    return cells


def _pace(result: Data) -> Data:
    changes = result["lead_changes"]
    picks = result["pick_rounds"]
    return {
        "Turns": f"{result['mean_turns']:.1f}",
        **({"Of those, rounds of picks by several seats": f"{picks:.1f}"} if picks else {}),
        "Minutes for people, estimated": f"{result['minutes']:.0f}",
        "Real choices a turn": f"{result['choices_a_turn']:.1f}",
        **({} if changes is None else {"Changes of the lead": f"{changes:.1f}"}),
        f"Games with a stall of {STALL} turns or more": Share(result["stalls"]),
        "Longest stall, in turns": result["longest_stall"],
    }


def _seats(result: Data) -> Section:
    head = ["", "Turns", "With a choice", "Choices a turn", "Rounds sat out", "Most in a row"]
    rows = [
        [seat["name"], f"{seat['turns']:.1f}", Share(seat["turns_with_a_choice"]), f"{seat['choices_a_turn']:.1f}"]
        + [f"{seat['rounds_sat_out']:.1f}", seat["longest_sat_out"]]
        for seat in result["seats"]
    ]
    note = "Averages for one game. The last column is the worst of all games."
    if result["pick_rounds"]:
        note += " A round of picks is a turn for each seat in it."
    return Section("Seats", note, head, rows)


def _named_cards(result: Data) -> list[tuple[str, Data]]:
    """Different cards of one name are told apart by their ids."""
    names = Counter(card["name"] for card in result["cards"])
    return [
        (f"{card['name']} ({card['id']})" if names[card["name"]] > 1 else card["name"], card)
        for card in result["cards"]
    ]


def _unused(result: Data) -> Data:
    cards = [name for name, card in _named_cards(result) if not card["in_play"]]
    rules: dict[str, list[str]] = {"Rules": []}
    for slug in result["unused_rules"]:
        needs = result["rules_left_out"].get(slug)
        label = f"Rules of {listing(needs)}, not played with" if needs else "Rules"
        rules.setdefault(label, []).append(result["rule_titles"].get(slug, slug))
    return {label: ", ".join(names) or "none" for label, names in (*rules.items(), ("Cards", cards))}


def _worth(result: Data) -> Section:
    note = "Copies are a seat's in one game. Chosen is of the times offered. With 95% intervals."
    if result["scores"]:
        figures = {"Points a copy": ("points", 1), "Lead a copy": ("lead", 1)}
        if any(card["shared_points"] for card in result["cards"]):
            figures["Points a copy, to anyone"] = ("shared_points", 1)
        if any(card["use_points"] and card["use_points"]["value"] for card in result["cards"]):
            figures["Points a use"] = ("use_points", 1)
    else:
        figures = {"Wins in 100 a copy": ("lead", 100)}
    cards = [(name, card) for name, card in _named_cards(result) if card["lead"] or card["use_points"]]
    # Those that are most surely worth much come first.
    cards.sort(key=lambda named: -(named[1]["points"] or named[1]["lead"] or named[1]["use_points"])["interval"][0])
    rows = [
        [name, f"{card['copies']:.2f}", "–" if card["chosen"] is None else f"{card['chosen']:.0%}"]
        + [_estimate(card[key], factor) for key, factor in figures.values()]
        for name, card in cards
    ]
    return Section("What a card is worth", note, ["", "Copies", "Chosen", *figures], rows, is_long=True)


def _estimate(estimate: Data | None, factor: int) -> str:
    if estimate is None:
        return "–"
    value, low, high = (f"{factor * number:z.1f}" for number in (estimate["value"], *estimate["interval"]))
    return value if low == high else f"{value} ({low} to {high})"


def _cards(result: Data) -> Section:
    note = "The share of the games in which each was seen, taken by a seat, and used; and how often that seat won."
    # Those that most surely go with winning come first.
    cards = sorted(_named_cards(result), key=lambda named: -named[1]["interval"][0])
    rows = [
        [name, result["components"][card["component"]]["name"]]
        + [*(f"{card[how]:.0%}" for how in ("seen", "taken", "used"))]
        + ["–" if card["wins"] is None else Share(card["wins"], card["interval"])]
        for name, card in cards
    ]
    return Section("Cards", note, ["", "Deck", "Seen", "Taken", "Used", "Wins with it"], rows, is_long=True)


def _peaks(result: Data) -> Data:
    cells = {}
    for use in result["components"].values():
        cells[use["name"]] = f"{use['peak']} of {use['printed']}"
        for own in use["pieces"].values() if use["kind"] != "card" and len(use["pieces"]) > 1 else ():
            cells[f"{use['name']}: {own['name']}"] = f"{own['peak']} of {own['printed']}"
    return cells


def _headline(result: Data) -> str:
    label = _label(result)
    return (
        f"{result['finished']:,} of {result['games']:,} simulated games finished, "
        f"in {result['mean_turns']:.1f} turns on average ({label[0].lower()}{label[1:]})"
    )


def report_text(results: Sequence[Data]) -> str:
    lines = [f"{result['game']}: {_headline(result)}" for result in results]
    for section in sections(results):
        rows = [[*map(str, row)] for row in (section.head, *section.rows) if row]
        if section.is_long and (left := len(section.rows) - _MOST_CARDS_AS_TEXT) > 0:
            rows[-left:] = [[f"... and {left} more in --report"]]
        widths = [max(len(row[index]) for row in rows if row[index:]) for index in range(len(rows[0]) if rows else 0)]
        lines += ["", f"{section.title}. {section.note}".strip()]
        for heading, sentences in section.findings:
            lines += [
                f"  {heading}.",
                *textwrap.wrap(sentences, _WIDTH, initial_indent="    ", subsequent_indent="    "),
            ]
        lines += ["  " + "  ".join(map(str.ljust, row, widths)).rstrip() for row in rows]
    return "\n".join(lines)


def report_html(results: Sequence[Data]) -> str:
    import jinja2

    source = Path(__file__).with_name("report.html").read_text("utf-8")
    page = jinja2.Environment(autoescape=True, undefined=jinja2.StrictUndefined).from_string(source)
    return page.render(
        results=results,
        labels=[*map(_label, results)],
        headlines=[*map(_headline, results)],
        sections=sections(results),
        lengths=_histogram([{int(turns): games for turns, games in each["turns"].items()} for each in results]),
    )


def _histogram(counts: list[dict[int, int]]) -> list[tuple[str, list[int]]]:
    """For each range of lengths, the games of each simulation."""
    if not (lengths := [turns for own in counts for turns in own]):
        return []
    width = (max(lengths) - min(lengths)) // _MOST_BARS + 1
    ranges = (range(low, low + width) for low in range(min(lengths), max(lengths) + 1, width))
    return [
        (f"{each[0]}–{each[-1]}" if width > 1 else str(each[0]), [sum(own.get(n, 0) for n in each) for own in counts])
        for each in ranges
    ]
