"""Finds the cards that are far too strong or too weak: from watched games to each card's worth, and on to verdicts."""
