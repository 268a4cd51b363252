"""The pages that are read and not cut: the cover, the assembly steps and the guides."""
