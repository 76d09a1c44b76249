"""Facts, the catalogue of each language, and the voice that puts the one into the words of the other."""
