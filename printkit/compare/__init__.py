"""Takes two versions of a game; gives what differs, as text and as a page."""
