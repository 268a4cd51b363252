"""Writes a table as a Tabletop Simulator save."""

from printkit.export.tabletop_simulator.save import export_tabletop

__all__ = ["export_tabletop"]
