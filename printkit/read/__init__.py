"""In: `game.yaml` and tables, as people save them. Out: a Kit, or an InputError with every fault located."""
