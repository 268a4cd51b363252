"""In: a scene and what moved in it. Out: an annotated drawing."""
