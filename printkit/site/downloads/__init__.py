"""In: a rulebook. Out: the PDFs of the kit and the rulebook that its site offers."""
