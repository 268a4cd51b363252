"""The kinds of zone. `piles` has the base class, `Zone`, with the decks, hands and other zones that need no board."""
