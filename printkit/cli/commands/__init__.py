"""The commands, each in the file of its name. A command reads its options and calls the packages that do the work."""
