"""DNeigh, by Suhreman."""
