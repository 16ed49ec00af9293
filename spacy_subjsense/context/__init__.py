"""The word vectors and the small encoder that every stage may read."""
