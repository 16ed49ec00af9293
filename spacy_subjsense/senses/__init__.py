"""Stage 2: subjectivity labels for senses, and a score for each use of a word."""
