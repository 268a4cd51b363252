"""In: picture files and icons. Out: bitmaps, or vector shapes, ready to place on a face."""
