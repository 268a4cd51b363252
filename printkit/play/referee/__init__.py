"""Answers the play page's requests. It uses the standard library alone, as it also runs in the browser."""
