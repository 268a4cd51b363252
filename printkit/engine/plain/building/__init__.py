"""In: the `zones` of game.yaml. Out: the classes that a rules.py would have declared for them."""
