"""In: a face and a row. Out: a drawing, a tree of paths, pictures and laid-out text, in mm with y running down."""
