"""The least that prints a deck: a frame and three texts on each card, nine to a page, with nothing checked.

reportlab runs with its default settings.
"""

import csv
import sys

from reportlab.lib.units import mm
from reportlab.lib.utils import simpleSplit
from reportlab.pdfbase import pdfmetrics, ttfonts
from reportlab.pdfgen import canvas

pdfmetrics.registerFont(ttfonts.TTFont("Vera", "Vera.ttf"))
sheet = canvas.Canvas("plain.pdf")
corners = [((10 + 63.5 * column) * mm, (282 - 88.9 * row) * mm) for row in range(3) for column in range(3)]
with open(sys.argv[1], newline="") as file:
    cards = list(csv.reader(file))[1:]
for first in range(0, len(cards), len(corners)):
    for (left, top), (name, cost, words) in zip(corners, cards[first : first + len(corners)]):
        sheet.roundRect(left + 8, top - 244, 164, 236, 6)
        sheet.setFont("Vera", 12)
        sheet.drawString(left + 17, top - 31, name)
        sheet.drawString(left + 152, top - 31, cost)
        paragraph = sheet.beginText(left + 17, top - 85)
        paragraph.setFont("Vera", 9)
        paragraph.textLines(simpleSplit(words, "Vera", 9, 146))
        sheet.drawText(paragraph)
    sheet.showPage()
sheet.save()
