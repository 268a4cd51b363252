"""In: what a person picks up at a table without rules. Out: what can be done with it, as plain moves.

The page never sends a move, as a refusal could tell what is in a hand. It sends the key of an action that was offered.
"""
