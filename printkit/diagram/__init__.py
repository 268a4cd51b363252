"""In: a played example, or a figure's key. Out: its narration, and annotated pictures of the table.

`story` turns a run into beats, `storyboard` groups them into shots, `layout` frames each shot, and `drawing` puts the
pieces and the marks into a `Picture`. `picture_check` says whether a picture shows what its beat is about.
"""
