"""In: a played example. Out: its beats, each with its sentences, its views of the table and what it is about."""
