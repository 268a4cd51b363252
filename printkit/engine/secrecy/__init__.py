"""Who sees what, what each seat remembers, and how a bot imagines the rest."""
