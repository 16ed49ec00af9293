"""The spaCy side: factories, extensions, saving and loading."""
