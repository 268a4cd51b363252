"""Changes values in a game's YAML and CSV files, and leaves every other byte as it is."""
