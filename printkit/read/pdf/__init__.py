"""Finds the cards in a PDF that someone else has laid out.

In: a PDF, and perhaps one of backs. Out: a deck for each size of card, whose rows name parts of its pages as pictures.
`survey` gathers what is on a page. `marks`, `outlines` and `grids` each propose where its cards are, `finder` chooses
among them, and `backs` pairs the two sides.
"""
