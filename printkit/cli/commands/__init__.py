"""The commands, grouped by task. Each reads its options and calls the packages that do the work."""
