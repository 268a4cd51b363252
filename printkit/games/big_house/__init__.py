"""Monsters of the Big House, by GrimFinger."""
