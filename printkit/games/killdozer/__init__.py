"""Team Killdozer: Emergence of the Crystalmongers, by kiwasabi."""
