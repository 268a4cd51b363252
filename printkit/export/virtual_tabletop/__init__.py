"""Writes a table as a game file for VirtualTabletop.io."""

from printkit.export.virtual_tabletop.game_file import export_virtual_tabletop

__all__ = ["export_virtual_tabletop"]
