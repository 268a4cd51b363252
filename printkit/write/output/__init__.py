"""In: the contents of files. Out: those files on disk, all together and never over one that someone has edited."""
