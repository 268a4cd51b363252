"""Mutation testing. In: a game and its examples. Out: the small changes to the game that no example notices."""
