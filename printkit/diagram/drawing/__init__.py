"""In: a beat and its shot. Out: a picture, with the pieces in the order of the scene and the marks over them."""
