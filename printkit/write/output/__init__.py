"""Puts finished files on disk: all together, and never over a file that someone has edited."""
