"""Monster Island, by dannorder."""
