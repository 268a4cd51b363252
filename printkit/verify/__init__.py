"""In: a `Rulebook` and its kit. Out: a `Verdict`, with each example played on the engine and the problems found."""
