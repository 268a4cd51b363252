"""In: a verified book. Out: its PDF."""
