"""An imitation of a room on VirtualTabletop.io: what becomes of its widgets as routines run and players drag them.

It follows what a real server was seen to do, and refuses any operation that the server of December 2024 lacks.
"""

import math
import operator
import re
from itertools import count
from random import Random

_DEFAULTS = {"x": 0, "y": 0, "z": 0, "rotation": 0, "scale": 1, "activeFace": 0, "clickable": True}
_OPERATIONS = {"+": operator.add, "-": operator.sub, "/": operator.truediv, "min": min, "max": max}
_LAYERS = {None: 1, "holder": -3, "label": -2}


class VirtualRoom:
    def __init__(self, widgets):
        self.widgets = widgets
        self.rng = Random(0)
        self.player = "Ann"
        self._front = count(len(widgets))

    def of(self, kind):
        return [widget for widget in self.widgets.values() if widget.get("type") == kind]

    def get(self, widget, name):
        inherited = self.widgets[widget["deck"]]["cardDefaults"] if "deck" in widget else {}
        default = _LAYERS.get(widget.get("type"), 0) if name == "layer" else _DEFAULTS.get(name)
        return widget.get(name, inherited.get(name, default))

    def ancestors(self, widget):
        return [widget, *(self.ancestors(self.widgets[widget["parent"]]) if widget.get("parent") else [])]

    def centre(self, widget):
        line = self.ancestors(widget)
        axes = ("x", "width"), ("y", "height")
        return tuple(sum(self.get(each, a) for each in line) + self.get(widget, b) / 2 for a, b in axes)

    def level(self, widget):
        """A widget is drawn within its parent. A pile is as high as its highest card."""

        def own(each):
            inside = self._children(each["id"]) if each.get("type") == "pile" else [each]
            return max((self.get(card, "layer"), self.get(card, "z")) for card in inside)

        return [own(each) for each in reversed(self.ancestors(widget))]

    def load(self, rng):
        """Does what the site does when a player starts the game from the shelf."""
        self.rng = rng
        for widget in [*self.widgets.values()]:
            self._run(widget.get("gameStartRoutine", ()), widget, {})

    def press(self, text, rng=None):
        (button,) = (button for button in self.of("button") if button["text"] == text)
        self.click(button, rng)

    def click(self, button, rng=None):
        self.rng = rng or self.rng
        self._run(button["clickRoutine"], button, {})

    def drag(self, card, to):
        """Lets go of a card with its centre at this point."""
        card["z"] = next(self._front)
        for widget in [*self.widgets.values()]:
            variables = {"value": self.player, "widgetID": card["id"]}
            self._run(widget.get("draggingGlobalUpdateRoutine", ()), widget, variables)
        self._detach(card)
        card |= {"x": to[0] - self.get(card, "width") / 2, "y": to[1] - self.get(card, "height") / 2}
        self._snap(card)
        self._attach(card, next((holder["id"] for holder in self.of("holder") if self._catches(holder, card)), None))

    def _snap(self, card):
        x, y = card["x"], card["y"]
        points = [
            {"x": _nearest(x, grid["offsetX"], grid["x"]), "y": _nearest(y, grid["offsetY"], grid["y"])}
            | ({"rotation": grid["rotation"]} if "rotation" in grid else {})
            for grid in self.get(card, "grid") or ()
            if grid["minX"] <= x <= grid["maxX"] and grid["minY"] <= y <= grid["maxY"]
        ]
        card |= min(points, key=lambda point: math.dist((x, y), (point["x"], point["y"])), default={})

    def _catches(self, holder, card):
        """A holder takes a card that only touches it."""
        if "width" not in holder or not self._accepts(holder, card):
            return False
        gaps = (abs(a - b) for a, b in zip(self.centre(holder), self.centre(card)))
        return all(gap < (holder[side] + self.get(card, side)) / 2 for gap, side in zip(gaps, ("width", "height")))

    def _accepts(self, holder, card):
        return any(target.items() <= card.items() for target in holder.get("dropTarget", [{}]))

    def _children(self, name):
        return [widget for widget in self.widgets.values() if widget.get("parent") == name]

    def _held(self, name):
        """The cards of a holder, the top one first. The site looks into a pile only if that is alone there."""
        cards = self._children(name)
        if len(cards) == 1 and cards[0]["type"] == "pile":
            cards = self._children(cards[0]["id"])
        return sorted((card for card in cards if self._accepts(self.widgets[name], card)), key=lambda card: -card["z"])

    def _detach(self, card):
        """A pile of one card is no longer a pile."""
        parent = self.widgets.get(card.pop("parent", None))
        if parent and parent["type"] == "pile" and len(left := self._children(parent["id"])) == 1:
            left[0] |= {"x": parent["x"], "y": parent["y"], "parent": parent.get("parent")}
            del self.widgets[parent["id"]]
        if parent:
            self._run(parent.get("leaveRoutine", ()), parent, {"child": card})
            self._line_up(parent)

    def _attach(self, card, name):
        holder = self.widgets[name] if name else {}
        if holder:
            along = max((other["x"] + 1 for other in self._children(name)), default=0) * ("stackOffsetX" in holder)
            card |= {"x": holder.get("dropOffsetX", 4) + along, "y": holder.get("dropOffsetY", 4)}
            card |= holder.get("onEnter", {})
        card["parent"] = name
        if not holder.get("preventPiles") and not holder.get("stackOffsetX"):
            self._pile_up(card)
        self._run(holder.get("enterRoutine", ()), holder, {"child": card})
        self._line_up(holder)

    def _line_up(self, holder):
        if step := holder.get("stackOffsetX"):
            for place, card in enumerate(sorted(self._children(holder["id"]), key=lambda card: card["x"])):
                card |= {"x": holder.get("dropOffsetX", 4) + place * step, "z": place + 1}

    def _pile_up(self, card):
        """A card joins a card or a pile whose corner is near its own, if both would make the same kind of pile."""
        wanted = self.get(card, "onPileCreation")
        for other in self._children(card["parent"]):
            if other is card or other.get("type") not in ("card", "pile"):
                continue
            if any(abs(other[axis] - card[axis]) >= wanted.get("pileSnapRange", 10) for axis in "xy"):
                continue
            if self.get(other if "deck" in other else self._children(other["id"])[0], "onPileCreation") != wanted:
                continue
            pile = other
            if "deck" in other:
                pile = {"id": f"new-{next(self._front)}", "type": "pile", "parent": card["parent"]} | wanted
                self.widgets[pile["id"]] = pile | {"x": other["x"], "y": other["y"]}
                other |= {"parent": pile["id"], "x": 0, "y": 0}
            card |= {"parent": pile["id"], "x": 0, "y": 0, "z": next(self._front)}
            return

    def _filled(self, value, variables):
        """Puts in the variables. The site does so in every text of a step, but not in what it has just put in."""

        def looked_up(name):
            if found := re.fullmatch(r"PROPERTY (\w+) OF (.+)", name):
                return self.get(self.widgets[found[2]], found[1])
            name, _, key = name.partition(".")
            return variables[name][key] if key else ({"playerName": self.player} | variables).get(name)

        if isinstance(value, dict):
            return {key: each if "Routine" in key else self._filled(each, variables) for key, each in value.items()}
        if isinstance(value, list):
            return [self._filled(each, variables) for each in value]
        if not isinstance(value, str):
            return value
        whole = re.fullmatch(r"\$\{([^}]+)\}", value)
        return looked_up(whole[1]) if whole else re.sub(r"\$\{([^}]+)\}", lambda m: looked_up(m[1]) or "", value)

    def _run(self, routine, owner, variables):
        selected = []
        for step in routine:
            if isinstance(step, str):
                self._compute(step, variables)
                continue
            step = self._filled(step, variables)
            names = step.get("collection", "DEFAULT")
            if isinstance(names, list):
                chosen = [widget for widget in self.widgets.values() if widget["id"] in names]
            else:
                chosen = {"DEFAULT": selected, "thisButton": [owner], "child": [variables.get("child")]}[names]
            match step["func"]:
                case "SELECT":
                    selected = [each for each in self.widgets.values() if each.get(step["property"]) == step["value"]]
                case "GET":
                    variables[step["variable"]] = self.get(chosen[0], step["property"]) if chosen else None
                case "COUNT":
                    variables[step["variable"]] = len(self._held(step["holder"]))
                case "IF":
                    self._run(step.get("thenRoutine" if step["condition"] else "elseRoutine", ()), owner, variables)
                case "FOREACH":
                    for value in step["in"]:
                        self._run(step["loopRoutine"], owner, variables | {"value": value})
                case _:
                    self._change(step, chosen)

    def _compute(self, line, variables):
        """Reads `var a = b + c` and `var a = min b c`."""
        _, name, _, *words = line.split()
        (operation,) = (_OPERATIONS[word] for word in words if word in _OPERATIONS)
        operands = (float(self._filled(word, variables)) for word in words if word not in _OPERATIONS)
        variables[name] = operation(*operands)

    def _change(self, step, chosen):
        match step["func"]:
            case "SET" if step["property"] == "parent":
                for card in (card for card in chosen if card.get("parent") != step["value"]):
                    self._detach(card)
                    self._attach(card, step["value"])
            case "SET":
                for widget in chosen:
                    widget[step["property"]] = step["value"]
            case "MOVE":
                cards = self._held(step["from"])[: step["count"]][::-1] if "from" in step else chosen[: step["count"]]
                for card in cards:
                    card["z"] = next(self._front)
                    self._detach(card)
                    self._attach(card, step["to"])
            case "SHUFFLE":
                cards = self._held(step["holder"])
                for card in self.rng.sample(cards, len(cards)):
                    card["z"] = next(self._front)
            case "ROTATE":
                chosen[0]["rotation"] = (self.get(chosen[0], "rotation") + step["angle"]) % 360
            case "LABEL":
                self.widgets[step["label"]]["text"] += {"inc": 1, "dec": -1}[step["mode"]] * step["value"]
            case "FLIP":
                for widget in chosen:
                    steps = self.rng.randrange(999) if step.get("faceCycle") == "random" else 1
                    widget["activeFace"] = (widget["activeFace"] + steps) % len(widget["faces"])
            case name:
                assert name == "INPUT", f"the server has no operation {name}"


def _nearest(length, offset, step):
    return offset + round((length - offset) / step) * step
