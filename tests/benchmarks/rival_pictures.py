"""The least that prints a deck of pictures: one and a name on each card, nine to a page, with nothing checked."""

import csv
import os
import sys

from reportlab import rl_config
from reportlab.lib.units import mm
from reportlab.pdfgen import canvas

# As installed, reportlab spells each picture out in ASCII, in Python, which takes sixty times as long.
rl_config.useA85 = 0
sheet = canvas.Canvas("plain.pdf")
corners = [((10 + 63.5 * column) * mm, (193 - 88.9 * row) * mm) for row in range(3) for column in range(3)]
with open(sys.argv[1], newline="") as file:
    cards = list(csv.reader(file))[1:]
for first in range(0, len(cards), len(corners)):
    for (left, bottom), (name, art) in zip(corners, cards[first : first + len(corners)]):
        sheet.drawImage(os.path.join(os.path.dirname(sys.argv[1]), art), left, bottom, 63.5 * mm, 88.9 * mm)
        sheet.drawString(left + 14, bottom + 14, name)
    sheet.showPage()
sheet.save()
