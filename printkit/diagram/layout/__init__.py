"""In: the spots that a picture must show. Out: a shot, whose panels are cropped boards and piles on a canvas."""
