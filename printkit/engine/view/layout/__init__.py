"""In: zones and their pieces. Out: where each lies on the table, and what lies on top of what."""
