"""The same deck in protograf. It parses the command line itself, so the table's name comes in DECK."""

import os

import protograf as pg

pg.Create(filename="protograf.pdf", paper="A4", margin=0.5)
pg.Data(filename=os.environ["DECK"])
pg.Deck(cards=1, width=6.35, height=8.89)
pg.Card("all", pg.rectangle(x=0.3, y=0.3, width=5.75, height=8.3, rounding=0.2))
for column, place in {
    "name": {"x": 0.6, "y": 1.1, "font_size": 12},
    "cost": {"x": 5.4, "y": 1.1, "font_size": 12},
    "text": {"x": 0.6, "y": 3, "font_size": 9, "width": 5.1, "height": 5, "wrap": True},
}.items():
    pg.Card("all", pg.text(text=pg.T("{{ " + column + " }}"), align="left", **place))
pg.Save()
