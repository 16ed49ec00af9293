"""Stage 1: which WordNet sense each word is used in."""
