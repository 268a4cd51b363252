"""In: a Kit. Out: the same drawings as files for Tabletop Simulator, print shops and cutting machines."""
