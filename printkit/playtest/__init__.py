"""In: any game on the engine contract. Out: bots' moves, simulated games, their statistics, and conformance faults."""
