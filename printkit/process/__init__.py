"""Worker processes, and stopping cleanly when the program is told to."""
