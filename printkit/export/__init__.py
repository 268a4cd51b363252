"""In: a Kit, and its rules where a table is set up. Out: files for online tables, print shops and cutting machines."""
