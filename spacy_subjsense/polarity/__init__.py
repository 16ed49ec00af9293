"""Stage 4: the polarity of adjectives and clue words in context."""
