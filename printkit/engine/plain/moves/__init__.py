"""In: the words after a verb. Out: a table on which the move has been made. Each file is for a family of verbs."""
